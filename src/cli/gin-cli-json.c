#include "cli/gin-cli-json.h"

#include "cli/gin-cli.h"

void
gin_json_print (JsonObject *object)
{
  g_autoptr (JsonNode) root = json_node_new (JSON_NODE_OBJECT);

  json_node_take_object (root, object);

  g_autofree char *text = json_to_string (root, FALSE);

  gin_cli_print ("%s", text);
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

JsonObject *
gin_json_hand (const GinTable *table)
{
  const GinResult *result = &table->result;
  JsonObject *hand = json_object_new ();
  int deadwood[GIN_MAX_SEATS] = { 0 };

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    deadwood[seat] = result->hands[seat].deadwood;

  json_object_set_string_member (hand, "outcome", gin_outcome_name (result->outcome));
  json_object_set_array_member (hand, "points",
                                gin_json_figures (result->points, table->rules.players));
  gin_json_set_seat (hand, "knocker", result->knocker);
  json_object_set_array_member (hand, "deadwood",
                                gin_json_figures (deadwood, table->rules.players));
  json_object_set_array_member (hand, "laid_off",
                                gin_json_cards (result->defender != GIN_NO_SEAT
                                                    ? result->hands[result->defender].laid_off
                                                    : 0));
  return hand;
}

JsonObject *
gin_json_match (const GinTable *table, JsonArray *hands)
{
  JsonObject *match = json_object_new ();
  int final[GIN_MAX_SEATS] = { 0 };

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    final[seat] = gin_score_bonuses (&table->score, &table->rules, seat).final;

  json_object_set_array_member (match, "hands", hands);
  json_object_set_array_member (match, "totals",
                                gin_json_figures (table->score.totals, table->rules.players));
  gin_json_set_seat (match, "winner", table->score.winner);
  if (table->score.winner == GIN_NO_SEAT)
    json_object_set_null_member (match, "final");
  else
    json_object_set_array_member (match, "final", gin_json_figures (final, table->rules.players));
  gin_json_set_seat (match, "to_move", table->to_move);
  return match;
}
