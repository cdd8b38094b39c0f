/* Skill and luck in the window: with the result, in the replay and the statistics, and the puzzles.
 */

#include "model/history/gin-daily-results.h"
#include "store/gin-mistake-schedule.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-table.h"
#include "support/gin-test.h"
#include "ui/history/gin-timeline-marks.h"
#include "ui/widgets/gin-model-view.h"

#define HAS_GIN "game gin\noption target 1\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n"
#define MISSES_GIN HAS_GIN "1 discard 9C\n2 draw\n2 discard KC\n"

static void
wait_for_focus (const char *text)
{
  gin_test_wait_until (gin_test_find (text) != NULL && gtk_widget_is_focus (gin_test_find (text)));
}

static void
test_the_figures_join_the_result_and_leave_the_focus (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, HAS_GIN);
  gin_game_play (test->game, &(GinMove){ GIN_MOVE_KNOCK, 0, gin_test_card ("KD") });
  gin_test_wait_for ("Skill and luck.");
  gin_assert_focus (test, "You go gin!");
  gin_test_press (test, "End Up Up");
  gin_assert_focus (test, "The cards gave you");
}

static guint
count_cards_with_class (GinTestWindow *test, const char *css_class)
{
  g_autoptr (GPtrArray) widgets = gin_test_find_all (gin_test_front (test), GTK_TYPE_WIDGET);
  guint count = 0;

  for (guint i = 0; i < widgets->len; i++)
    count += gtk_widget_has_css_class (widgets->pdata[i], css_class) ? 1 : 0;

  return count;
}

static void
test_the_replay_goes_to_a_mistake (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, MISSES_GIN "1 resign\n");
  gtk_widget_activate_action (GTK_WIDGET (test->window), "win.replay", NULL);
  gin_test_wait_for ("_Play This Deal Again");
  gin_test_wait_until (
      gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (gin_test_front (test)))));

  g_autoptr (GPtrArray) marks = gin_test_find_all (gin_test_front (test), GIN_TYPE_TIMELINE_MARKS);
  GinReplay *replay =
      gin_model_view_get_model (gtk_widget_get_ancestor (marks->pdata[0], GIN_TYPE_MODEL_VIEW));

  gin_test_wait_until (gin_replay_get_moments (replay)->len > 0);
  gin_test_press (test, "shift+Right");
  gin_test_wait_until (count_cards_with_class (test, "advised") == 1);
  g_assert_cmpuint (count_cards_with_class (test, "selected"), ==, 1);
  gin_assert_contains (gin_replay_get_news (replay), "You could have gone gin.");
  gin_test_press (test, "Right");
  gin_test_wait_until (count_cards_with_class (test, "advised") == 0);
}

static void
test_progress_appears_by_itself (GinTestWindow *test, gconstpointer data)
{
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_store (test->services->match_store, gin_test_save (GIN_VARIANT_GIN, 1));
  gin_test_press (test, "ctrl+t");
  gin_test_wait_for ("Your standard: ");
  gin_test_wait_for ("Discarding: ");
}

static void
test_a_puzzle_by_keys_and_one_by_mouse (GinTestWindow *test, gconstpointer data)
{
  GinMatchStore *store = test->services->match_store;
  g_autofree char *note =
      g_strconcat (gin_day_format (gin_daily_results_today ()).text, "yyyyy", NULL);

  for (int number = 1; number <= 2; number++)
    {
      g_auto (GinSave) save = gin_test_save_record (MISSES_GIN "1 resign\n", number);

      gin_match_store_put (store, &save);
      gin_mistake_schedule_add (store, &(GinMistakeId){ save.info.id, 2 });
    }
  gin_match_store_set_note (store, "puzzles-gin", note);
  gin_test_window_play (test, GIN_TEST_START);
  gin_test_press (test, "ctrl+p");
  wait_for_focus ("From your match of");
  gin_test_press (test, "Return");
  wait_for_focus ("Go gin, discarding the king of diamonds.");
  gin_test_press (test, "Return");
  wait_for_focus ("Right! Go gin");
  gin_test_press (test, "Return Return");
  wait_for_focus ("From your match of");

  gin_test_click (test, "Discard the 9 of diamonds.");
  wait_for_focus ("That loses about");
  gin_test_click (test, "_Next Puzzle");
  wait_for_focus ("You got 5 of today’s 5 right.");
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/analysis/result", test_the_figures_join_the_result_and_leave_the_focus);
  gin_test_window_add ("/analysis/replay", test_the_replay_goes_to_a_mistake);
  gin_test_window_add ("/analysis/progress", test_progress_appears_by_itself);
  gin_test_window_add ("/analysis/puzzles", test_a_puzzle_by_keys_and_one_by_mouse);

  return g_test_run ();
}
