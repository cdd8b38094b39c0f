#include "net/protocol/gin-client-state.h"

#include "engine/gin-match.h"
#include "engine/gin-referee.h"
#include "util/gin-seeds.h"

#include <string.h>

void
gin_client_state_init (GinClientState *client_state, const GinSeed *secret)
{
  const GinRules rules = gin_rules_standard (NULL);

  *client_state = (GinClientState){ .secret = *secret,
                                    .events = g_array_new (FALSE, FALSE, sizeof (GinEvent)) };
  gin_view_init (&client_state->view, &rules, 0);
}

void
gin_client_state_clear (GinClientState *client_state)
{
  g_clear_pointer (&client_state->events, g_array_unref);
  g_clear_pointer (&client_state->record, gin_record_free);
}

bool
gin_client_state_awaits_others (const GinClientState *client_state)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (seat != client_state->seat && client_state->names[seat].text[0] != '\0'
        && !client_state->is_bot[seat] && !client_state->saw_result[seat])
      return true;
  return false;
}

GinSeed
gin_client_state_entropy (const GinClientState *client_state)
{
  return gin_seed_hash ((const GinSeed[]){ client_state->secret, client_state->commitment }, 2);
}

/* Another seat's knock card is never named, but is whatever it did not show. */
static bool
replay_move (GinMatch *match, const GinMove *move, const GinCards shown[GIN_MAX_SEATS],
             GinRecord *record)
{
  const GinCards unshown = match->hands[move->seat] & ~shown[move->seat];
  GinStep step = { .type = GIN_STEP_MOVE, .move = *move };
  GinEvents events;

  if (move->type == GIN_MOVE_KNOCK && move->card == GIN_NO_CARD && unshown)
    step.move.card = gin_cards_first (unshown);
  if (record != NULL)
    gin_record_add (record, &step);
  return gin_match_apply (match, &step, &events) == GIN_ALLOWED;
}

/* Deals the hand again from the revealed seed, and plays it through to the same showdown. */
static bool
audit (const GinClientState *client_state, const GinTableEvent *showdown)
{
  const GinEvent *events = &g_array_index (client_state->events, GinEvent, 0);
  const GinDealEvent *seen = &events[client_state->deal_index].deal;
  const GinSeed hash = gin_seed_hash (&showdown->bytes, 1);
  const GinSeed own = gin_client_state_entropy (client_state);
  const GinSeed seed = gin_seed_for_deal (&showdown->bytes, client_state->entropy,
                                          client_state->view.table.rules.players);
  GinStream stream = gin_stream_start (&seed);
  GinMatch match = { .table = client_state->before_deal };
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (&match.table, &stream) };
  GinEvents dealt;

  if (!gin_seed_equal (&hash, &client_state->commitment)
      || !gin_seed_equal (&own, &client_state->entropy[client_state->seat])
      || step.deal.dealer != seen->dealer || step.deal.upcard != seen->upcard
      || step.deal.hands[client_state->seat] != seen->hands[client_state->seat]
      || gin_match_apply (&match, &step, &dealt) != GIN_ALLOWED)
    return false;
  if (client_state->record != NULL)
    gin_record_add (client_state->record, &step);
  for (guint i = client_state->deal_index + 1; i < client_state->events->len; i++)
    if (!replay_move (&match, &events[i].move, showdown->event.shown, client_state->record))
      return false;
  return memcmp (match.hands, showdown->event.shown, sizeof match.hands) == 0;
}

static bool
follow_play (GinClientState *client_state, const GinTableEvent *table_event)
{
  const GinTable *table = &client_state->view.table;

  if (client_state->matches == 0 || !gin_view_accepts (&client_state->view, &table_event->event))
    return false;
  if (table_event->type == GIN_TABLE_EVENT_DEAL)
    {
      if (!client_state->committed || !gin_every_seat (client_state->ready, table->rules.players))
        return false;
      client_state->committed = false;
      client_state->before_deal = *table;
      client_state->deal_index = client_state->events->len;
    }
  else if (table_event->type == GIN_TABLE_EVENT_SHOWDOWN)
    {
      client_state->fair = audit (client_state, table_event);
      if (!client_state->fair)
        g_clear_pointer (&client_state->record, gin_record_free);
    }
  /* The hand that someone gives up in is never revealed, so the record leaves it out. */
  else if (gin_move_ends_match (table_event->event.move.type) && client_state->record != NULL)
    gin_record_add (client_state->record,
                    &(GinStep){ .type = GIN_STEP_MOVE, .move = table_event->event.move });

  gin_view_apply (&client_state->view, &table_event->event);
  g_array_append_val (client_state->events, table_event->event);
  client_state->committed &= table->phase != GIN_PHASE_MATCH_OVER;
  return true;
}

