#include "net/protocol/gin-entry.h"

#include <string.h>

static const char *const names[GIN_ENTRY_UNKNOWN] = {
  [GIN_ENTRY_SEAT] = "seat",         [GIN_ENTRY_MATCH] = "match", [GIN_ENTRY_COMMIT] = "commit",
  [GIN_ENTRY_READY] = "ready",       [GIN_ENTRY_DEAL] = "deal",   [GIN_ENTRY_MOVE] = "move",
  [GIN_ENTRY_SHOWDOWN] = "showdown", [GIN_ENTRY_SEEN] = "seen",   [GIN_ENTRY_REMATCH] = "rematch",
  [GIN_ENTRY_CHAT] = "chat",
};

static const char *const phase_names[] = {
  [GIN_PHASE_BETWEEN_HANDS] = "between-hands",
  [GIN_PHASE_OFFER] = "offer",
  [GIN_PHASE_STOCK_ONLY] = "stock-only",
  [GIN_PHASE_DRAW] = "draw",
  [GIN_PHASE_DISCARD] = "discard",
  [GIN_PHASE_SHOWDOWN] = "showdown",
  [GIN_PHASE_MATCH_OVER] = "match-over",
};

void
gin_entry_clear (gpointer entry)
{
  g_clear_pointer (&((GinEntry *) entry)->text, g_free);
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
write_play (JsonObject *message, const GinEntry *entry, int players)
{
  const GinEvent *event = &entry->event;
  const GinStanding *standing = &entry->standing;

  if (entry->type == GIN_ENTRY_DEAL)
    {
      gin_json_set_seat (message, "dealer", event->deal.dealer);
      gin_json_set_card (message, "upcard", event->deal.upcard);
      json_object_set_array_member (message, "hand_sizes",
                                    gin_json_figures (event->deal.hand_sizes, players));
      write_hands (message, event->deal.hands, players);
    }
  else if (entry->type == GIN_ENTRY_MOVE)
    {
      gin_json_set_seat (message, "seat", event->move.seat);
      gin_json_set_move (message, &event->move);
    }
  else
    {
      write_hands (message, event->shown, players);
      gin_json_set_seed (message, "seed", &entry->bytes);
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
gin_entry_write (const GinEntry *entry, int players)
{
  JsonObject *message = json_object_new ();

  json_object_set_string_member (message, "type", "event");
  json_object_set_int_member (message, "number", entry->number);
  json_object_set_string_member (message, "event", names[entry->type]);
  if (gin_entry_is_play (entry))
    write_play (message, entry, players);
  else if (entry->type == GIN_ENTRY_MATCH)
    gin_json_set_rules (message, "rules", &entry->rules);
  else if (entry->type == GIN_ENTRY_COMMIT)
    gin_json_set_seed (message, "hash", &entry->bytes);
  else
    gin_json_set_seat (message, "seat", entry->seat);

  if (entry->coach)
    json_object_set_boolean_member (message, "coach", TRUE);
  if (entry->type == GIN_ENTRY_READY)
    gin_json_set_seed (message, "entropy", &entry->bytes);
  if (entry->bot.level[0] != '\0')
    json_object_set_object_member (message, "bot", gin_seat_bot_write (&entry->bot));
  if (entry->text != NULL)
    json_object_set_string_member (message, entry->type == GIN_ENTRY_SEAT ? "name" : "text",
                                   entry->text);
  return gin_json_finish (message);
}

char *
gin_entry_write_for_seat (const GinEntry *entry, int players, GinSeat seat)
{
  GinEntry seen = *entry;

  seen.event = gin_event_for_seat (&entry->event, seat);
  return gin_entry_write (&seen, players);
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
    if (!gin_json_read_int (json_array_get_element (sizes, seat), 0, GIN_DECK_SIZE,
                            &deal->hand_sizes[seat]))
      return false;
  return gin_json_get_seat (message, "dealer", &deal->dealer)
         && gin_json_get_card (message, "upcard", &deal->upcard)
         && read_hands (message, deal->hands);
}

static bool
read_words (JsonObject *message, const char *name, int max_chars, GinEntry *entry)
{
  entry->text = g_strdup (gin_json_get_string (message, name));
  return gin_json_get_seat (message, "seat", &entry->seat)
         && gin_text_is_safe (entry->text, max_chars);
}

static bool
read_body (JsonObject *message, GinEntry *entry)
{
  GinEvent *event = &entry->event;

  switch (entry->type)
    {
    case GIN_ENTRY_SEAT:
      return read_words (message, "name", GIN_MAX_NAME_CHARS, entry)
             && gin_seat_bot_read (json_object_get_member (message, "bot"), &entry->bot);
    case GIN_ENTRY_MATCH:
      return gin_json_get_rules (message, "rules", &entry->rules)
             && gin_json_get_flag (message, "coach", &entry->coach);
    case GIN_ENTRY_COMMIT:
      return gin_json_get_seed (message, "hash", &entry->bytes);
    case GIN_ENTRY_READY:
      return gin_json_get_seat (message, "seat", &entry->seat)
             && gin_json_get_seed (message, "entropy", &entry->bytes);
    case GIN_ENTRY_DEAL:
      event->type = GIN_EVENT_DEAL;
      return read_deal (message, &event->deal);
    case GIN_ENTRY_MOVE:
      event->type = GIN_EVENT_MOVE;
      return gin_json_get_seat (message, "seat", &event->move.seat)
             && gin_json_get_move (message, &event->move);
    case GIN_ENTRY_SHOWDOWN:
      event->type = GIN_EVENT_SHOWDOWN;
      return read_hands (message, event->shown)
             && gin_json_get_seed (message, "seed", &entry->bytes);
    case GIN_ENTRY_SEEN:
    case GIN_ENTRY_REMATCH:
      return gin_json_get_seat (message, "seat", &entry->seat);
    case GIN_ENTRY_CHAT:
      return read_words (message, "text", GIN_MAX_CHAT_CHARS, entry);
    default:
      return gin_json_get_string (message, "event") != NULL;
    }
}

bool
gin_entry_read (JsonObject *message, GinEntry *entry)
{
  const int type = gin_json_get_word (message, "event", names, GIN_ENTRY_UNKNOWN);

  memset (entry, 0, sizeof *entry);
  entry->type = type >= 0 ? (GinEntryType) type : GIN_ENTRY_UNKNOWN;
  return gin_json_get_int (message, "number", 1, G_MAXINT, &entry->number)
         && read_body (message, entry);
}

bool
gin_every_seat (const bool flags[GIN_MAX_SEATS], int players)
{
  return memchr (flags, false, (size_t) players) == NULL;
}
