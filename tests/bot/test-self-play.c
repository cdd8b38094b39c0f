/* Whole matches under random rules, between bots and a player that tries anything. */
#include "bot/gin-bot.h"
#include "support/gin-test.h"

typedef struct
{
  GinRecord *record;
  GinView views[2];
  GinCards exposed; /* every card that has been face up in this hand */
  uint64_t random;
} Play;

static void
assert_52_cards (const GinMatch *match)
{
  const GinTable *table = &match->table;
  GinCards all = match->hands[0] | match->hands[1] | gin_table_pile_cards (table)
                 | gin_cards_of (match->face_down);

  for (int i = 0; i < table->stock_count; i++)
    all |= gin_cards_of (match->stock[i]);
  g_assert_cmphex (all, ==, GIN_DECK);
  g_assert_cmpint (table->hand_sizes[0], ==, gin_cards_count (match->hands[0]));
  g_assert_cmpint (table->hand_sizes[1], ==, gin_cards_count (match->hands[1]));
  g_assert_cmpint (table->hand_sizes[0] + table->hand_sizes[1] + table->pile_count
                       + table->stock_count + (match->face_down != GIN_NO_CARD),
                   ==, GIN_DECK_SIZE);
}

static GinCards
cards_in_view (const GinView *view)
{
  const GinTable *table = &view->table;
  GinCards cards =
      view->hand | gin_cards_of (table->just_taken) | gin_melds_cards (&table->knock_melds);

  for (int i = 0; i < table->pile_count; i++)
    cards |= gin_cards_of (table->pile[i]);
  for (int i = 0; i < view->turn_count; i++)
    cards |= gin_cards_of (view->turns[i].drawn) | gin_cards_of (view->turns[i].discarded);
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    cards |= table->picked_up[seat] | table->result.hands[seat].cards
             | gin_melds_cards (&table->result.hands[seat].melds);
  return cards;
}

static GinCards
cards_in_event (const GinEvent *event)
{
  if (event->type == GIN_EVENT_MOVE)
    return gin_cards_of (event->move.card) | gin_melds_cards (&event->move.melds);
  if (event->type == GIN_EVENT_DEAL)
    return event->deal.hands[0] | event->deal.hands[1] | gin_cards_of (event->deal.upcard);
  return event->shown[0] | event->shown[1];
}

static void
show_seat (Play *play, GinSeat seat, guint first_event)
{
  const GinMatch *match = &play->record->match;
  GinView *view = &play->views[seat];
  const GinCards known = play->exposed | match->hands[seat]
                         | (match->table.knocker == seat ? gin_cards_of (match->face_down) : 0);

  for (guint i = first_event; i < play->record->events->len; i++)
    {
      const GinEvent event = gin_record_event_for_seat (play->record, i, seat);

      g_assert_cmphex (cards_in_event (&event) & ~known, ==, 0);
      g_assert_true (gin_view_accepts (view, &event));
      gin_view_apply (view, &event);
    }
  g_assert_cmphex (cards_in_view (view) & ~known, ==, 0);
  g_assert_cmphex (view->hand, ==, match->hands[seat]);
  g_assert_cmpint (view->table.to_move, ==, match->table.to_move);
  gin_assert_same_bytes (view->table.score.totals, match->table.score.totals, sizeof (int[2]));
}

static bool
try_step (Play *play, const GinStep *step)
{
  const GinMatch *match = &play->record->match;
  const guint events = play->record->events->len;
  uint8_t before[sizeof *match];

  memcpy (before, match, sizeof before);
  if (gin_record_add (play->record, step) != GIN_ALLOWED)
    {
      gin_assert_same_bytes (before, (const uint8_t *) match, sizeof before);
      g_assert_cmpuint (play->record->events->len, ==, events);
      return false;
    }

  play->exposed =
      (step->type == GIN_STEP_DEAL ? 0 : play->exposed) | gin_table_pile_cards (&match->table);
  if (match->table.counted)
    play->exposed |= match->hands[0] | match->hands[1];
  assert_52_cards (match);
  show_seat (play, 0, events);
  show_seat (play, 1, events);
  return true;
}

