#include "net/protocol/gin-json.h"

#include "util/gin-seeds.h"

char *
gin_json_finish (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, object);
  return json_to_string (root, FALSE);
}

JsonArray *
gin_json_cards (GinCards cards)
{
  JsonArray *array = json_array_new ();

  while (cards)
    json_array_add_string_element (array, gin_card_code (gin_cards_pop (&cards)));
  return array;
}

JsonArray *
gin_json_melds (const GinMelds *melds)
{
  JsonArray *array = json_array_new ();

  for (int i = 0; i < melds->count; i++)
    json_array_add_array_element (array, gin_json_cards (melds->melds[i]));
  return array;
}

JsonArray *
gin_json_figures (const int figures[GIN_MAX_SEATS], int players)
{
  JsonArray *array = json_array_new ();

  for (GinSeat seat = 0; seat < players; seat++)
    json_array_add_int_element (array, figures[seat]);
  return array;
}

void
gin_json_set_seat (JsonObject *object, const char *name, GinSeat seat)
{
  if (seat == GIN_NO_SEAT)
    json_object_set_null_member (object, name);
  else
    json_object_set_int_member (object, name, seat + 1);
}

void
gin_json_set_card (JsonObject *object, const char *name, GinCard card)
{
  if (card == GIN_NO_CARD)
    json_object_set_null_member (object, name);
  else
    json_object_set_string_member (object, name, gin_card_code (card));
}

void
gin_json_set_seed (JsonObject *object, const char *name, const GinSeed *seed)
{
  json_object_set_string_member (object, name, gin_seed_to_hex (seed).text);
}

void
gin_json_set_rules (JsonObject *object, const char *name, const GinRules *rules)
{
  const GinRules standard = gin_rules_for_table (rules->variant, rules->players);
  JsonObject *member = json_object_new ();
  JsonObject *options = json_object_new ();

  /* Defaults are left out, so that a peer that has never heard of an option can still play. */
  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);

      if (rules->options[option] == standard.options[option])
        continue;
      if (spec->words != NULL)
        json_object_set_string_member (options, spec->name, spec->words[rules->options[option]]);
      else
        json_object_set_int_member (options, spec->name, rules->options[option]);
    }
  json_object_set_string_member (member, "game", rules->variant->name);
  json_object_set_int_member (member, "players", rules->players);
  json_object_set_object_member (member, "options", options);
  json_object_set_object_member (object, name, member);
}

void
gin_json_set_jokers (JsonObject *object, GinJokerNames names, GinCards cards)
{
  if ((cards & GIN_JOKERS) == 0)
    return;

  JsonObject *member = json_object_new ();

  for (cards &= GIN_JOKERS; cards;)
    {
      const GinCard joker = gin_cards_pop (&cards);
      g_autoptr (GString) text = g_string_new (NULL);

      gin_joker_write_card (names, joker, text);
      if (gin_joker_names_cover (names, gin_cards_of (joker)))
        json_object_set_string_member (member, gin_card_code (joker), strchr (text->str, '=') + 1);
    }
  json_object_set_object_member (object, "jokers", member);
}

void
gin_json_set_move (JsonObject *object, const GinMove *move)
{
  json_object_set_string_member (object, "action", gin_move_verb (move->type));
  gin_json_set_card (object, "card", move->card);
  gin_json_set_jokers (object, move->melds.jokers, gin_move_cards_laid (move));
  if (move->type == GIN_MOVE_LAYOFF)
    gin_json_set_card (object, "on", move->onto);
  else if (move->type == GIN_MOVE_MELD)
    json_object_set_array_member (object, "cards", gin_json_cards (gin_move_cards_laid (move)));
  else if (move->melds.count > 0)
    json_object_set_array_member (object, "melds", gin_json_melds (&move->melds));
}

JsonObject *
gin_json_message (const char *type)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", type);
  return message;
}
