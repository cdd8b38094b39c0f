/* Hints and the card tracker: what they say, and that it is true of the hidden cards. */
#include "bot/gin-hint.h"
#include "engine/gin-planner.h"
#include "model/game/gin-coach.h"
#include "model/table/gin-rehearsal-model.h"
#include "model/table/gin-tracker.h"
#include "support/gin-test-game.h"

#define LOOSE_HAND "hand 1 2C 3C 4C 7D 7H 7S QH QS 9C 5D\n"
#define LOOSE_DEAL(upcard)                                                                         \
  "deal dealer 2\n" LOOSE_HAND "hand 2 AC 2D 4H 6S 8C TD JH KC 8D 3S\nupcard " upcard "\n"

#define GIN_TO_TAKE "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H")

static void
assert_advice (const char *record, GinMoveType type, const char *card, const char *expected)
{
  const GinView view = gin_test_view (record, 0);
  const GinNarrator narrator = gin_narrator_with_seat_names (&view);
  const GinMove move = type == GIN_MOVE_MELD
                           ? gin_move_meld (0, gin_test_cards (card), (GinJokerNames){ 0 })
                           : gin_move (type, 0, card != NULL ? gin_test_card (card) : GIN_NO_CARD);
  g_autoptr (GString) text = g_string_new (NULL);

  gin_narrator_add_advice (&narrator, &move, text);
  g_assert_cmpstr (gin_test_blur_chances (text->str), ==, expected);
}

static void
test_each_kind_of_move_has_its_reason (void)
{
  assert_advice (GIN_TEST_START, GIN_MOVE_PASS, NULL,
                 "Pass. The top discard makes no meld, and taking it would show a card. Taking the "
                 "2 of clubs would leave less deadwood, 2, but a hand with worse chances.");
  assert_advice (GIN_TEST_START "1 pass\n2 pass\n", GIN_MOVE_DRAW, NULL,
                 "Draw from the stock. There is no discard that you may take.");
  assert_advice (
      GIN_TO_TAKE, GIN_MOVE_TAKE, NULL,
      "Take the 8 of hearts. It makes 5 to 8 of hearts. Your deadwood can fall from 10 to 0.");
  assert_advice ("game gin\n" LOOSE_DEAL ("6D"), GIN_MOVE_TAKE, NULL,
                 "Take the 6 of diamonds. It gives your hand another way to meld. "
                 "Your deadwood can fall from 34 to 30. A stock card would leave less deadwood on "
                 "average, 29, but a hand with worse chances.");
  assert_advice ("game gin\n" LOOSE_DEAL ("5S"), GIN_MOVE_TAKE, NULL,
                 "Take the 5 of spades. It makes no meld yet, but 2 unseen cards would meld it. "
                 "Your deadwood can fall from 34 to 29.");
  assert_advice (
      GIN_TO_TAKE "1 take\n", GIN_MOVE_KNOCK, "KD",
      "Go gin, discarding the king of diamonds. Gin can’t be undercut, and nothing can be "
      "laid off on it.");
  assert_advice (
      "game gin\nscore 90 0\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n", GIN_MOVE_KNOCK, "KD",
      "Knock with deadwood 2, discarding the king of diamonds. The chance of an undercut "
      "is N%. You need only 10 points for the match.");
  assert_advice ("game gin\n" LOOSE_DEAL ("AH") "1 take\n", GIN_MOVE_DISCARD, "9C",
                 "Discard the 9 of clubs. It leaves deadwood 26. Keep the queen of spades: 2 "
                 "unseen cards would meld it.");
  assert_advice ("game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n", GIN_MOVE_MELD,
                 "5H 6H 7H", "Meld 5 to 7 of hearts. That sheds 18.");
  assert_advice ("game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") "1 take\n", GIN_MOVE_DISCARD,
                 "KD",
                 "Discard the king of diamonds. It leaves the lowest deadwood, 2. Lay nothing down "
                 "yet: going out in one "
                 "turn scores double.");
}

