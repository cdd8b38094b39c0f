#include "net/protocol/gin-json.h"

#include "util/gin-seeds.h"

static bool
holds (JsonNode *node, GType type)
{
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) && json_node_get_value_type (node) == type;
}

static JsonNode *
typed_member (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return holds (node, type) ? node : NULL;
}

bool
gin_json_lacks (JsonObject *object, const char *name)
{
  JsonNode *node = json_object_get_member (object, name);

  return node == NULL || JSON_NODE_HOLDS_NULL (node);
}

bool
gin_json_read_int (JsonNode *node, int min, int max, int *number)
{
  if (!holds (node, G_TYPE_INT64) || json_node_get_int (node) < min
      || json_node_get_int (node) > max)
    return false;
  *number = (int) json_node_get_int (node);
  return true;
}

bool
gin_json_get_int (JsonObject *object, const char *name, int min, int max, int *number)
{
  return gin_json_read_int (json_object_get_member (object, name), min, max, number);
}

bool
gin_json_get_bool (JsonObject *object, const char *name, bool *flag)
{
  JsonNode *node = typed_member (object, name, G_TYPE_BOOLEAN);

  *flag = node != NULL && json_node_get_boolean (node);
  return node != NULL;
}

const char *
gin_json_get_string (JsonObject *object, const char *name)
{
  JsonNode *node = typed_member (object, name, G_TYPE_STRING);

  return node != NULL && g_utf8_validate (json_node_get_string (node), -1, NULL)
             ? json_node_get_string (node)
             : NULL;
}

JsonArray *
gin_json_get_array (JsonObject *object, const char *name)
{
  JsonNode *node = typed_member (object, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

JsonObject *
gin_json_get_object (JsonObject *object, const char *name)
{
  JsonNode *node = typed_member (object, name, JSON_TYPE_OBJECT);

  return node != NULL ? json_node_get_object (node) : NULL;
}

int
gin_json_read_word (JsonNode *node, const char *const *words, int count)
{
  for (int i = 0; holds (node, G_TYPE_STRING) && i < count; i++)
    if (g_str_equal (json_node_get_string (node), words[i]))
      return i;
  return -1;
}

int
gin_json_get_word (JsonObject *object, const char *name, const char *const *words, int count)
{
  return gin_json_read_word (json_object_get_member (object, name), words, count);
}

bool
gin_json_get_seat (JsonObject *object, const char *name, GinSeat *seat)
{
  if (!gin_json_get_int (object, name, 1, GIN_MAX_SEATS, seat))
    return false;
  *seat -= 1;
  return true;
}

bool
gin_json_get_seed (JsonObject *object, const char *name, GinSeed *seed)
{
  return gin_seed_from_hex (gin_json_get_string (object, name), seed);
}

static GinCard
read_card (JsonNode *node)
{
  g_autofree char *code =
      holds (node, G_TYPE_STRING) ? g_ascii_strdown (json_node_get_string (node), -1) : NULL;

  return code != NULL ? gin_card_parse (code) : GIN_NO_CARD;
}

bool
gin_json_get_flag (JsonObject *object, const char *name, bool *flag)
{
  *flag = false;
  return gin_json_lacks (object, name) || gin_json_get_bool (object, name, flag);
}

bool
gin_json_get_card (JsonObject *object, const char *name, GinCard *card)
{
  *card = read_card (json_object_get_member (object, name));
  return *card != GIN_NO_CARD || gin_json_lacks (object, name);
}

bool
gin_json_read_cards (JsonNode *node, GinCards *cards)
{
  *cards = 0;
  if (!holds (node, JSON_TYPE_ARRAY))
    return JSON_NODE_HOLDS_NULL (node);

  JsonArray *array = json_node_get_array (node);

  for (guint i = 0; i < json_array_get_length (array); i++)
    *cards |= gin_cards_of (read_card (json_array_get_element (array, i)));
  return (guint) gin_cards_count (*cards) == json_array_get_length (array);
}

static bool
get_melds (JsonObject *object, GinMelds *melds)
{
  JsonArray *array = gin_json_get_array (object, "melds");

  *melds = (GinMelds){ 0 };
  if (array == NULL || json_array_get_length (array) > GIN_MAX_MELDS)
    return gin_json_lacks (object, "melds");
  for (guint i = 0; i < json_array_get_length (array); i++)
    if (!gin_json_read_cards (json_array_get_element (array, i), &melds->melds[melds->count++]))
      return false;
  return true;
}

/* A joker that is left with no name is the referee's to refuse. */
static bool
get_joker_names (JsonObject *object, GinMove *move)
{
  JsonObject *names = gin_json_get_object (object, "jokers");

  for (GinCards left = names != NULL ? gin_move_cards_laid (move) & GIN_JOKERS : 0; left;)
    {
      const GinCard joker = gin_cards_pop (&left);
      const char *given = gin_json_get_string (names, gin_card_code (joker));
      g_autofree char *name = given != NULL ? g_ascii_strdown (given, -1) : NULL;
      const char *rest = name;

      if (name == NULL || !gin_joker_scan_name (&move->melds.jokers, joker, &rest) || *rest != '\0')
        return false;
    }

  return true;
}

bool
gin_json_get_move (JsonObject *object, GinMove *move)
{
  const char *action = gin_json_get_string (object, "action");

  move->type = action != NULL ? gin_move_find_verb (action) : GIN_N_MOVE_TYPES;
  move->onto = GIN_NO_CARD;
  if (move->type == GIN_N_MOVE_TYPES || !gin_json_get_card (object, "card", &move->card))
    return false;
  if (move->type == GIN_MOVE_MELD)
    {
      move->melds = (GinMelds){ .count = 1 };
      return !gin_json_lacks (object, "cards")
             && gin_json_read_cards (json_object_get_member (object, "cards"),
                                     &move->melds.melds[0])
             && get_joker_names (object, move);
    }
  return (move->type != GIN_MOVE_LAYOFF || gin_json_get_card (object, "on", &move->onto))
         && get_melds (object, &move->melds) && get_joker_names (object, move);
}

static bool
get_option (JsonObject *options, const char *name, GinRules *rules)
{
  const GinOption option = gin_option_find (name);

  /* Unlike any other unknown member, an unknown rule cannot be ignored. */
  if (option == GIN_N_OPTIONS)
    return false;

  const GinOptionSpec *spec = gin_option_spec (option);

  if (spec->words == NULL)
    return gin_json_get_int (options, name, spec->min, spec->max, &rules->options[option]);
  rules->options[option] = gin_json_get_word (options, name, spec->words, spec->max + 1);
  return rules->options[option] >= 0;
}

bool
gin_json_get_rules (JsonObject *object, const char *name, GinRules *rules)
{
  JsonObject *member = gin_json_get_object (object, name);
  const char *game = member != NULL ? gin_json_get_string (member, "game") : NULL;
  const GinVariant *variant = game != NULL ? gin_variant_find (game) : NULL;

  int players = GIN_MIN_SEATS;

  if (variant == NULL)
    return false;
  if (!gin_json_lacks (member, "players")
      && !gin_json_get_int (member, "players", GIN_MIN_SEATS, GIN_MAX_SEATS, &players))
    return false;
  *rules = gin_rules_for_table (variant, players);

  JsonObject *options = gin_json_get_object (member, "options");
  g_autoptr (GList) names = options != NULL ? json_object_get_members (options) : NULL;

  for (const GList *link = names; link != NULL; link = link->next)
    if (!get_option (options, link->data, rules))
      return false;
  return (options != NULL || gin_json_lacks (member, "options"))
         && gin_rules_find_misfit (rules) == GIN_N_OPTIONS;
}