static bool
start_match (GinClientState *client_state, const GinRules *rules, bool coach)
{
  if (client_state->seat >= rules->players
      || (client_state->matches > 0
          && !gin_every_seat (client_state->wants_rematch, client_state->view.table.rules.players)))
    return false;
  client_state->matches++;
  client_state->coach = coach;
  g_clear_pointer (&client_state->record, gin_record_free);
  client_state->record = gin_record_new (rules);
  gin_view_init (&client_state->view, rules, client_state->seat);
  g_array_set_size (client_state->events, 0);
  memset (client_state->saw_result, 0, sizeof client_state->saw_result);
  memcpy (client_state->wants_rematch, client_state->is_bot, sizeof client_state->wants_rematch);
  return true;
}

/* A second commitment for one hand would let the server try again after seeing the entropy. */
static bool
take_commitment (GinClientState *client_state, const GinSeed *hash)
{
  if (client_state->matches == 0 || client_state->committed
      || gin_referee_check_deal (&client_state->view.table) != GIN_ALLOWED)
    return false;
  client_state->committed = true;
  client_state->commitment = *hash;
  /* A bot adds no entropy: the server would choose it after seeing ours. */
  memcpy (client_state->ready, client_state->is_bot, sizeof client_state->ready);
  return true;
}

static bool
take_seat (GinClientState *client_state, const GinTableEvent *table_event)
{
  const GinSeat seat = table_event->seat;
  const bool is_bot = table_event->bot.level[0] != '\0';

  if (is_bot && seat == client_state->seat)
    return false;
  g_strlcpy (client_state->names[seat].text, table_event->text,
             sizeof client_state->names[seat].text);
  client_state->bots[seat] = table_event->bot;
  client_state->is_bot[seat] = client_state->wants_rematch[seat] = is_bot;
  return true;
}

static bool
follow_seat (GinClientState *client_state, const GinTableEvent *table_event)
{
  const GinSeat seat = table_event->seat;
  const bool seated = client_state->names[seat].text[0] != '\0';

  if (seat >= client_state->view.table.rules.players
      || seated == (table_event->type == GIN_TABLE_EVENT_SEAT))
    return false;
  if (table_event->type == GIN_TABLE_EVENT_SEAT)
    return take_seat (client_state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_CHAT)
    client_state->chats[seat]++;
  else if (table_event->type == GIN_TABLE_EVENT_SEEN
           && client_state->view.table.phase == GIN_PHASE_MATCH_OVER)
    client_state->saw_result[seat] = true;
  else if (table_event->type == GIN_TABLE_EVENT_REMATCH
           && client_state->view.table.phase == GIN_PHASE_MATCH_OVER)
    client_state->wants_rematch[seat] = true;
  else if (table_event->type == GIN_TABLE_EVENT_READY && client_state->committed
           && !client_state->ready[seat])
    {
      client_state->ready[seat] = true;
      client_state->entropy[seat] = table_event->bytes;
    }
  else
    return false;
  return true;
}

static bool
follow (GinClientState *client_state, const GinTableEvent *table_event)
{
  if (gin_table_event_is_play (table_event))
    return follow_play (client_state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_MATCH)
    return start_match (client_state, &table_event->rules, table_event->coach);
  if (table_event->type == GIN_TABLE_EVENT_COMMIT)
    return take_commitment (client_state, &table_event->bytes);
  return table_event->type == GIN_TABLE_EVENT_UNKNOWN || follow_seat (client_state, table_event);
}

bool
gin_client_state_apply (GinClientState *client_state, const GinTableEvent *table_event)
{
  if (table_event->number - 1 != client_state->last || !follow (client_state, table_event))
    return false;
  client_state->last++;
  return true;
}
