/* Worked matches: Hollywood, three players, and partners. */
#include "engine/gin-rotation.h"
#include "support/gin-test.h"

/* The winner goes gin against 42, and so scores 67. With a losing hand of LOW, it is 25 + 23. */
#define WINNING "5H 6H 7H 9C 9D 9S JS QS KS KD"
#define LOSING "AC 2D 4C 6S 8C 3D 5D AS 7D 5S"
#define LOW "AC 2C 3C 4C AD 2D 4D 6S 7D 3S"

/* A hand that the seat to the dealer's left wins at once. */
static void
add_hand (GString *record, int winner, int loser, const char *losing)
{
  g_string_append_printf (
      record, "deal dealer %d\nhand %d " WINNING "\nhand %d %s\nupcard 8H\n%d take\n%d knock KD\n",
      loser, winner, loser, losing, winner, winner);
}

static void
add_void_hand (GString *record, int first, int dealer)
{
  g_string_append_printf (record,
                          "deal dealer %d\nhand %d " WINNING "\nhand %d " LOSING
                          "\nupcard 8H\n%d pass\n%d pass\n",
                          dealer, first, dealer, first, dealer);
  for (int turn = 0; turn < 29; turn++)
    {
      g_autoptr (GinRecord) so_far = gin_test_record (record->str);
      const int seat = turn % 2 ? dealer : first;

      g_string_append_printf (record, "%d draw\n%d discard %s\n", seat, seat,
                              gin_card_code (gin_match_next_draw (&so_far->match)));
    }
}

static GinTable
table_of (const GString *record)
{
  return gin_test_view (record->str, 0).table;
}

static const char *
figures (const int numbers[GIN_MAX_SEATS], int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < count; i++)
    g_string_append_printf (text, i > 0 ? " %d" : "%d", numbers[i]);
  return gin_test_keep (text->str);
}

static const char *
totals (const GString *record)
{
  const GinTable table = table_of (record);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < gin_score_count_races (&table.rules); i++)
    g_string_append_printf (text, i > 0 ? " / %s" : "%s",
                            figures (table.score.races[i].totals, table.rules.players));
  return gin_test_keep (text->str);
}

static const char *
finals (const GString *record)
{
  const GinTable table = table_of (record);
  int final[GIN_MAX_SEATS];

  for (GinSeat seat = 0; seat < table.rules.players; seat++)
    final[seat] = gin_score_final (&table.score, &table.rules, seat);
  return figures (final, table.rules.players);
}

/* "dealer v other", counting from 1. */
static const char *
next_hand (const GString *record)
{
  const GinTable table = table_of (record);
  const GinRotation rotation = gin_rotation_next (&table);
  g_autofree char *text =
      g_strdup_printf ("%d v %d", rotation.dealer + 1,
                       gin_seats_first (rotation.playing & ~gin_seats_of (rotation.dealer)) + 1);

  return gin_test_keep (text);
}

static GinParseError
error_after (const GString *record, const char *more)
{
  g_autofree char *text = g_strconcat (record->str, more, NULL);
  GinParseError parse_error;

  g_assert_null (gin_record_read (text, strlen (text), &parse_error));
  return parse_error;
}

