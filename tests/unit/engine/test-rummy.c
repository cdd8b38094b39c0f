/* Rummy and 500 Rum: a position and a move give a position, or a reason. */
#include "engine/gin-plays.h"
#include "engine/gin-rotation.h"
#include "support/gin-test.h"

#define RUMMY(options, hand, upcard)                                                               \
  "game rummy\n" options "deal dealer 2\nhand 1 " hand                                             \
  "\nhand 2 AC 2D 4C 6S 8C TD QH KC 7D 3S\nupcard " upcard "\n"
#define THREE_MELDS "5H 6H 7H 9C 9D 9S JS QS KS KD"
#define ONE_MELD "option one-meld on\n"
#define MELD_FIRST "option meld-first on\n"
#define MUST_DISCARD "option must-discard on\n"
#define RUM(hand, rest)                                                                            \
  "game 500-rum\ndeal dealer 2\nhand 1 " hand                                                      \
  "\nhand 2 AC 2D 4D 6S 8D TD QD KC 7D 3S 5D JD 2C\n" rest
#define BURIED(hand, card)                                                                         \
  RUM (hand " KD", "upcard " card "\nstock JC TC\n1 draw\n1 discard KD\n2 draw\n2 discard QD\n")

static void
test_refusals (void)
{
  static const struct
  {
    const char *record;
    GinRefusal refusal;
  } cases[] = {
    { RUMMY ("", THREE_MELDS, "8H") "1 pass", GIN_REFUSED_NOTHING_TO_PASS },
    { RUMMY ("", THREE_MELDS, "8H") "1 meld 5H 6H 7H", GIN_REFUSED_DRAW_FIRST },
    { RUMMY ("", THREE_MELDS, "8H") "1 take\n1 knock KD", GIN_REFUSED_NOT_IN_GAME },
    { GIN_TEST_START "1 take\n1 meld 5H 6H 7H", GIN_REFUSED_NOT_IN_GAME },
    { RUMMY ("", THREE_MELDS, "8H") "1 take\n1 meld 5H 6H", GIN_REFUSED_NOT_A_MELD },
    { RUMMY ("", THREE_MELDS, "8H") "1 take\n1 layoff 8H on 5H", GIN_REFUSED_NO_SUCH_MELD },
    { RUMMY ("", THREE_MELDS, "8H") "1 take\n1 discard 8H", GIN_REFUSED_JUST_TAKEN },
    { RUMMY ("", THREE_MELDS, "8H") "1 draw\n1 discard KD\n2 take 8H", GIN_REFUSED_NOT_ON_TOP },
    /* Two cards would be left. */
    { RUMMY (ONE_MELD, "5H 6H 7H 9C 9D 9S JS QS 2H KD",
             "KS") "1 take\n1 meld 5H 6H 7H\n1 meld 9C 9D 9S",
      GIN_REFUSED_ONE_MELD },
    /* Out is possible, but not rummy. */
    { RUMMY (ONE_MELD, THREE_MELDS, "2H") "1 draw\n1 meld 5H 6H 7H\n1 discard KD\n2 draw\n2 "
                                          "discard KC\n1 draw\n1 meld 9C 9D 9S\n1 meld JS QS KS",
      GIN_REFUSED_ONE_MELD },
    { RUMMY (ONE_MELD, THREE_MELDS, "8H") "1 take\n1 meld 5H 6H 7H\n1 meld 9C 9D 9S\n1 discard KD",
      GIN_REFUSED_MUST_GO_RUMMY },
    /* The 9 of spades is needed for the run. */
    { RUMMY (ONE_MELD, "5H 6H 7H 9C 9D 9H 9S TS JS KD",
             "4H") "1 take\n1 meld 5H 6H 7H\n1 meld 9C 9D 9H\n1 layoff 9S on 9C",
      GIN_REFUSED_MUST_GO_RUMMY },

    { RUMMY (ONE_MELD MUST_DISCARD, THREE_MELDS,
             "8H") "1 take\n1 meld 5H 6H 7H 8H\n1 meld 9C 9D 9S\n1 meld JS QS KS\n1 discard KD",
      GIN_ALLOWED },
    /* The last run could be laid only whole, which leaves no discard. */
    { RUMMY (ONE_MELD MUST_DISCARD, "5H 6H 7H 8H 9C 9D 9S JS QS KS",
             "9H") "1 take\n1 meld 5H 6H 7H 8H\n1 meld 9C 9D 9H 9S",
      GIN_REFUSED_ONE_MELD },
    { RUMMY (
          MUST_DISCARD, "5H 6H 7H 8H 9C 9D 9S JS QS KS",
          "9H") "1 take\n1 meld 5H 6H 7H 8H\n1 meld 9C 9D 9S\n1 meld JS QS KS\n1 layoff 9H on 9C",
      GIN_REFUSED_MUST_DISCARD },
    { RUMMY (MELD_FIRST, THREE_MELDS,
             "2H") "stock 2C 8H\n1 draw\n1 meld 5H 6H 7H\n1 discard KD\n2 draw\n2 layoff 8H on 5H",
      GIN_REFUSED_MELD_FIRST },
    { RUMMY (MELD_FIRST, THREE_MELDS, "8H") "1 take\n1 meld 5H 6H 7H\n1 layoff 8H on 5H",
      GIN_ALLOWED },
    { BURIED ("AH 2H 3H QS KS AS 9C 9D 9S 5C 6C 7C", "8C") "1 take 4H", GIN_REFUSED_NOT_IN_PILE },
    { BURIED ("AH 2H 3H QS KS AS 9C 9D 9S 5C 6C 7C", "8C") "1 pass", GIN_REFUSED_NOTHING_TO_PASS },
    { BURIED ("AH 2H 3H QS KS AS 9C 9D 9S 5C 6C 7C", "8C") "1 take\n1 discard QD",
      GIN_REFUSED_JUST_TAKEN },
    /* The nines would take away the 8 of clubs' only run. */
    { BURIED ("AH 2H 3H QS KS AS 9C 9D 9S 4S 5S 7C", "8C") "1 take 8C\n1 meld 9C 9D 9S",
      GIN_REFUSED_STRANDS_CARD },
    /* A card from above it may complete the meld. */
    { BURIED ("AH 2H 3H QS KS AS 9C 9D 9S 4S 5S 7C", "AD") "1 take KD",
      GIN_REFUSED_UNPLAYABLE_TAKE },
    { BURIED ("6H 2H 3H QS KS 8S 9C 9D 9S 4S 5S 7C", "AD") "1 take AD\n1 meld QD KD AD",
      GIN_ALLOWED },
    { BURIED ("6H 2H 3H QS 2S AS 9C 9D 9S 4S 5S 7C",
              "KS") "1 take KS\n1 meld QS KS AS\n1 layoff 2S on AS",
      GIN_REFUSED_DOES_NOT_FIT },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      GinParseError parse_error;
      g_autoptr (GinRecord) record =
          gin_record_read (cases[i].record, strlen (cases[i].record), &parse_error);
      g_auto (GStrv) lines = g_strsplit (cases[i].record, "\n", -1);

      g_test_message ("%s", lines[g_strv_length (lines) - 1]);
      g_assert_cmpint (parse_error.refusal, ==, cases[i].refusal);
      g_assert_cmpint (record != NULL ? (int) g_strv_length (lines) : parse_error.line, ==,
                       (int) g_strv_length (lines));
      g_assert_true ((record != NULL) == (cases[i].refusal == GIN_ALLOWED));
    }
}

