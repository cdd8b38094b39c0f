#include "net/protocol/gin-table-event.h"

#include <string.h>

static const char *const names[GIN_TABLE_EVENT_UNKNOWN] = {
  [GIN_TABLE_EVENT_SEAT] = "seat",           [GIN_TABLE_EVENT_MATCH] = "match",
  [GIN_TABLE_EVENT_COMMIT] = "commit",       [GIN_TABLE_EVENT_READY] = "ready",
  [GIN_TABLE_EVENT_DEAL] = "deal",           [GIN_TABLE_EVENT_MOVE] = "move",
  [GIN_TABLE_EVENT_SHOWDOWN] = "showdown",   [GIN_TABLE_EVENT_SEEN] = "seen",
  [GIN_TABLE_EVENT_REMATCH] = "rematch",     [GIN_TABLE_EVENT_HAND_OVER] = "hand-over",
  [GIN_TABLE_EVENT_TAKE_BACK] = "take-back", [GIN_TABLE_EVENT_CHAT] = "chat",
};

static const char *const phase_names[] = {
  [GIN_PHASE_BETWEEN_HANDS] = "between-hands", [GIN_PHASE_OFFER] = "offer",
  [GIN_PHASE_STOCK_ONLY] = "stock-only",       [GIN_PHASE_DRAW] = "draw",
  [GIN_PHASE_LAST_CARD] = "last-card",         [GIN_PHASE_DISCARD] = "discard",
  [GIN_PHASE_SHOWDOWN] = "showdown",           [GIN_PHASE_MATCH_OVER] = "match-over",
};

void
gin_table_event_clear (gpointer table_event)
{
  g_clear_pointer (&((GinTableEvent *) table_event)->text, g_free);
  g_clear_pointer (&((GinTableEvent *) table_event)->key, g_free);
}

static void
write_hands (JsonObject *message, const GinCards hands[GIN_MAX_SEATS], int players)
{
  JsonArray *array = json_array_new ();

  for (GinSeat seat = 0; seat < players; seat++)
    json_array_add_array_element (array, hands[seat] ? gin_json_cards (hands[seat]) : NULL);
  json_object_set_array_member (message, "hands", array);
}

static void
write_play (JsonObject *message, const GinTableEvent *table_event, int players)
{
  const GinEvent *event = &table_event->event;
  const GinStanding *standing = &table_event->standing;

  if (table_event->type == GIN_TABLE_EVENT_DEAL)
    {
      gin_json_set_seat (message, "dealer", event->deal.dealer);
      gin_json_set_card (message, "upcard", event->deal.upcard);
      json_object_set_array_member (message, "hand_sizes",
                                    gin_json_figures (event->deal.hand_sizes, players));
      write_hands (message, event->deal.hands, players);
    }
  else if (table_event->type == GIN_TABLE_EVENT_MOVE)
    {
      gin_json_set_seat (message, "seat", event->move.seat);
      gin_json_set_move (message, &event->move);
    }
  else
    {
      write_hands (message, event->shown, players);
      gin_json_set_seed (message, "seed", &table_event->bytes);
      json_object_set_string_member (message, "outcome", gin_outcome_name (standing->outcome));
      json_object_set_array_member (message, "points",
                                    gin_json_figures (standing->points, players));
    }
  json_object_set_string_member (message, "phase", phase_names[standing->phase]);
  gin_json_set_seat (message, "to_move", standing->to_move);
  json_object_set_array_member (message, "totals", gin_json_figures (standing->totals, players));
  gin_json_set_seat (message, "winner", standing->winner);
}

char *
gin_table_event_write (const GinTableEvent *table_event, int players)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", "event");
  json_object_set_int_member (message, "number", table_event->number);
  json_object_set_string_member (message, "event", names[table_event->type]);
  if (gin_table_event_is_play (table_event))
    write_play (message, table_event, players);
  else if (table_event->type == GIN_TABLE_EVENT_MATCH)
    gin_json_set_rules (message, "rules", &table_event->rules);
  else if (table_event->type == GIN_TABLE_EVENT_COMMIT)
    gin_json_set_seed (message, "hash", &table_event->bytes);
  else
    gin_json_set_seat (message, "seat", table_event->seat);

  if (table_event->coach)
    json_object_set_boolean_member (message, "coach", TRUE);
  if (table_event->type == GIN_TABLE_EVENT_READY)
    gin_json_set_seed (message, "entropy", &table_event->bytes);
  if (table_event->bot.level[0] != '\0')
    json_object_set_object_member (message, "bot", gin_seat_bot_write (&table_event->bot));
  if (table_event->type == GIN_TABLE_EVENT_HAND_OVER)
    gin_json_set_seat (message, "by", table_event->by);
  if (table_event->key != NULL)
    json_object_set_string_member (message, "key", table_event->key);
  if (table_event->text != NULL)
    json_object_set_string_member (
        message, table_event->type == GIN_TABLE_EVENT_SEAT ? "name" : "text", table_event->text);
  return gin_json_finish (message);
}

