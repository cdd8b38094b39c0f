#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "bot/gin-odds.h"
#include "engine/gin-autoplay.h"
#include "engine/gin-planner.h"
#include "engine/gin-referee.h"

#include "support/gin-test.h"

typedef void (*Check) (const GinRecord *record, const GinView *view, uint64_t *random);

/* Mostly medium's move, so that positions come up that the expert would not get into. */
static GinMove
next_move (const GinView *view, uint64_t *random)
{
  const GinCards allowed = gin_view_discardable (view);
  const int lot = gin_random_below (random, 8);

  if (lot == 0 && allowed)
    return gin_move (GIN_MOVE_DISCARD, view->seat, gin_cards_first (allowed));
  return gin_bot_choose (lot < 4 ? GIN_LEVEL_HARD : GIN_LEVEL_MEDIUM, view, *random);
}

static void
check_hand (GinRecord *record, GinStream *stream, Check check, uint64_t *random)
{
  const GinTable *table = &record->match.table;
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, stream) };

  g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
  while (table->to_move != GIN_NO_SEAT)
    {
      GinView view;

      gin_record_view (record, table->to_move, &view);
      check (record, &view, random);
      step = (GinStep){ .type = GIN_STEP_MOVE, .move = next_move (&view, random) };
      g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
    }
}

/* Two hands at each of @tables tables, of every game, size and mix of options in turn. */
static void
check_every_position (int tables, Check check)
{
  const GinSeed seed = gin_seed_from_number ((uint64_t) tables);
  GinStream stream = gin_stream_start (&seed);
  uint64_t random = 1;

  for (int i = 0; i < tables; i++)
    {
      GinRules rules =
          gin_rules_for_table (gin_variant_get ((GinVariantId) (i % GIN_N_VARIANTS)), 2 + i % 3);

      for (GinOption option = 0; option < GIN_N_OPTIONS; option++)
        if (gin_rules_offer (&rules, option) && gin_option_spec (option)->max == 1)
          rules.options[option] = gin_random_below (&random, 2);

      g_autoptr (GinRecord) record = gin_record_new (&rules);

      for (int hand = 0; hand < 2 && record->match.table.phase != GIN_PHASE_MATCH_OVER; hand++)
        check_hand (record, &stream, check, &random);
    }
}

static void
shuffle_cards (GinCard swaps[64], GinCards cards, uint64_t *random)
{
  GinCard places[GIN_DECK_SIZE];

  for (GinCard card = 0; card < 64; card++)
    swaps[card] = card;
  for (int count = 0; cards; count++)
    {
      const GinCard card = places[count] = gin_cards_pop (&cards);
      const GinCard other = places[gin_random_below (random, count + 1)];

      swaps[card] = swaps[other];
      swaps[other] = card;
    }
}

/* The same play, with the cards that the seat has not seen in this hand in other places. */
static GinRecord *
with_other_hidden_cards (const GinRecord *record, const GinView *view, uint64_t *random)
{
  const GinStep *steps = &g_array_index (record->steps, GinStep, 0);
  guint at = record->steps->len - 1;
  GinCard swaps[64];

  while (steps[at].type != GIN_STEP_DEAL)
    at--;
  shuffle_cards (swaps, gin_view_unseen (view), random);

  GinRecord *other = gin_record_copy (record, at);
  GinStep step = steps[at];

  for (int i = 0; i < step.deal.stock_count; i++)
    step.deal.stock[i] = swaps[step.deal.stock[i]];
  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    {
      step.deal.hands[seat] = 0;
      for (GinCards left = steps[at].deal.hands[seat]; left;)
        step.deal.hands[seat] |= gin_cards_of (swaps[gin_cards_pop (&left)]);
    }
  g_assert_cmpint (gin_record_add (other, &step), ==, GIN_ALLOWED);
  while (++at < record->steps->len)
    {
      step = steps[at];
      if (step.move.type == GIN_MOVE_DRAW)
        step.move.card = swaps[step.move.card];
      g_assert_cmpint (gin_record_add (other, &step), ==, GIN_ALLOWED);
    }
  return other;
}

static int rivals_changed;

