#include "net/protocol/gin-client-state.h"

#include "engine/gin-match.h"
#include "engine/gin-referee.h"
#include "util/gin-seeds.h"

#include <string.h>

void
gin_client_state_init (GinClientState *state, const GinSeed *secret)
{
  const GinRules rules = gin_rules_standard (NULL);

  *state = (GinClientState){ .secret = *secret,
                             .events = g_array_new (FALSE, FALSE, sizeof (GinEvent)) };
  gin_view_init (&state->view, &rules, 0);
}

void
gin_client_state_clear (GinClientState *state)
{
  g_clear_pointer (&state->events, g_array_unref);
  g_clear_pointer (&state->record, gin_record_free);
}

bool
gin_client_state_awaits_others (const GinClientState *state)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (seat != state->seat && state->names[seat].text[0] != '\0' && !state->is_bot[seat]
        && !gin_seats_has (state->quit, seat) && !state->saw_result[seat])
      return true;
  return false;
}

GinSeed
gin_client_state_entropy (const GinClientState *state)
{
  return gin_seed_hash ((const GinSeed[]){ state->secret, state->commitment }, 2);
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
audit (const GinClientState *state, const GinTableEvent *showdown)
{
  const GinEvent *events = &g_array_index (state->events, GinEvent, 0);
  const GinDealEvent *seen = &events[state->deal_index].deal;
  const GinSeed hash = gin_seed_hash (&showdown->bytes, 1);
  const GinSeed own = gin_client_state_entropy (state);
  const GinSeed seed =
      gin_seed_for_deal (&showdown->bytes, state->entropy, state->view.table.rules.players);
  GinStream stream = gin_stream_start (&seed);
  GinMatch match = { .table = state->before_deal };
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (&match.table, &stream) };
  GinEvents dealt;

  if (!gin_seed_equal (&hash, &state->commitment)
      || !(state->lacks_own_entropy || gin_seed_equal (&own, &state->entropy[state->seat]))
      || step.deal.dealer != seen->dealer || step.deal.upcard != seen->upcard
      || step.deal.hands[state->seat] != seen->hands[state->seat]
      || gin_match_apply (&match, &step, &dealt) != GIN_ALLOWED)
    return false;
  if (state->record != NULL)
    gin_record_add (state->record, &step);
  for (guint i = state->deal_index + 1; i < state->events->len; i++)
    if (!replay_move (&match, &events[i].move, showdown->event.shown, state->record))
      return false;
  return memcmp (match.hands, showdown->event.shown, sizeof match.hands) == 0;
}

static bool
follow_play (GinClientState *state, const GinTableEvent *table_event)
{
  const GinTable *table = &state->view.table;

  if (state->matches == 0 || !gin_view_accepts (&state->view, &table_event->event))
    return false;
  if (table_event->type == GIN_TABLE_EVENT_DEAL)
    {
      if (!state->committed || !gin_every_seat (state->ready, table->rules.players))
        return false;
      state->committed = false;
      state->before_deal = *table;
      state->deal_index = state->events->len;
    }
  else if (table_event->type == GIN_TABLE_EVENT_SHOWDOWN)
    {
      state->fair = audit (state, table_event);
      if (!state->fair)
        g_clear_pointer (&state->record, gin_record_free);
    }
  /* The hand that someone gives up in is never revealed, so the record leaves it out. */
  else if (gin_move_ends_match (table_event->event.move.type) && state->record != NULL)
    gin_record_add (state->record,
                    &(GinStep){ .type = GIN_STEP_MOVE, .move = table_event->event.move });

  gin_view_apply (&state->view, &table_event->event);
  g_array_append_val (state->events, table_event->event);
  state->committed &= table->phase != GIN_PHASE_MATCH_OVER;
  return true;
}

static bool
start_match (GinClientState *state, const GinRules *rules, bool coach)
{
  if (state->seat >= rules->players
      || (state->matches > 0
          && !gin_every_seat (state->wants_rematch, state->view.table.rules.players)))
    return false;
  state->matches++;
  state->was_handed_over = false;
  state->coach = coach;
  g_clear_pointer (&state->record, gin_record_free);
  state->record = gin_record_new (rules);
  gin_view_init (&state->view, rules, state->seat);
  g_array_set_size (state->events, 0);
  memset (state->saw_result, 0, sizeof state->saw_result);
  memcpy (state->wants_rematch, state->is_bot, sizeof state->wants_rematch);
  return true;
}