static void
test_the_odds_are_said (void)
{
  const GinView before = gin_test_view (GIN_TEST_START, 0);
  const GinView after = gin_test_view (GIN_TEST_START "1 take\n", 0);
  const GinNarrator drawing = gin_narrator_with_seat_names (&before);
  const GinNarrator discarding = gin_narrator_with_seat_names (&after);
  g_autofree char *fit = gin_narrator_odds (&drawing, GIN_NO_CARD);
  g_autofree char *discard = gin_narrator_odds (&discarding, gin_test_card ("KD"));

  /* The aces, and the cards that extend a meld: 4H 8H 9H TS. */
  g_assert_cmpstr (
      gin_test_blur_chances (fit), ==,
      "Taking the 2 of clubs leaves deadwood 2. A stock card would leave deadwood 5 on average. "
      "8 of the 41 unseen cards would leave less deadwood. The chance that Seat 2 can use "
      "the 2 of "
      "clubs is N%. Taking it warns Seat 2 against discarding twos or nearby clubs.");
  g_assert_cmpstr (
      gin_test_blur_chances (discard), ==,
      "Discarding the king of diamonds leaves deadwood 2, low enough to knock. No unseen card "
      "would meld it. The chance that Seat 2 can use the king of diamonds is N%. If you knock with "
      "2, the "
      "chance of an undercut is N%.");
}

static void
test_outs_count_a_card_that_has_two_uses (void)
{
  const GinView view = gin_test_view (GIN_TEST_START, 0);

  g_assert_cmpstr (gin_test_cards_text (gin_advice_outs (&view, gin_test_cards ("JH QH KC KD"),
                                                         gin_test_card ("QH"))),
                   ==, "TH KH");
  g_assert_cmpstr (gin_test_cards_text (gin_advice_outs (&view, gin_test_cards ("2D 3D 4D 6D"),
                                                         gin_test_card ("6D"))),
                   ==, "5D");
}

/* Each unseen card drawn and each discard tried, with no short cut. */
static void
check_prospects (const GinView *view)
{
  const int to_beat = gin_view_deadwood (view, view->hand) - 3;
  GinProspects prospects;
  int sum = 0;
  int better = 0;

  if (!gin_advice_prospects (view, to_beat, &prospects))
    return;
  for (GinCards unseen = gin_view_unseen (view); unseen;)
    {
      const GinCards cards = view->hand | gin_cards_of (gin_cards_pop (&unseen));
      int lowest = view->table.rules.variant->open_melds && gin_view_deadwood (view, cards) == 0
                       ? 0
                       : G_MAXINT;

      for (GinCards left = cards; left;)
        {
          const int deadwood =
              gin_view_deadwood (view, gin_cards_without (cards, gin_cards_pop (&left)));

          lowest = MIN (lowest, deadwood);
        }
      sum += lowest;
      better += lowest < to_beat;
    }
  g_assert_cmpint (prospects.better, ==, better);
  g_assert_cmpfloat_with_epsilon (prospects.average, (double) sum / prospects.unseen, 0.501);
}

static void
test_a_card_is_safe_when_its_melds_are_gone (void)
{
  GinView view = gin_test_view (GIN_TEST_START, 0);
  const GinCard king = gin_test_card ("KD");

  g_assert_cmpint (gin_hint_use_of (&view, king), ==, GIN_USE_POSSIBLE);
  view.table.pile[view.table.pile_count++] = gin_test_card ("KH");
  g_assert_cmpint (gin_hint_use_of (&view, king), ==, GIN_USE_RUN_ONLY);
  view.table.picked_up[1] = gin_test_cards ("QD");
  g_assert_cmpint (gin_hint_use_of (&view, king), ==, GIN_USE_NEAR);
  view.table.pile[view.table.pile_count++] = gin_test_card ("JD");
  g_assert_cmpint (gin_hint_use_of (&view, king), ==, GIN_USE_NONE);
  view.table.pile_count--;
  view.table.picked_up[1] = gin_test_cards ("JD QD");
  g_assert_cmpint (gin_hint_use_of (&view, king), ==, GIN_USE_CERTAIN);
}