char *
gin_table_event_write_for_seat (const GinTableEvent *table_event, int players, GinSeat seat)
{
  GinTableEvent seen = *table_event;

  seen.event = gin_event_for_seat (&table_event->event, seat);
  return gin_table_event_write (&seen, players);
}

static bool
read_hands (JsonObject *message, GinCards hands[GIN_MAX_SEATS])
{
  JsonArray *array = gin_json_get_array (message, "hands");

  if (array == NULL || json_array_get_length (array) > GIN_MAX_SEATS)
    return false;
  for (guint seat = 0; seat < json_array_get_length (array); seat++)
    if (!gin_json_read_cards (json_array_get_element (array, seat), &hands[seat]))
      return false;
  return true;
}

static bool
read_deal (JsonObject *message, GinDealEvent *deal)
{
  JsonArray *sizes = gin_json_get_array (message, "hand_sizes");

  if (sizes == NULL || json_array_get_length (sizes) > GIN_MAX_SEATS)
    return false;
  for (guint seat = 0; seat < json_array_get_length (sizes); seat++)
    if (!gin_json_read_int (json_array_get_element (sizes, seat), 0, GIN_MAX_CARDS,
                            &deal->hand_sizes[seat]))
      return false;
  return gin_json_get_seat (message, "dealer", &deal->dealer)
         && gin_json_get_card (message, "upcard", &deal->upcard)
         && read_hands (message, deal->hands);
}

static bool
read_words (JsonObject *message, const char *name, int max_chars, GinTableEvent *table_event)
{
  table_event->text = g_strdup (gin_json_get_string (message, name));
  return gin_json_get_seat (message, "seat", &table_event->seat)
         && gin_text_is_safe (table_event->text, max_chars);
}

static bool
read_body (JsonObject *message, GinTableEvent *table_event)
{
  GinEvent *event = &table_event->event;

  switch (table_event->type)
    {
    case GIN_TABLE_EVENT_SEAT:
      table_event->key = g_strdup (gin_json_get_string (message, "key"));
      return read_words (message, "name", GIN_MAX_NAME_CHARS, table_event)
             && gin_seat_bot_read (json_object_get_member (message, "bot"), &table_event->bot);
    case GIN_TABLE_EVENT_MATCH:
      return gin_json_get_rules (message, "rules", &table_event->rules)
             && gin_json_get_flag (message, "coach", &table_event->coach);
    case GIN_TABLE_EVENT_COMMIT:
      return gin_json_get_seed (message, "hash", &table_event->bytes);
    case GIN_TABLE_EVENT_READY:
      return gin_json_get_seat (message, "seat", &table_event->seat)
             && gin_json_get_seed (message, "entropy", &table_event->bytes);
    case GIN_TABLE_EVENT_DEAL:
      event->type = GIN_EVENT_DEAL;
      return read_deal (message, &event->deal);
    case GIN_TABLE_EVENT_MOVE:
      event->type = GIN_EVENT_MOVE;
      return gin_json_get_seat (message, "seat", &event->move.seat)
             && gin_json_get_move (message, &event->move);
    case GIN_TABLE_EVENT_SHOWDOWN:
      event->type = GIN_EVENT_SHOWDOWN;
      return read_hands (message, event->shown)
             && gin_json_get_seed (message, "seed", &table_event->bytes);
    case GIN_TABLE_EVENT_SEEN:
    case GIN_TABLE_EVENT_REMATCH:
    case GIN_TABLE_EVENT_TAKE_BACK:
      return gin_json_get_seat (message, "seat", &table_event->seat);
    case GIN_TABLE_EVENT_HAND_OVER:
      return gin_json_get_seat (message, "seat", &table_event->seat)
             && gin_json_get_seat (message, "by", &table_event->by)
             && gin_seat_bot_read (json_object_get_member (message, "bot"), &table_event->bot);
    case GIN_TABLE_EVENT_CHAT:
      return read_words (message, "text", GIN_MAX_CHAT_CHARS, table_event);
    default:
      return gin_json_get_string (message, "event") != NULL;
    }
}

bool
gin_table_event_read (JsonObject *message, GinTableEvent *table_event)
{
  const int type = gin_json_get_word (message, "event", names, GIN_TABLE_EVENT_UNKNOWN);

  memset (table_event, 0, sizeof *table_event);
  table_event->type = type >= 0 ? (GinTableEventType) type : GIN_TABLE_EVENT_UNKNOWN;
  return gin_json_get_int (message, "number", 1, G_MAXINT, &table_event->number)
         && read_body (message, table_event);
}

bool
gin_every_seat (const bool flags[GIN_MAX_SEATS], int players)
{
  return memchr (flags, false, (size_t) players) == NULL;
}