static GinStep
wild_step (Play *play)
{
  const GinMoveType type = (GinMoveType) gin_random_below (&play->random, GIN_MOVE_KNOCK + 1);
  const GinSeat seat = gin_random_below (&play->random, 3);
  const GinCard card = (GinCard) gin_random_below (&play->random, 80);

  return (GinStep){ .type = GIN_STEP_MOVE,
                    .move = gin_move (type, seat, card < 64 ? card : GIN_NO_CARD) };
}

static GinRules
random_rules (uint64_t *random)
{
  GinRules rules = gin_rules_standard (NULL);

  for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
    {
      const GinOptionSpec *spec = gin_option_spec (option);

      rules.options[option] =
          spec->min + gin_random_below (random, MIN (spec->max - spec->min + 1, 100));
    }
  return rules;
}

static GinRecord *
play_match (uint64_t number, bool wild)
{
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  Play play = { .random = number };
  const GinRules rules = random_rules (&play.random);

  play.record = gin_record_new (&rules);
  gin_view_init (&play.views[0], &rules, 0);
  gin_view_init (&play.views[1], &rules, 1);
  for (const GinTable *table = &play.record->match.table; table->phase != GIN_PHASE_MATCH_OVER;)
    {
      GinStep step = wild_step (&play);

      if (wild && try_step (&play, &step))
        continue;
      if (table->to_move == GIN_NO_SEAT)
        step = (GinStep){ .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) };
      else
        step.move = gin_bot_choose ((GinLevel) (number >> table->to_move & 1),
                                    &play.views[table->to_move], number);
      g_assert_true (try_step (&play, &step));
    }
  return play.record;
}

static void
assert_replays (const GinRecord *record)
{
  g_autofree char *text = gin_record_write (record);
  g_autoptr (GinRecord) replayed = gin_test_record (text);
  g_autofree char *again = gin_record_write (replayed);
  const GinMatch *a = &record->match;
  const GinMatch *b = &replayed->match;

  g_assert_cmpstr (again, ==, text);
  gin_assert_same_bytes (a->hands, b->hands, sizeof a->hands);
  gin_assert_same_bytes (a->stock, b->stock, (size_t) a->table.stock_count);
  gin_assert_same_bytes (a->table.pile, b->table.pile, (size_t) a->table.pile_count);
  gin_assert_same_bytes (&a->table.score, &b->table.score, sizeof (GinScore));
  gin_assert_same_bytes (a->table.rules.options, b->table.rules.options,
                         sizeof a->table.rules.options);
  g_assert_cmpint (a->table.pile_count, ==, b->table.pile_count);
  g_assert_cmpint (a->table.phase, ==, b->table.phase);
}

static void
test_invariants (void)
{
  int outcomes[GIN_OUTCOME_BIG_GIN + 1] = { 0 };

  for (uint64_t number = 0; number < 3000; number++)
    {
      g_autoptr (GinRecord) record = play_match (number, true);

      assert_replays (record);
      outcomes[record->match.table.result.outcome]++;
    }
  for (GinOutcome outcome = GIN_OUTCOME_KNOCK; outcome <= GIN_OUTCOME_BIG_GIN; outcome++)
    g_assert_cmpint (outcomes[outcome], >, 0);
}

/* Any change to the deals, the rules, the notation or a bot's play changes this. Update it only
 * with a change that was meant to. */
static void
test_signature (void)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  for (uint64_t number = 0; number < 100; number++)
    {
      g_autoptr (GinRecord) record = play_match (number, false);
      g_autofree char *text = gin_record_write (record);

      g_checksum_update (checksum, (const guchar *) text, -1);
    }
  g_assert_cmpstr (g_checksum_get_string (checksum), ==,
                   "0ce7f1b3e1e5e028b12a8505db56ec029213d1677f502c9b4cb355b2a2270b74");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/self-play/invariants", test_invariants);
  g_test_add_func ("/self-play/signature", test_signature);
  return g_test_run ();
}