static const char *
label_at (GinCardList *cells, int position)
{
  g_autoptr (GinCardItem) item = g_list_model_get_item (G_LIST_MODEL (cells), (guint) position);

  return gin_card_item_get_look (item).label;
}

static void
test_the_tracker_reads_by_rank_and_suit (void)
{
  const GinView view = gin_test_view (GIN_TEST_START "1 pass\n2 take\n2 discard KC\n", 0);
  const GinNarrator narrator = gin_narrator_with_seat_names (&view);
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  gin_tracker_show (cells, &narrator);
  g_assert_cmpstr (label_at (cells, 0), ==,
                   "All cards. Unseen: 40. Yours: 10. Discarded: 1. Held by Seat 2: 1.");
  g_assert_cmpstr (label_at (cells, GIN_KING), ==,
                   "Kings. Unseen: hearts. Yours: diamonds and spades. Discarded: clubs.");
  g_assert_cmpstr (label_at (cells, GIN_TRACKER_COLUMNS), ==,
                   "Clubs. Unseen: ace, 3, 4, 5, 6, 7, 8, 10, jack and queen. Yours: 9. Discarded: "
                   "king. Held by Seat 2: 2.");
  g_assert_cmpstr (label_at (cells, GIN_TRACKER_COLUMNS + 2), ==, "2 of clubs. Held by Seat 2.");
}

static bool
could_use (const GinMatch *match, GinSeat seat, GinCard card)
{
  const GinTable *table = &match->table;

  return gin_cards_has (gin_planner_playable (&table->rules, &table->table_melds,
                                              match->hands[seat] | gin_cards_of (card)),
                        card);
}

static void
check_uses (const GinMatch *match, const GinView *view, int seen[GIN_USE_CERTAIN + 1])
{
  for (GinCards left = view->hand; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const GinUse use = gin_hint_use_of (view, card);

      seen[use]++;
      if (use == GIN_USE_CERTAIN)
        g_assert_true (could_use (match, gin_view_opponent (view), card));
      for (GinSeat seat = 0; use == GIN_USE_NONE && seat < view->table.rules.players; seat++)
        g_assert_true (seat == view->seat || !could_use (match, seat, card));
    }
}

static void
check_tracker (const GinMatch *match, const GinNarrator *narrator)
{
  g_autoptr (GinCardList) cells = gin_card_list_new ();

  gin_tracker_show (cells, narrator);
  for (int i = 0; i < match->table.stock_count && !match->table.stock_turned; i++)
    gin_assert_contains (label_at (cells, gin_card_list_find (cells, match->stock[i])), "Unseen.");
  for (GinSeat seat = 0; seat < match->table.rules.players; seat++)
    for (GinCards left = match->hands[seat]; left;)
      {
        const GinCard card = gin_cards_pop (&left);
        const char *known =
            gin_cards_has (match->table.picked_up[seat], card) ? narrator->names[seat] : "Unseen.";

        gin_assert_contains (label_at (cells, gin_card_list_find (cells, card)),
                             seat == narrator->view->seat ? "Yours." : known);
      }
}

static void
play_a_hand (const GinRules *rules, uint64_t number, int seen[GIN_USE_CERTAIN + 1])
{
  g_autoptr (GinRecord) record = gin_record_new (rules);
  const GinTable *table = &record->match.table;
  const GinSeed seed = gin_seed_from_number (number);
  GinStream stream = gin_stream_start (&seed);
  GinStep step = { .type = GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) };

  while (gin_record_add (record, &step) == GIN_ALLOWED && table->to_move != GIN_NO_SEAT)
    {
      GinView view;

      gin_record_view (record, table->to_move, &view);

      const GinNarrator narrator = gin_narrator_with_seat_names (&view);
      g_autoptr (GString) advice = g_string_new (NULL);

      step = (GinStep){ .type = GIN_STEP_MOVE, .move = gin_hint_choose (&view) };
      gin_narrator_add_advice (&narrator, &step.move, advice);

      const char *hint = advice->str;
      g_autofree char *order = gin_narrator_move (&view, &step.move);

      g_test_message ("%s", hint);
      g_assert_true (g_str_has_prefix (hint, order));
      g_assert_cmpuint (strlen (hint), >, strlen (order));
      check_uses (&record->match, &view, seen);
      if (record->steps->len % 16 == 1 && gin_view_may (&view, GIN_MOVE_TAKE))
        check_prospects (&view);
      if (record->steps->len % 16 == 0)
        check_tracker (&record->match, &narrator);
    }
  g_assert_true (table->counted);
}

