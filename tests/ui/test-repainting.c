/* What is on the screen after only the changes were painted is what painting it all gives. */
#include "support/gin-test-table.h"

enum
{
  MOVES = 12,
  /* Smoothed edges may round differently in a smaller area. */
  TOLERANCE = 4,
};

/* Words in the header of a dump. */
enum
{
  XWD_WIDTH = 4,
  XWD_HEIGHT = 5,
  XWD_BITS_PER_PIXEL = 11,
  XWD_BYTES_PER_LINE = 12,
};

static GBytes *
read_screen (void)
{
  g_autoptr (GSubprocess) process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "xwd", "-root", "-silent", NULL);
  GBytes *dump = NULL;

  g_assert_true (g_subprocess_communicate (process, NULL, NULL, &dump, NULL, NULL));
  g_assert_true (g_subprocess_get_successful (process));
  return dump;
}

static void
show_all (GtkWidget *window)
{
  for (int frame = 0; frame < 3; frame++)
    gin_test_paint (window);
  gdk_display_sync (gtk_widget_get_display (window));
}

/* The dump's header is big-endian words, and its pixels are the end of it. */
static guint32
header_word (GBytes *dump, int index)
{
  return GUINT32_FROM_BE (((const guint32 *) g_bytes_get_data (dump, NULL))[index]);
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
  const gsize stride = header_word (whole, XWD_BYTES_PER_LINE);
  const gsize depth = header_word (whole, XWD_BITS_PER_PIXEL) / 8;
  const gsize size = stride * header_word (whole, XWD_HEIGHT);
  const gsize start = g_bytes_get_size (whole) - size;
  const guint8 *a = (const guint8 *) g_bytes_get_data (changes, NULL) + start;
  const guint8 *b = (const guint8 *) g_bytes_get_data (whole, NULL) + start;
  int count = 0;

  for (gsize line = 0; line < size; line += stride)
    for (gsize x = 0, green = line + 1; x < header_word (whole, XWD_WIDTH); x++, green += depth)
      if (abs (a[green] - b[green]) > TOLERANCE && count++ == 0)
        g_test_message ("The first stray pixel is at %zu, %zu", x, line / stride);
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