static void
check_hidden_cards (const GinRecord *record, const GinView *view, uint64_t *random)
{
  const GinSeat rival = gin_view_opponent (view);

  /* A turned pile has been seen. */
  if (view->table.stock_turned)
    return;

  g_autoptr (GinRecord) other = with_other_hidden_cards (record, view, random);
  const GinLevel level = (GinLevel) gin_random_below (random, GIN_N_LEVELS);
  GinView other_view;

  gin_record_view (other, view->seat, &other_view);
  rivals_changed += other->match.hands[rival] != record->match.hands[rival];

  const GinMove moves[] = { gin_bot_choose (GIN_LEVEL_EXPERT, view, 7),
                            gin_bot_choose (GIN_LEVEL_EXPERT, &other_view, 7),
                            gin_bot_choose (level, view, 7),
                            gin_bot_choose (level, &other_view, 7) };

  g_assert_cmpstr (gin_test_move_text (&moves[0]), ==, gin_test_move_text (&moves[1]));
  g_assert_cmpstr (gin_test_move_text (&moves[2]), ==, gin_test_move_text (&moves[3]));
}

static void
test_hidden_cards_change_nothing (void)
{
  check_every_position (15, check_hidden_cards);
  g_assert_cmpint (rivals_changed, >, 500);
}

static void
check_judgement (const GinRecord *record, const GinView *view, uint64_t *random)
{
  const GinMove best = gin_expert_best (view);
  const GinMove other = next_move (view, random);
  const float cost = gin_expert_judge (view, &other).cost;

  g_assert_cmpint (gin_referee_check (&view->table, view->hand, &best), ==, GIN_ALLOWED);
  g_assert_cmpfloat (gin_expert_judge (view, &best).cost, ==, 0);
  g_assert_true (cost >= 0 && cost < 500);
}

static void
test_moves_are_legal_and_priced (void)
{
  check_every_position (30, check_judgement);
}

static void
check_certainties (const GinRecord *record, const GinView *view, uint64_t *random)
{
  const GinCards theirs = record->match.hands[gin_view_opponent (view)];

  for (GinCards left = view->hand; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const float chance = gin_odds_use (view, (GinRival){ 0 }, card);
      const bool used =
          !gin_table_is_last_turn (&view->table)
          && gin_cards_has (gin_planner_playable (&view->table.rules, &view->table.table_melds,
                                                  theirs | gin_cards_of (card)),
                            card);

      g_assert_true (used ? chance > 0 && chance <= 1 : chance >= 0 && chance < 1);
    }
}

static void
test_certainties_are_true (void)
{
  check_every_position (20, check_certainties);
}

static const char *
choice (const char *position)
{
  const GinView view = gin_test_view (position, 0);
  const GinMove move = gin_expert_best (&view);

  return gin_test_move_text (&move);
}

static float
cost_of (const char *position, GinMoveType type, const char *card)
{
  const GinView view = gin_test_view (position, 0);
  const GinMove move = gin_move (type, 0, card ? gin_test_card (card) : GIN_NO_CARD);

  return gin_expert_judge (&view, &move).cost;
}

static void
test_blunders_cost_much (void)
{
  const char *offer = "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H");
  const char *taken = "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n";
  const char *late = "game gin\nscore 0 80\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n";

  g_assert_cmpstr (choice (offer), ==, "take 8H");
  g_assert_true (g_str_has_prefix (choice (taken), "knock KD"));
  g_assert_cmpfloat (cost_of (offer, GIN_MOVE_PASS, NULL), >, 10);
  g_assert_cmpfloat (cost_of (late, GIN_MOVE_DISCARD, "KD"), >, 5);
  g_assert_cmpfloat (cost_of (taken, GIN_MOVE_DISCARD, "QS"), >,
                     cost_of (taken, GIN_MOVE_DISCARD, "KD"));
}

static GinMove
expert_or_easy (const GinMatch *match, const GinView *view, gpointer data)
{
  return gin_bot_choose (view->seat == 0 ? GIN_LEVEL_EXPERT : GIN_LEVEL_EASY, view, 0);
}

/* It wins about 85 in 100. Networks that no longer match their inputs win next to none. */
static void
test_beats_easy_at_every_game (void)
{
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      const GinRules rules = gin_rules_standard (gin_variant_get (game));
      int wins = 0;

      for (uint64_t number = 0; number < 20; number++)
        wins += gin_autoplay (&rules, number, expert_or_easy, NULL) == 0;
      g_assert_cmpint (wins, >=, 13);
    }
}