static void
test_the_coach_tells_the_truth (void)
{
  int seen[GIN_USE_CERTAIN + 1] = { 0 };

  for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
    {

      for (int i = 0; i < 12; i++)
        {
          const GinRules rules = gin_rules_for_table (gin_variant_get (id), GIN_MIN_SEATS + i % 3);

          play_a_hand (&rules, (uint64_t) i, seen);
        }
    }
  for (GinUse use = GIN_USE_NONE; use <= GIN_USE_CERTAIN; use++)
    g_assert_cmpint (seen[use], >, 0);
}

static void
test_the_odds_know_the_level_on_the_name_plate (void)
{
  g_autoptr (GinSession) session = gin_test_session (GIN_TO_TAKE "1 take\n");
  g_autoptr (GinGame) game = gin_game_new ();

  gin_game_set_session (game, session);

  const GinNarrator narrator = gin_game_get_narrator (game);
  const GinRival rival = gin_narrator_rival (&narrator);
  const GinCard card = gin_test_card ("5H");

  g_assert_true (rival.is_bot);
  g_assert_cmpint (rival.level, ==, GIN_LEVEL_MEDIUM);
  g_assert_cmpfloat (gin_odds_use (narrator.view, rival, card), !=,
                     gin_odds_use (narrator.view, (GinRival){ 0 }, card));
}

static void
test_the_panel_and_the_key_give_the_same_odds (void)
{
  g_autoptr (GinSession) session = gin_test_session (GIN_TEST_START "1 take\n");
  g_autoptr (GinGame) game = gin_game_new ();
  g_autoptr (GinCoach) coach = gin_coach_new (game);
  GinRehearsalModel *rehearsal = gin_game_get_rehearsal (game);

  gin_game_set_session (game, session);
  /* The card just taken comes last, and has no odds. */
  for (int position = 0; position < 10; position++)
    {
      gin_rehearsal_model_choose (rehearsal, position);
      gin_coach_tell_odds (coach, GIN_NO_CARD);

      g_autofree char *panel = g_strchomp (g_strdelimit (
          g_strdup (gin_test_rows_text (gin_test_part (rehearsal, "rows"))), "\n", ' '));

      g_assert_nonnull (strstr (panel, "The chance that"));
      g_assert_cmpstr (strstr (panel, "The chance that"), ==,
                       strstr (gin_log_get_latest (gin_game_get_log (game)), "The chance that"));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/each-kind-of-move-has-its-reason",
                   test_each_kind_of_move_has_its_reason);
  g_test_add_func ("/coach/the-odds-are-said", test_the_odds_are_said);
  g_test_add_func ("/coach/the-odds-know-the-level-on-the-name-plate",
                   test_the_odds_know_the_level_on_the_name_plate);
  g_test_add_func ("/coach/the-panel-and-the-key-give-the-same-odds",
                   test_the_panel_and_the_key_give_the_same_odds);
  g_test_add_func ("/coach/outs-count-two-uses", test_outs_count_a_card_that_has_two_uses);
  g_test_add_func ("/coach/safe-when-melds-are-gone", test_a_card_is_safe_when_its_melds_are_gone);
  g_test_add_func ("/coach/tracker-by-rank-and-suit", test_the_tracker_reads_by_rank_and_suit);
  g_test_add_func ("/coach/tells-the-truth", test_the_coach_tells_the_truth);
  return g_test_run ();
}
