/* The log panel, which has widgets for its older rows only while they are being read. */
#include "support/gin-test-table.h"
#include "ui/panels/gin-log-panel.h"
#include "ui/widgets/gin-item-box.h"

static GtkWidget *
find_in_log (GinTestWindow *test, GType type)
{
  g_autoptr (GPtrArray) panels = gin_test_find_all (test->window, GIN_TYPE_LOG_PANEL);
  g_autoptr (GPtrArray) found = gin_test_find_all (panels->pdata[0], type);

  return found->pdata[0];
}

static int
count_rows (GinTestWindow *test)
{
  return gin_item_box_count (GIN_ITEM_BOX (find_in_log (test, GIN_TYPE_ITEM_BOX)));
}

static bool
is_in_sight (GinTestWindow *test, const char *text)
{
  GtkWidget *view = find_in_log (test, GTK_TYPE_VIEWPORT);
  GtkWidget *row = gin_test_find (text);

  return row != NULL && gtk_widget_is_ancestor (row, view) && gin_test_is_in_sight (row);
}

/* The table repeats the latest news, so each lot ends with a line that no test looks for. */
static void
add_news (GinTestWindow *test, int first, int last)
{
  for (int number = first; number <= last; number++)
    {
      g_autofree char *text = g_strdup_printf ("News %d.", number);

      gin_log_add_news (gin_game_get_log (test->game), text, NULL);
    }
  gin_log_add_answer (gin_game_get_log (test->game), "That is all.", NULL);
}

static void
fill_log (GinTestWindow *test)
{
  gin_test_window_play (test, GIN_TEST_START);
  add_news (test, 1, GIN_LOG_CAPACITY);
  gin_test_wait_until (is_in_sight (test, "News 200."));
}

static float
height_in_window (GinTestWindow *test, const char *text)
{
  return gin_test_bounds (gin_test_find (text), test->window).origin.y;
}

static void
test_a_full_log_has_few_widgets (GinTestWindow *test, gconstpointer data)
{
  fill_log (test);
  g_assert_cmpint (count_rows (test), <, 20);
}

static void
test_a_tall_log_is_filled (GinTestWindow *test, gconstpointer data)
{
  fill_log (test);
  gin_test_resize (test, 1400, 1800);
  gin_test_wait_until (is_in_sight (test, "News 170.") && is_in_sight (test, "News 200."));
  g_assert_cmpfloat (
      gin_test_bounds (find_in_log (test, GIN_TYPE_ITEM_BOX), find_in_log (test, GTK_TYPE_VIEWPORT))
          .origin.y,
      <, 0);
}

static void
test_keys_reach_the_oldest_row (GinTestWindow *test, gconstpointer data)
{
  fill_log (test);

  const float height = height_in_window (test, "News 200.");

  gin_test_press (test, "j");
  gin_test_paint (test->window);
  gin_assert_focus (test, "That is all.");
  g_assert_cmpfloat (height_in_window (test, "News 200."), ==, height);
  gin_test_press (test, "Home");
  gin_assert_focus (test, "News 1.");
  gin_test_wait_until (is_in_sight (test, "News 1."));
}

static void
test_news_leaves_a_reader_in_place (GinTestWindow *test, gconstpointer data)
{
  fill_log (test);
  gin_test_press (test, "j Home Down Down");
  add_news (test, 201, 201);
  gin_test_wait_for ("News 201.");
  gin_assert_focus (test, "News 3.");
  g_assert_true (is_in_sight (test, "News 3."));

  gin_test_press (test, "j");
  add_news (test, 202, 202);
  gin_test_wait_until (is_in_sight (test, "News 202."));
  g_assert_cmpint (count_rows (test), <, 20);
}

static graphene_rect_t
point_at_log (GinTestWindow *test)
{
  const graphene_rect_t view =
      gin_test_bounds (find_in_log (test, GTK_TYPE_VIEWPORT), test->window);
  g_autofree char *move = g_strdup_printf ("getwindowfocus mousemove --window %%1 %d %d",
                                           (int) view.origin.x + 50, (int) view.origin.y + 20);

  gin_test_xdotool (test, move);
  return view;
}

static void
test_the_wheel_reaches_the_oldest_row (GinTestWindow *test, gconstpointer data)
{
  fill_log (test);

  const graphene_rect_t view = point_at_log (test);
  const float height = height_in_window (test, "News 199.");

  gin_test_xdotool (test, "click 4");
  gin_test_wait_until (height_in_window (test, "News 199.") != height);
  g_assert_cmpfloat (height_in_window (test, "News 199."), >, height);
  g_assert_cmpfloat (height_in_window (test, "News 199."), <, height + view.size.height);
  gin_test_xdotool (test, "click --repeat 400 --delay 1 4");
  gin_test_wait_until (is_in_sight (test, "News 1."));
}

static void
scroll_back (GinTestWindow *test)
{
  fill_log (test);
  point_at_log (test);
  gin_test_xdotool (test, "click --repeat 10 --delay 1 4");
  gin_test_wait_until (!is_in_sight (test, "News 200."));
}

static void
test_news_leaves_a_scrolled_log_in_place (GinTestWindow *test, gconstpointer data)
{
  scroll_back (test);
  gin_test_paint (test->window);

  const float height = height_in_window (test, "News 180.");

  add_news (test, 201, 202);
  gin_test_wait_for ("News 202.");
  gin_test_paint (test->window);
  g_assert_cmpfloat (height_in_window (test, "News 180."), ==, height);

  gin_test_xdotool (test, "click --repeat 40 --delay 1 5");
  gin_test_wait_until (is_in_sight (test, "News 202."));
  add_news (test, 203, 210);
  gin_test_wait_until (is_in_sight (test, "News 210."));
  g_assert_cmpint (count_rows (test), <, 20);
}

static void
test_a_new_match_shows_its_news (GinTestWindow *test, gconstpointer data)
{
  scroll_back (test);
  fill_log (test);
  g_assert_cmpint (count_rows (test), <, 20);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/log/a-full-log-has-few-widgets", test_a_full_log_has_few_widgets);
  gin_test_window_add ("/log/a-tall-log-is-filled", test_a_tall_log_is_filled);
  gin_test_window_add ("/log/keys-reach-the-oldest-row", test_keys_reach_the_oldest_row);
  gin_test_window_add ("/log/news-leaves-a-reader-in-place", test_news_leaves_a_reader_in_place);
  gin_test_window_add ("/log/the-wheel-reaches-the-oldest-row",
                       test_the_wheel_reaches_the_oldest_row);
  gin_test_window_add ("/log/news-leaves-a-scrolled-log-in-place",
                       test_news_leaves_a_scrolled_log_in_place);
  gin_test_window_add ("/log/a-new-match-shows-its-news", test_a_new_match_shows_its_news);
  return g_test_run ();
}
