/* Each test is a position, a move, and the position that must follow. */
#include "engine/gin-rotation.h"
#include "support/gin-test.h"

#include <string.h>

#define KNOCK "1 take\n1 knock KD\n"
#define LAYOFFS GIN_TEST_DEAL ("3H 4H AC AD AS 2D 6S 8C TD QH", "2C") KNOCK
#define UNDERCUT GIN_TEST_DEAL ("2S 3S 4S TC TD TH AC AD AH 5D", "8C") KNOCK
#define TIE GIN_TEST_DEAL ("2S 3S 4S TC TD TH AC AD AH 5D", "5C") KNOCK
#define GIN GIN_TEST_DEAL ("4H 9H TS 2C 3C 4C 5C AD AH AS", "8H") KNOCK
#define BIG_GIN                                                                                    \
  "deal dealer 2\nhand 1 5H 6H 7H 9C 9D 9S TS JS QS KS\nhand 2 " GIN_TEST_JUNK                     \
  "\nupcard 8H\n1 take\n1 knock\n"

static GinTable
table_after (const char *lines)
{
  g_autofree char *text = g_strconcat ("game gin\n", lines, NULL);
  g_autoptr (GinRecord) record = gin_test_record (text);

  return record->match.table;
}

static void
test_hands_are_scored (void)
{
  static const struct
  {
    const char *lines;
    GinOutcome outcome;
    int points[2];
  } cases[] = {
    { LAYOFFS, GIN_OUTCOME_KNOCK, { 34, 0 } },
    { UNDERCUT, GIN_OUTCOME_UNDERCUT, { 0, 28 } },
    { TIE, GIN_OUTCOME_UNDERCUT, { 0, 25 } },
    { GIN, GIN_OUTCOME_GIN, { 48, 0 } },
    { "option undercut-bonus 10\n" UNDERCUT, GIN_OUTCOME_UNDERCUT, { 0, 13 } },
    { "option gin-bonus 20\n" GIN, GIN_OUTCOME_GIN, { 43, 0 } },
    { "option big-gin on\n" BIG_GIN, GIN_OUTCOME_BIG_GIN, { 92, 0 } },
    /* Showing less than gin is a plain knock, and lets 4H, 9H and TS be laid off. */
    { GIN_TEST_DEAL ("4H 9H TS 2C 3C 4C 5C AD AH AS",
                     "8H") "1 take\n1 knock KD melds 5H 6H 7H / 9C 9D 9S / JS QS KS\n",
      GIN_OUTCOME_UNDERCUT,
      { 0, 33 } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const GinTable table = table_after (cases[i].lines);

      g_assert_cmpint (table.result.outcome, ==, cases[i].outcome);
      g_assert_cmpint (table.result.points[0], ==, cases[i].points[0]);
      g_assert_cmpint (table.result.points[1], ==, cases[i].points[1]);
    }
}

static void
test_moves_are_refused (void)
{
  static const struct
  {
    const char *moves;
    GinRefusal refusal;
  } cases[] = {
    { "2 take", GIN_REFUSED_OUT_OF_TURN },
    { "1 draw", GIN_REFUSED_UPCARD_ON_OFFER },
    { "1 discard KD", GIN_REFUSED_DRAW_FIRST },
    { "1 knock KD", GIN_REFUSED_DRAW_FIRST },
    { "1 take 3C", GIN_REFUSED_NOT_ON_TOP },
    { "1 pass\n2 pass\n1 take", GIN_REFUSED_UPCARD_PASSED },
    { "1 pass\n2 pass\n1 pass", GIN_REFUSED_NOTHING_TO_PASS },
    { "1 pass\n2 pass\n1 draw AS", GIN_REFUSED_NOT_ON_TOP },
    { "1 take\n1 draw", GIN_REFUSED_ALREADY_DRAWN },
    { "1 take\n1 discard AS", GIN_REFUSED_NOT_HELD },
    { "1 take\n1 discard 2C", GIN_REFUSED_JUST_TAKEN },
    { "1 take\n1 knock 2C", GIN_REFUSED_JUST_TAKEN },
    { "1 take\n1 knock 5H", GIN_REFUSED_TOO_MUCH_DEADWOOD },
    { "1 take\n1 knock", GIN_REFUSED_BIG_GIN_OFF },
    { "1 take\n1 knock KD melds 5H 6H", GIN_REFUSED_NOT_A_MELD },
    { "1 take\n1 knock KD melds 5H 6H 7H 8H", GIN_REFUSED_MELD_NOT_HELD },
    { "1 take\n1 knock KD melds 5H 6H 7H / 5H 6H 7H", GIN_REFUSED_MELDS_OVERLAP },
    { "1 take\n1 knock KD melds 5H 6H 7H / 9C 9D 9S", GIN_REFUSED_TOO_MUCH_DEADWOOD },
    { KNOCK "2 draw", GIN_REFUSED_NO_HAND },
    { "1 take\ndeal dealer 1", GIN_REFUSED_HAND_IN_PLAY },
    { "1 take\nscore 1 2", GIN_REFUSED_HAND_IN_PLAY },
    { KNOCK GIN GIN "deal dealer 1", GIN_REFUSED_MATCH_OVER },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (GIN_TEST_START, cases[i].moves, NULL);
      GinParseError parse_error;

      g_assert_null (gin_record_read (text, strlen (text), &parse_error));
      g_assert_cmpint (parse_error.code, ==, GIN_PARSE_ERROR_REFUSED);
      g_assert_cmpint (parse_error.refusal, ==, cases[i].refusal);
    }
}

static void
play (GinRecord *record, GinMoveType type, GinCard card)
{
  const GinStep step = { .type = GIN_STEP_MOVE,
                         .move = gin_move (type, record->match.table.to_move, card) };

  g_assert_cmpint (gin_record_add (record, &step), ==, GIN_ALLOWED);
}

static GinCard
last_card (const GinRecord *record)
{
  return g_array_index (record->steps, GinStep, record->steps->len - 1).move.card;
}

static void
test_void_at_two_cards (void)
{
  g_autoptr (GinRecord) record = gin_test_record (GIN_TEST_START "1 pass\n2 pass\n");
  const GinTable *table = &record->match.table;

  for (int turn = 0; turn < 29; turn++)
    {
      play (record, GIN_MOVE_DRAW, GIN_NO_CARD);
      play (record, GIN_MOVE_DISCARD, last_card (record));
    }
  g_assert_true (table->counted);
  g_assert_cmpint (table->result.outcome, ==, GIN_OUTCOME_VOID);
  g_assert_cmpint (table->stock_count, ==, 2);
  g_assert_cmpint (gin_rotation_next (table).dealer, ==, table->dealer);
}

static void
test_void_at_the_300th_discard (void)
{
  g_autoptr (GinRecord) record = gin_test_record (GIN_TEST_START);
  const GinMatch *match = &record->match;

  for (int turn = 0; turn < 300; turn++)
    {
      const GinCard discard = gin_cards_first (match->hands[match->table.to_move]);

      play (record, GIN_MOVE_TAKE, GIN_NO_CARD);
      play (record, GIN_MOVE_DISCARD, discard);
    }
  g_assert_true (match->table.counted);
  g_assert_cmpint (match->table.result.outcome, ==, GIN_OUTCOME_VOID);
}

static void
test_next_dealer (void)
{
  static const struct
  {
    const char *lines;
    GinSeat dealer;
  } cases[] = {
    { GIN, 0 },
    { UNDERCUT, 0 },
    { "option next-dealer winner\n" GIN, 0 },
    { "option next-dealer winner\n" UNDERCUT, 1 },
    { "option next-dealer loser\n" GIN, 1 },
    { "option next-dealer loser\n" UNDERCUT, 0 },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const GinTable table = table_after (cases[i].lines);

      g_assert_cmpint (gin_rotation_next (&table).dealer, ==, cases[i].dealer);
    }
}

static void
test_matches_are_won (void)
{
  static const struct
  {
    const char *lines;
    GinSeat winner;
    int final[2];
  } cases[] = {
    { GIN GIN GIN, 0, { 144, 0 } },
    { "option bonuses on\n" GIN GIN, GIN_NO_SEAT, { 96, 0 } },
    { "option bonuses on\n" GIN GIN GIN, 0, { (144 + 75 + 100) * 2, 0 } },
    { "option bonuses on\noption box-bonus 20\n" GIN TIE GIN GIN, 0, { 144 + 60 + 100, 25 + 20 } },
    { "option bonuses on\nscore 90 80\n" UNDERCUT, 1, { 90, 108 + 25 + 100 } },
    { "option target 48\n" GIN, 0, { 48, 0 } },
    { "option target 49\n" GIN, GIN_NO_SEAT, { 48, 0 } },
    { "score 150 0\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C"), GIN_NO_SEAT, { 150, 0 } },
    { "score 150 90\n" TIE, 0, { 150, 115 } },
    { "score 115 90\n" TIE, 1, { 115, 115 } },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const GinTable table = table_after (cases[i].lines);

      g_assert_cmpint (table.score.winner, ==, cases[i].winner);
      for (GinSeat seat = 0; seat < 2; seat++)
        g_assert_cmpint (gin_score_final (&table.score, &table.rules, seat), ==,
                         cases[i].final[seat]);
    }
}

static void
test_presets (void)
{
  GinRules rules = gin_rules_standard (NULL);

  g_assert_cmpint (gin_rules_find_preset (&rules), ==, GIN_PRESET_CASUAL);
  rules.options[GIN_OPTION_TARGET] = 500;
  g_assert_cmpint (gin_rules_find_preset (&rules), ==, GIN_N_PRESETS);
  rules.options[GIN_OPTION_BONUSES] = true;
  g_assert_cmpint (gin_rules_find_preset (&rules), ==, GIN_PRESET_TRADITIONAL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/hands-are-scored", test_hands_are_scored);
  g_test_add_func ("/match/moves-are-refused", test_moves_are_refused);
  g_test_add_func ("/match/void-at-two-cards", test_void_at_two_cards);
  g_test_add_func ("/match/void-at-the-300th-discard", test_void_at_the_300th_discard);
  g_test_add_func ("/match/next-dealer", test_next_dealer);
  g_test_add_func ("/match/matches-are-won", test_matches_are_won);
  g_test_add_func ("/match/presets", test_presets);
  return g_test_run ();
}