static void
test_hollywood (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\noption hollywood on\noption bonuses on\n");

  add_hand (record, 1, 2, LOSING);
  g_assert_cmpstr (totals (record), ==, "67 0 / 0 0 / 0 0");
  add_hand (record, 1, 2, LOSING);
  g_assert_cmpstr (totals (record), ==, "134 0 / 67 0 / 0 0");
  /* Seat 2's first win belongs in game 1, which is closed, and its second in games 1 and 2. */
  add_hand (record, 2, 1, LOW);
  g_assert_cmpstr (totals (record), ==, "134 0 / 67 48 / 0 0");
  add_hand (record, 2, 1, LOW);
  g_assert_cmpstr (totals (record), ==, "134 0 / 67 96 / 0 0");
  add_hand (record, 2, 1, LOW);
  g_assert_cmpstr (totals (record), ==, "134 0 / 67 144 / 0 48");
  add_hand (record, 1, 2, LOSING);
  g_assert_cmpint (table_of (record).score.winner, ==, GIN_NO_SEAT);
  add_hand (record, 2, 1, LOSING);
  g_assert_cmpstr (totals (record), ==, "134 0 / 67 144 / 67 115");
  g_assert_cmpint (table_of (record).score.winner, ==, 1);
  /* Seat 1: (134 + 50 + 100) x 2, 67 + 25 and 67 + 25. Seat 2: 144 + 75 + 100 and 115 + 50 + 100.
   * More points do not win the match. */
  g_assert_cmpstr (finals (record), ==, "752 584");
}

static void
test_hollywood_plays_all_three_games (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\noption hollywood on\n");

  for (int hand = 0; hand < 3; hand++)
    add_hand (record, 1, 2, LOSING);
  g_assert_cmpstr (totals (record), ==, "134 0 / 134 0 / 67 0");
  g_assert_cmpint (table_of (record).phase, ==, GIN_PHASE_BETWEEN_HANDS);
  add_hand (record, 2, 1, LOSING);
  add_hand (record, 2, 1, LOSING);
  g_assert_cmpstr (totals (record), ==, "134 0 / 134 0 / 67 134");
  g_assert_cmpint (table_of (record).score.winner, ==, 0);
}

static void
test_three_players (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\nplayers 3\noption bonuses on\n");

  add_hand (record, 1, 2, LOW);
  g_assert_cmpstr (next_hand (record), ==, "1 v 3");
  g_assert_cmpint (error_after (record, "deal dealer 1\nhand 2 " LOW).code, ==,
                   GIN_PARSE_ERROR_WRONG_SEATS);
  add_void_hand (record, 3, 1);
  g_assert_cmpstr (next_hand (record), ==, "1 v 3");
  add_hand (record, 3, 1, LOSING);
  g_assert_cmpstr (totals (record), ==, "48 0 67");
  g_assert_cmpstr (next_hand (record), ==, "3 v 2");
  add_hand (record, 3, 2, LOSING);
  g_assert_cmpint (table_of (record).score.winner, ==, 2);
  /* No shutout, since one of the losers scored. */
  g_assert_cmpstr (finals (record), ==, "73 0 284");
}

static void
test_the_newcomer_deals_for_the_loser (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\nplayers 3\noption next-dealer loser\n");

  add_hand (record, 1, 2, LOW);
  g_assert_cmpstr (next_hand (record), ==, "3 v 1");
}

static void
test_partners (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\nplayers 4\noption bonuses on\n");

  add_hand (record, 1, 2, LOSING);
  g_assert_cmpstr (figures (table_of (record).result.points, 4), ==, "67 0 67 0");
  g_assert_cmpstr (totals (record), ==, "0 0 0 0");
  g_assert_cmpstr (next_hand (record), ==, "4 v 3");
  add_hand (record, 4, 3, LOW);
  g_assert_cmpstr (totals (record), ==, "19 0 19 0");

  /* Opponents swap, and a void hand is not played again. */
  g_assert_cmpint (error_after (record, "deal dealer 1\nhand 1 " WINNING "\nhand 2 " LOW).code, ==,
                   GIN_PARSE_ERROR_WRONG_SEATS);
  add_void_hand (record, 1, 4);
  g_assert_cmpstr (next_hand (record), ==, "2 v 3");
  add_hand (record, 3, 2, LOSING);
  g_assert_cmpstr (totals (record), ==, "86 0 86 0");

  /* A tied round scores nothing, though its first hand alone would have passed 125. */
  add_hand (record, 3, 4, LOW);
  g_assert_cmpint (table_of (record).score.winner, ==, GIN_NO_SEAT);
  add_hand (record, 2, 1, LOW);
  g_assert_cmpstr (totals (record), ==, "86 0 86 0");

  add_hand (record, 3, 2, LOW);
  add_hand (record, 1, 4, LOW);
  g_assert_cmpint (table_of (record).score.winner, ==, 0);
  /* (182 + three boxes + 100) x 2. */
  g_assert_cmpstr (finals (record), ==, "714 0 714 0");
}