/* A second commitment for one hand would let the server try again after seeing the entropy. */
static bool
take_commitment (GinClientState *state, const GinSeed *hash)
{
  if (state->matches == 0 || state->committed
      || gin_referee_check_deal (&state->view.table) != GIN_ALLOWED)
    return false;
  state->committed = true;
  state->commitment = *hash;
  /* A bot adds no entropy: the server would choose it after seeing ours. */
  memcpy (state->ready, state->is_bot, sizeof state->ready);
  return true;
}

static bool
take_seat (GinClientState *state, const GinTableEvent *table_event)
{
  const GinSeat seat = table_event->seat;
  const bool is_bot = table_event->bot.level[0] != '\0';

  if (is_bot && seat == state->seat)
    return false;
  g_strlcpy (state->names[seat].text, table_event->text, sizeof state->names[seat].text);
  gin_key_proof_read (table_event->key, &state->keys[seat]);
  state->bots[seat] = table_event->bot;
  state->is_bot[seat] = state->wants_rematch[seat] = is_bot;
  return true;
}

static bool
follow_hand_over (GinClientState *state, const GinTableEvent *table_event)
{
  const GinSeats seat = gin_seats_of (table_event->seat);
  const bool hands_over = table_event->type == GIN_TABLE_EVENT_HAND_OVER;

  if (state->view.table.rules.players == GIN_MIN_SEATS || state->is_bot[table_event->seat]
      || (state->quit & seat) || hands_over == ((state->handed_over & seat) != 0))
    return false;
  state->handed_over ^= seat;
  state->was_handed_over |= table_event->seat == state->seat;
  state->bots[table_event->seat] = table_event->bot;
  if (hands_over && table_event->by == table_event->seat)
    state->quit |= seat;
  return true;
}

/* The computer adds no entropy, in its own seat or in a person's. */
static bool
take_ready (GinClientState *state, const GinTableEvent *table_event)
{
  const GinSeat seat = table_event->seat;
  const bool is_handed_over = gin_seats_has (state->handed_over, seat);

  if (!state->committed || state->ready[seat]
      || (is_handed_over && !gin_seed_equal (&table_event->bytes, &(GinSeed){ 0 })))
    return false;
  state->ready[seat] = true;
  state->entropy[seat] = table_event->bytes;
  if (seat == state->seat)
    state->lacks_own_entropy = is_handed_over;
  return true;
}

static bool
follow_seat (GinClientState *state, const GinTableEvent *table_event)
{
  const GinSeat seat = table_event->seat;
  const bool seated = state->names[seat].text[0] != '\0';

  if (seat >= state->view.table.rules.players
      || seated == (table_event->type == GIN_TABLE_EVENT_SEAT))
    return false;
  if (table_event->type == GIN_TABLE_EVENT_SEAT)
    return take_seat (state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_READY)
    return take_ready (state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_HAND_OVER
      || table_event->type == GIN_TABLE_EVENT_TAKE_BACK)
    return follow_hand_over (state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_CHAT)
    state->chats[seat]++;
  else if (table_event->type == GIN_TABLE_EVENT_SEEN
           && state->view.table.phase == GIN_PHASE_MATCH_OVER)
    state->saw_result[seat] = true;
  else if (table_event->type == GIN_TABLE_EVENT_REMATCH
           && state->view.table.phase == GIN_PHASE_MATCH_OVER)
    state->wants_rematch[seat] = true;
  else
    return false;
  return true;
}

static bool
follow (GinClientState *state, const GinTableEvent *table_event)
{
  if (gin_table_event_is_play (table_event))
    return follow_play (state, table_event);
  if (table_event->type == GIN_TABLE_EVENT_MATCH)
    return start_match (state, &table_event->rules, table_event->coach);
  if (table_event->type == GIN_TABLE_EVENT_COMMIT)
    return take_commitment (state, &table_event->bytes);
  return table_event->type == GIN_TABLE_EVENT_UNKNOWN || follow_seat (state, table_event);
}

bool
gin_client_state_apply (GinClientState *state, const GinTableEvent *table_event)
{
  if (table_event->number - 1 != state->last || !follow (state, table_event))
    return false;
  state->last++;
  return true;
}