static int
points_laid (const char *record, GinSeat seat)
{
  const GinView view = gin_test_view (record, 0);

  return gin_table_melds_points (&view.table.rules, &view.table.table_melds, seat);
}

static void
test_what_an_ace_scores (void)
{
#define LONG_RUN "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
  /* Two to king are 84. At either end the ace is high; laid low first, it stays low. */
  g_assert_cmpint (
      points_laid (
          RUM (LONG_RUN,
               "upcard 9S\n1 draw\n1 meld 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH\n1 layoff AH on 2H"),
          0),
      ==, 99);
  g_assert_cmpint (points_laid (RUM (LONG_RUN, "upcard 9S\n1 draw\n1 meld " LONG_RUN), 0), ==, 99);
  g_assert_cmpint (
      points_laid (
          RUM (LONG_RUN,
               "upcard 9S\n1 draw\n1 meld AH 2H 3H 4H 5H 6H 7H 8H 9H TH JH QH\n1 layoff KH on 2H"),
          0),
      ==, 85);
  g_assert_cmpint (
      points_laid (
          RUM ("AH AD AS 2H 3H 4H 5H 6H 7H 8H 9H TH JH",
               "upcard 9S\n1 draw\n1 meld AH AD AS\n1 discard JH\n2 draw\n2 layoff AC on AH"),
          1),
      ==, 15);
}

static void
apply (GinRecord *record, GinMoveType type, GinCard card)
{
  const GinStep step = { .type = GIN_STEP_MOVE,
                         .move = gin_move (type, record->match.table.to_move, card) };

  g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
}

static int
draw_and_discard_to_the_end (GinRecord *record)
{
  const GinTable *table = &record->match.table;

  while (table->to_move != GIN_NO_SEAT
         && (table->stock_count > 0 || !table->rules.variant->spread_pile))
    {
      const GinCard card = gin_match_next_draw (&record->match);

      apply (record, GIN_MOVE_DRAW, card);
      apply (record, GIN_MOVE_DISCARD, card);
    }
  return table->discards;
}

static void
test_the_second_empty_stock_voids_the_hand (void)
{
  g_autoptr (GinRecord) record = gin_test_record (RUMMY ("", THREE_MELDS, "2H"));
  const GinTable *table = &record->match.table;

  g_assert_cmpint (draw_and_discard_to_the_end (record), ==, 31 + 31);
  g_assert_cmpint (table->result.outcome, ==, GIN_OUTCOME_VOID);
  g_assert_cmpint (gin_rotation_next (table).dealer, ==, 0);
}