static void
test_targets (void)
{
#define HEADING(lines)                                                                             \
  gin_test_view (lines GIN_TEST_DEAL (LOSING, "8H"), 0).table.rules.options[GIN_OPTION_TARGET]
  g_assert_cmpint (HEADING ("game gin\nplayers 4\n"), ==, 125);
  g_assert_cmpint (HEADING ("game gin\noption target 100\nplayers 4\n"), ==, 100);
  g_assert_cmpint (HEADING ("game oklahoma\nplayers 4\n"), ==, 150);
  g_assert_cmpint (HEADING ("game straight\nplayers 3\n"), ==, 100);
}

static void
test_headings_that_do_not_fit (void)
{
  g_autoptr (GString) record = g_string_new ("game gin\n");

  g_assert_cmpint (error_after (record, "option hollywood on\nplayers 3\n").line, ==, 3);
  g_assert_cmpint (error_after (record, "players 3\noption hollywood on\n").code, ==,
                   GIN_PARSE_ERROR_OPTION_MISFIT);
  g_assert_cmpint (error_after (record, "option one-meld on\n").code, ==,
                   GIN_PARSE_ERROR_OPTION_MISFIT);
  g_assert_cmpint (error_after (record, "players 4\nscore 10 20 30 20\n").code, ==,
                   GIN_PARSE_ERROR_PARTNERS_DIFFER);
  g_assert_cmpint (error_after (record, "score 10 20\nplayers 3\n").code, ==,
                   GIN_PARSE_ERROR_PLAYERS_AFTER_SCORE);
  g_assert_cmpint (
      error_after (record, "players 4\ndeal dealer 1\nhand 1 " WINNING "\nhand 3 " LOW).code, ==,
      GIN_PARSE_ERROR_WRONG_SEATS);
  g_assert_cmpint (
      error_after (record, "players 3\ndeal dealer 1\nhand 1 " WINNING "\nupcard 8H").code, ==,
      GIN_PARSE_ERROR_MISSING_HAND);
}

static void
test_the_leader_wins_when_someone_resigns (void)
{
#define RESIGNED(heading, seat)                                                                    \
  gin_test_view (heading GIN_TEST_DEAL (LOSING, "8H") seat " resign\n", 0).table.score.winner
  g_assert_cmpint (RESIGNED ("game gin\nplayers 3\nscore 90 10 20\n", "1"), ==, 2);
  g_assert_cmpint (RESIGNED ("game gin\nplayers 3\nscore 90 10 20\n", "3"), ==, 0);
  g_assert_cmpint (RESIGNED ("game gin\nplayers 4\nscore 90 10\n", "3"), ==, 1);
  g_assert_cmpint (RESIGNED ("game gin\nplayers 4\nscore 90 10\n", "2"), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/score/hollywood", test_hollywood);
  g_test_add_func ("/score/hollywood-plays-all-three-games", test_hollywood_plays_all_three_games);
  g_test_add_func ("/score/three-players", test_three_players);
  g_test_add_func ("/score/the-newcomer-deals-for-the-loser",
                   test_the_newcomer_deals_for_the_loser);
  g_test_add_func ("/score/partners", test_partners);
  g_test_add_func ("/score/targets", test_targets);
  g_test_add_func ("/score/headings-that-do-not-fit", test_headings_that_do_not_fit);
  g_test_add_func ("/score/the-leader-wins-when-someone-resigns",
                   test_the_leader_wins_when_someone_resigns);
  return g_test_run ();
}