/* Ten turns in, seat 1 can knock with 2, and is one card from gin. */
#define LATE_HAND(heading)                                                                         \
  heading                                                                                          \
      "deal dealer 2\nhand 1 5H 6H 7H 5D 6D 7D JS QS KS 2C\nhand 2 AC 2D 4S 6S 8C TD QH KC 7C "    \
      "3C\n"                                                                                       \
      "upcard KH\nstock KD QD QC JC JD JH TC TH 9C 9S 8S\n1 pass\n2 pass\n"                        \
      "1 draw\n1 discard KD\n2 draw\n2 discard QD\n1 draw\n1 discard QC\n2 draw\n2 discard JC\n"   \
      "1 draw\n1 discard JD\n2 draw\n2 discard JH\n1 draw\n1 discard TC\n2 draw\n2 discard TH\n"   \
      "1 draw\n1 discard 9C\n2 draw\n2 discard 9S\n1 draw\n"

static void
test_plays_to_the_score (void)
{
  g_assert_true (g_str_has_prefix (choice (LATE_HAND ("game gin\n")), "discard"));
  g_assert_true (g_str_has_prefix (choice (LATE_HAND ("game gin\nscore 99 90\n")), "knock 8S"));
}

static void
test_plays_to_the_bonuses (void)
{
  g_assert_true (g_str_has_prefix (
      choice (LATE_HAND ("game gin\noption gin-bonus 0\noption undercut-bonus 0\n")), "knock 8S"));
}

static void
test_play_style_come_from_shown_hands (void)
{
  /* Seat 1 knocks early with a loose ace from the pile, which seat 2 threw while keeping a king. */
  const GinView view = gin_test_view (GIN_TEST_START "stock 4D 5D\n1 take\n1 discard KD\n2 draw\n"
                                                     "2 discard AC\n1 take\n1 knock 2C\n",
                                      0);
  const GinPlayStyle own = {
    .shown = 1, .idle_takes = 1, .turns = 2, .takes = 2, .cards_taken = 2, .points_thrown = 10
  };
  const GinPlayStyle theirs = { .shown = 1, .high_holds = 1, .turns = 1, .points_thrown = 1 };

  gin_assert_same_bytes (&view.play_style[0], &own, sizeof own);
  gin_assert_same_bytes (&view.play_style[1], &theirs, sizeof theirs);
}

static void
test_late_knocks_and_waits_are_noted (void)
{
  const GinView knocked = gin_test_view (LATE_HAND ("game gin\n") "1 knock 8S\n", 1);
  const GinView waited =
      gin_test_view (GIN_TEST_START "stock 4D\n1 take\n1 discard KD\n2 draw\n2 discard KC\n", 1);
  GinTable table = waited.table;
  GinPlayStyle play_style = { 0 };

  g_assert_cmpint (knocked.play_style[0].late_knocks, ==, 1);
  g_assert_cmpint (knocked.play_style[1].waits, ==, 0);
  g_assert_cmpint (knocked.play_style[1].matching_discards, ==, 5);
  table.result.hands[0].cards = gin_test_cards ("5H 6H 7H 9C 9D 9S JS QS KS 2C");
  gin_play_style_note_hand (&play_style, &table, 0,
                            &(GinConduct){ 1, gin_test_card ("KD"), gin_test_card ("2C") });
  g_assert_cmpint (play_style.waits, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/expert/hidden-cards-change-nothing", test_hidden_cards_change_nothing);
  g_test_add_func ("/expert/moves-are-legal-and-priced", test_moves_are_legal_and_priced);
  g_test_add_func ("/expert/certainties-are-true", test_certainties_are_true);
  g_test_add_func ("/expert/blunders-cost-much", test_blunders_cost_much);
  g_test_add_func ("/expert/beats-easy-at-every-game", test_beats_easy_at_every_game);
  g_test_add_func ("/expert/plays-to-the-score", test_plays_to_the_score);
  g_test_add_func ("/expert/plays-to-the-bonuses", test_plays_to_the_bonuses);
  g_test_add_func ("/expert/habits-come-from-shown-hands", test_play_style_come_from_shown_hands);
  g_test_add_func ("/expert/late-knocks-and-waits-are-noted", test_late_knocks_and_waits_are_noted);
  return g_test_run ();
}
