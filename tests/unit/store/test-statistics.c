#include "model/history/gin-statistics-text.h"
#include "store/gin-match-editions.h"
#include "support/gin-test-saves.h"

#define RIVAL "AC 2C 3C 4D 5D 6D TC JC QC AH"

static const char *
text_of (GPtrArray *rows)
{
  g_autofree char *text = gin_rows_join (rows);

  g_ptr_array_unref (rows);
  return gin_test_keep (text);
}

static const char *
words_for (GinMatchStore *match_store, GinVariantId game, const char *level)
{
  const GinStatistics figures = gin_statistics_read (match_store, game, level);

  return text_of (gin_statistics_rows (&figures, gin_variant_get (game)));
}

/* W for a win, L for a loss and anything else for a match that was left. Stored out of order. */
static void
store_results (GinMatchStore *match_store, const char *results)
{
  for (int i = (int) strlen (results) - 1; i >= 0; i--)
    gin_test_store (match_store,
                    gin_test_save_record (results[i] == 'W'   ? GIN_TEST_WIN
                                          : results[i] == 'L' ? GIN_TEST_LOSS
                                                              : GIN_TEST_START "1 leave\n",
                                          i));
}

static void
test_streaks (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");

  gin_assert_contains (words_for (match_store, GIN_VARIANT_GIN, NULL), "No finished matches yet.");
  store_results (match_store, "WLWW-WLWL-L");
  gin_assert_contains (words_for (match_store, GIN_VARIANT_GIN, NULL),
                       "You won 5 of 9 matches. Matches won: 5 of 9 (56%). Matches with undo or "
                       "hints: 0. Current streak: 2 losses. Best "
                       "streak: 3 wins.");
}

static void
test_form_is_the_latest_matches (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");

  store_results (match_store, "WWWWWWLLLLLLLLLLLLLLLLLL-W");

  const GinStatistics figures = gin_statistics_read (match_store, GIN_VARIANT_GIN, NULL);

  g_assert_cmpint (figures.form_length, ==, GIN_MAX_RECENT_MATCHES);
  g_assert_cmpint (figures.form[0].verdict, ==, GIN_WON);
  g_assert_cmpint (figures.form[1].verdict, ==, GIN_LOST);
  gin_assert_contains (text_of (gin_recent_matches_rows (&figures)),
                       "You won 2 of the last 20 matches. The latest is listed first. 29 May 2026: "
                       "Won, 0 to 0. 29 May 2026: Lost, 0 to 0.");
}

/* Seat 1 knocks with 2 against 1 and is undercut, and then makes gin against 1. */
static void
test_hands_from_either_side (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");
  g_autoptr (GinRecord) record =
      gin_test_record ("game gin\noption gin-bonus 25\noption undercut-bonus 20\n" GIN_TEST_DEAL (
          RIVAL, "2S") "1 take\n1 knock KD\n"
                       "deal dealer 1\n" GIN_TEST_HAND_1 "hand 2 " RIVAL "\nupcard 8H\n"
                       "2 pass\n1 take\n1 knock KD\n2 resign\n");

  for (GinSeat seat = 0; seat < 2; seat++)
    {
      GinSave save = gin_save_begin (seat == 0 ? GIN_SAVE_BOTS : GIN_SAVE_ONLINE);

      save.info.seat = seat;
      g_strlcpy (save.info.level, seat == 0 ? "easy" : "", sizeof save.info.level);
      gin_save_set_record (&save, record, 0);
      gin_test_store (match_store, save);
    }
  gin_assert_contains (
      words_for (match_store, GIN_VARIANT_GIN, "easy"),
      "Hands won: 1 of 2 (50%). Gins: 1. Undercuts made: 0. Undercuts suffered: 1. "
      "Average points a hand: 13.0. Average points a match: 26.0.");
  gin_assert_contains (
      words_for (match_store, GIN_VARIANT_GIN, ""),
      "Hands won: 1 of 2 (50%). Gins: 0. Undercuts made: 1. Undercuts suffered: 0. "
      "Average points a hand: 10.5. Average points a match: 21.0.");
}

static void
test_what_is_counted_where (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");
  GinSave saves[6];

  for (int i = 0; i < (int) G_N_ELEMENTS (saves); i++)
    saves[i] = gin_test_save_record (i < 5 ? GIN_TEST_WIN : GIN_TEST_START, i);
  saves[0].info.assisted = true;
  saves[1].info.kind = GIN_SAVE_ONLINE;
  saves[2].info.kind = GIN_SAVE_DAILY;
  saves[3].info.practice = true;
  g_strlcpy (saves[4].info.level, "easy", sizeof saves[4].info.level);
  for (size_t i = 0; i < G_N_ELEMENTS (saves); i++)
    gin_test_store (match_store, saves[i]);
  gin_test_store (match_store, gin_test_save (GIN_VARIANT_RUMMY, 9));

  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, NULL).matches, ==, 3);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, "").matches, ==, 1);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, "easy").matches, ==, 1);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, "easy").assisted, ==, 0);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, "medium").assisted, ==, 1);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_RUMMY, NULL).matches, ==, 1);
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_OKLAHOMA, NULL).matches, ==, 0);

  g_assert_true (gin_match_editions_forget (match_store));
  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, NULL).matches, ==, 0);
  g_assert_cmpint (gin_match_store_count (match_store, GIN_MATCHES_IN_PROGRESS), ==, 1);
  g_assert_cmpint (gin_match_store_count (match_store, GIN_MATCHES_FINISHED), ==, 1);
  gin_assert_contains (gin_test_match_store_text (match_store), "|daily|");
}

static void
test_each_game_has_its_own_figures (void)
{
  g_autoptr (GinMatchStore) match_store = gin_test_match_store ("own");

  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    {
      gin_test_store (match_store, gin_test_save (game, (int) game));

      const char *words = words_for (match_store, game, "easy");

      gin_assert_contains (words, "your only match so far.");
      g_assert_cmpint (strstr (words, "Undercuts") != NULL, ==, game <= GIN_VARIANT_OKLAHOMA);
      g_assert_cmpint (strstr (words, "Gins") != NULL, ==, game <= GIN_VARIANT_STRAIGHT);
      g_assert_cmpint (strstr (words, "gone rummy") != NULL, ==, game == GIN_VARIANT_RUMMY);
    }
}

int
main (int argc, char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/streaks", test_streaks);
  g_test_add_func ("/statistics/form-is-the-latest-matches", test_form_is_the_latest_matches);
  g_test_add_func ("/statistics/hands-from-either-side", test_hands_from_either_side);
  g_test_add_func ("/statistics/what-is-counted-where", test_what_is_counted_where);
  g_test_add_func ("/statistics/each-game-has-its-own-figures", test_each_game_has_its_own_figures);
  return g_test_run ();
}
