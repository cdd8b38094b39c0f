#include "net/protocol/gin-follower.h"

#include "engine/gin-match.h"
#include "engine/gin-referee.h"
#include "util/gin-seeds.h"

#include <string.h>

void
gin_follower_init (GinFollower *follower, const GinSeed *secret)
{
  const GinRules rules = gin_rules_standard (NULL);

  *follower =
      (GinFollower){ .secret = *secret, .events = g_array_new (FALSE, FALSE, sizeof (GinEvent)) };
  gin_view_init (&follower->view, &rules, 0);
}

void
gin_follower_clear (GinFollower *follower)
{
  g_clear_pointer (&follower->events, g_array_unref);
  g_clear_pointer (&follower->record, gin_record_free);
}

bool
gin_follower_awaits_others (const GinFollower *follower)
{
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (seat != follower->seat && follower->names[seat].text[0] != '\0' && !follower->is_bot[seat]
        && !follower->saw_result[seat])
      return true;
  return false;
}

GinSeed
gin_follower_entropy (const GinFollower *follower)
{
  return gin_seed_hash ((const GinSeed[]){ follower->secret, follower->commitment }, 2);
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
audit (const GinFollower *follower, const GinEntry *showdown)
{
  const GinEvent *events = &g_array_index (follower->events, GinEvent, 0);
  const GinDealEvent *seen = &events[follower->deal_index].deal;
  const GinSeed hash = gin_seed_hash (&showdown->bytes, 1);
  const GinSeed own = gin_follower_entropy (follower);
  const GinSeed seed =
      gin_seed_for_deal (&showdown->bytes, follower->entropy, follower->view.table.rules.players);
  GinStream stream = gin_stream_start (&seed);
  GinMatch match = { .table = follower->before_deal };
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (&match.table, &stream) };
  GinEvents dealt;

  if (!gin_seed_equal (&hash, &follower->commitment)
      || !gin_seed_equal (&own, &follower->entropy[follower->seat])
      || step.deal.dealer != seen->dealer || step.deal.upcard != seen->upcard
      || step.deal.hands[follower->seat] != seen->hands[follower->seat]
      || gin_match_apply (&match, &step, &dealt) != GIN_ALLOWED)
    return false;
  if (follower->record != NULL)
    gin_record_add (follower->record, &step);
  for (guint i = follower->deal_index + 1; i < follower->events->len; i++)
    if (!replay_move (&match, &events[i].move, showdown->event.shown, follower->record))
      return false;
  return memcmp (match.hands, showdown->event.shown, sizeof match.hands) == 0;
}

static bool
follow_play (GinFollower *follower, const GinEntry *entry)
{
  const GinTable *table = &follower->view.table;

  if (follower->matches == 0 || !gin_view_accepts (&follower->view, &entry->event))
    return false;
  if (entry->type == GIN_ENTRY_DEAL)
    {
      if (!follower->committed || !gin_every_seat (follower->ready, table->rules.players))
        return false;
      follower->committed = false;
      follower->before_deal = *table;
      follower->deal_index = follower->events->len;
    }
  else if (entry->type == GIN_ENTRY_SHOWDOWN)
    {
      follower->fair = audit (follower, entry);
      if (!follower->fair)
        g_clear_pointer (&follower->record, gin_record_free);
    }
  /* The hand that someone gives up in is never revealed, so the record leaves it out. */
  else if (gin_move_ends_match (entry->event.move.type) && follower->record != NULL)
    gin_record_add (follower->record,
                    &(GinStep){ .type = GIN_STEP_MOVE, .move = entry->event.move });

  gin_view_apply (&follower->view, &entry->event);
  g_array_append_val (follower->events, entry->event);
  follower->committed &= table->phase != GIN_PHASE_MATCH_OVER;
  return true;
}

static bool
start_match (GinFollower *follower, const GinRules *rules, bool coach)
{
  if (follower->seat >= rules->players
      || (follower->matches > 0
          && !gin_every_seat (follower->wants_rematch, follower->view.table.rules.players)))
    return false;
  follower->matches++;
  follower->coach = coach;
  g_clear_pointer (&follower->record, gin_record_free);
  follower->record = gin_record_new (rules);
  gin_view_init (&follower->view, rules, follower->seat);
  g_array_set_size (follower->events, 0);
  memset (follower->saw_result, 0, sizeof follower->saw_result);
  memcpy (follower->wants_rematch, follower->is_bot, sizeof follower->wants_rematch);
  return true;
}

/* A second commitment for one hand would let the server try again after seeing the entropy. */
static bool
take_commitment (GinFollower *follower, const GinSeed *hash)
{
  if (follower->matches == 0 || follower->committed
      || gin_referee_check_deal (&follower->view.table) != GIN_ALLOWED)
    return false;
  follower->committed = true;
  follower->commitment = *hash;
  /* A bot adds no entropy: the server would choose it after seeing ours. */
  memcpy (follower->ready, follower->is_bot, sizeof follower->ready);
  return true;
}

static bool
take_seat (GinFollower *follower, const GinEntry *entry)
{
  const GinSeat seat = entry->seat;
  const bool is_bot = entry->bot.level[0] != '\0';

  if (is_bot && seat == follower->seat)
    return false;
  g_strlcpy (follower->names[seat].text, entry->text, sizeof follower->names[seat].text);
  follower->bots[seat] = entry->bot;
  follower->is_bot[seat] = follower->wants_rematch[seat] = is_bot;
  return true;
}

static bool
follow_seat (GinFollower *follower, const GinEntry *entry)
{
  const GinSeat seat = entry->seat;
  const bool seated = follower->names[seat].text[0] != '\0';

  if (seat >= follower->view.table.rules.players || seated == (entry->type == GIN_ENTRY_SEAT))
    return false;
  if (entry->type == GIN_ENTRY_SEAT)
    return take_seat (follower, entry);
  if (entry->type == GIN_ENTRY_CHAT)
    follower->chats[seat]++;
  else if (entry->type == GIN_ENTRY_SEEN && follower->view.table.phase == GIN_PHASE_MATCH_OVER)
    follower->saw_result[seat] = true;
  else if (entry->type == GIN_ENTRY_REMATCH && follower->view.table.phase == GIN_PHASE_MATCH_OVER)
    follower->wants_rematch[seat] = true;
  else if (entry->type == GIN_ENTRY_READY && follower->committed && !follower->ready[seat])
    {
      follower->ready[seat] = true;
      follower->entropy[seat] = entry->bytes;
    }
  else
    return false;
  return true;
}

static bool
follow (GinFollower *follower, const GinEntry *entry)
{
  if (gin_entry_is_play (entry))
    return follow_play (follower, entry);
  if (entry->type == GIN_ENTRY_MATCH)
    return start_match (follower, &entry->rules, entry->coach);
  if (entry->type == GIN_ENTRY_COMMIT)
    return take_commitment (follower, &entry->bytes);
  return entry->type == GIN_ENTRY_UNKNOWN || follow_seat (follower, entry);
}

bool
gin_follower_apply (GinFollower *follower, const GinEntry *entry)
{
  if (entry->number - 1 != follower->last || !follow (follower, entry))
    return false;
  follower->last++;
  return true;
}
