/* What is on the screen after only the changes were painted is what painting it all gives. */
#include "support/gin-test-table.h"

enum
{
  MOVES = 12,
  /* Smoothed edges may round differently in a smaller area. */
  TOLERANCE = 4,
};

/* One byte for each pixel. */
static GBytes *
read_screen (void)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "import", "-silent", "-window",
                        "root", "-depth", "8", "gray:-", NULL);
  GBytes *pixels = NULL;

  g_assert_true (g_subprocess_communicate (process, NULL, NULL, &pixels, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return pixels;
}

static void
show_all (GtkWidget *window)
{
  for (int frame = 0; frame < 3; frame++)
    gin_test_paint (window);
  gdk_display_sync (gtk_widget_get_display (window));
}

static int
count_stray_pixels (GtkWidget *window)
{
  GtkWidget *content = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));

  show_all (window);

  g_autoptr (GBytes) changes = read_screen ();

  gtk_widget_set_opacity (content, 0);
  show_all (window);
  gtk_widget_set_opacity (content, 1);
  show_all (window);

  g_autoptr (GBytes) whole = read_screen ();
  const guint8 *a = g_bytes_get_data (changes, NULL);
  const guint8 *b = g_bytes_get_data (whole, NULL);
  int count = 0;

  g_assert_cmpuint (g_bytes_get_size (whole), >, 0);
  g_assert_cmpuint (g_bytes_get_size (changes), ==, g_bytes_get_size (whole));
  for (gsize i = 0; i < g_bytes_get_size (whole); i++)
    count += abs (a[i] - b[i]) > TOLERANCE;
  return count;
}

static void
test_no_old_text_is_left (GinTestWindow *test, gconstpointer data)
{
  int stray = 0;

  gin_test_window_play (test, GIN_TEST_START);
  gin_test_start_match (test, GIN_VARIANT_GIN, 2, 1);
  for (int move = 0; move < MOVES; move++)
    {
      gin_test_wait_until (gin_test_awaits_player (test->game));
      stray += count_stray_pixels (GTK_WIDGET (test->window));
      gin_test_move_as_bot (test->game);
    }
  g_assert_cmpint (stray, ==, 0);
}

int
main (int argc, char **argv)
{
  gin_test_table_init (&argc, &argv);
  gin_test_window_add ("/repainting/no-old-text-is-left", test_no_old_text_is_left);
  return g_test_run ();
}