static void
test_an_empty_stock_in_500_rum_leaves_the_pile (void)
{
  g_autoptr (GinRecord) record = gin_test_record (RUM (LONG_RUN, "upcard 9S\n"));
  const GinStep draw = { .type = GIN_STEP_MOVE, .move = gin_move (GIN_MOVE_DRAW, 1, GIN_NO_CARD) };

  g_assert_cmpint (draw_and_discard_to_the_end (record), ==, 25);
  g_assert_cmpint (gin_record_add (record, &draw), ==, GIN_REFUSED_STOCK_EMPTY);
  apply (record, GIN_MOVE_TAKE, GIN_NO_CARD);
  apply (record, GIN_MOVE_DISCARD, gin_test_card ("AC"));
  apply (record, GIN_MOVE_PASS, GIN_NO_CARD);
  g_assert_cmpint (record->match.table.result.outcome, ==, GIN_OUTCOME_BLOCKED);
}

static void
test_the_300th_discard_voids_the_hand (void)
{
  g_autoptr (GinRecord) record = gin_test_record (RUM (LONG_RUN, "upcard 9S\n"));
  const GinTable *table = &record->match.table;

  while (table->to_move != GIN_NO_SEAT)
    {
      const GinCard card = gin_cards_first (record->match.hands[table->to_move]);

      apply (record, GIN_MOVE_TAKE, GIN_NO_CARD);
      apply (record, GIN_MOVE_DISCARD, card);
    }
  g_assert_cmpint (table->discards, ==, 300);
  g_assert_cmpint (table->result.outcome, ==, GIN_OUTCOME_VOID);
  g_assert_cmpint (table->score.totals[0], ==, 0);
}

static void
test_the_highest_total_wins_500_rum (void)
{
  /* Seat 1 goes out for 99, and seat 2 loses 92. */
#define OUT(score)                                                                                 \
  "game 500-rum\nscore " score "\ndeal dealer 2\nhand 1 " LONG_RUN                                 \
  "\nhand 2 AC 2D 4D 6S 8D TD QD KC 7D 3S 5D JD 2C\nupcard 9S\n1 take\n1 meld " LONG_RUN           \
  "\n1 discard 9S\n"
  g_assert_cmpint (gin_test_view (OUT ("401 -20"), 0).table.score.winner, ==, 0);
  g_assert_cmpint (gin_test_view (OUT ("401 593"), 0).table.score.winner, ==, 1);
  g_assert_cmpint (gin_test_view (OUT ("401 592"), 0).table.score.winner, ==, GIN_NO_SEAT);
}

static const char *
plays_in (const char *record)
{
  const GinView view = gin_test_view (record, 0);
  g_autoptr (GArray) plays = gin_plays_find (&view);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < plays->len; i++)
    g_string_append_printf (text, "<%s>", gin_test_move_text (&g_array_index (plays, GinMove, i)));
  return gin_test_keep (text->str);
}

static void
test_the_plays_on_offer (void)
{
  /* The best first: the set of three leaves the 9 of spades for its run. */
  g_assert_cmpstr (plays_in (RUMMY ("", "5H 6H 7H 9C 9D 9H 9S TS JS KD", "2H") "1 take\n"), ==,
                   "<meld 5H 6H 7H><meld 9C 9D 9H><meld 9S TS JS><meld 9C 9D 9H 9S>");
  g_assert_cmpstr (plays_in (RUMMY ("", "5H 6H 7H 9C 9D 9S 9H JS QS KD",
                                    "8H") "1 take\n1 meld 5H 6H 7H 8H\n1 meld 9C 9D 9S\n"),
                   ==, "<layoff 9H on 5H><layoff 9H on 9C>");
  /* The whole run would leave no discard. */
  g_assert_cmpstr (plays_in (RUMMY (MUST_DISCARD, "5H 6H 7H 8H 9C 9D 9S JS QS KS",
                                    "9H") "1 take\n1 meld 9C 9D 9H 9S\n1 meld JS QS KS\n"),
                   ==, "<meld 5H 6H 7H><meld 6H 7H 8H>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rummy/refusals", test_refusals);
  g_test_add_func ("/rummy/what-an-ace-scores", test_what_an_ace_scores);
  g_test_add_func ("/rummy/the-second-empty-stock-voids-the-hand",
                   test_the_second_empty_stock_voids_the_hand);
  g_test_add_func ("/rummy/an-empty-stock-in-500-rum-leaves-the-pile",
                   test_an_empty_stock_in_500_rum_leaves_the_pile);
  g_test_add_func ("/rummy/the-300th-discard-voids-the-hand",
                   test_the_300th_discard_voids_the_hand);
  g_test_add_func ("/rummy/the-highest-total-wins-500-rum", test_the_highest_total_wins_500_rum);
  g_test_add_func ("/rummy/the-plays-on-offer", test_the_plays_on_offer);
  return g_test_run ();
}
