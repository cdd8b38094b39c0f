/* How long the Statistics dialog takes to open with 10,000 matches, all of the game that it shows,
 * and what syncing and deleting them cost. It needs tests/with-display. */
#include "model/history/gin-sync.h"
#include "server/gin-server.h"
#include "store/gin-match-editions.h"
#include "store/gin-statistics.h"
#include "support/gin-test-saves.h"
#include "support/gin-test-window.h"
#include "ui/history/gin-statistics-dialog.h"

#include <stdlib.h>

enum
{
  MATCHES = 10000,
  DISTINCT = 200,
  RUNS = 11,
  TARGET_MS = 100
};

static double
ms_since (gint64 start)
{
  return (double) (g_get_monotonic_time () - start) / 1000;
}

static int
compare_times (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Returns the median. */
static double
print_times (const char *what, double times[RUNS])
{
  const double first = times[0];

  qsort (times, RUNS, sizeof *times, compare_times);
  g_print ("%s: first %.1f ms, median %.1f ms, worst %.1f ms\n", what, first, times[RUNS / 2],
           times[RUNS - 1]);
  return times[RUNS / 2];
}

/* Whole matches, each stored many times under ids and times of its own. */
static void
fill (GinMatchStore *match_store)
{
  for (int i = 0; i < DISTINCT; i++)
    {
      g_auto (GinSave) save = gin_test_save (GIN_VARIANT_GIN, i);

      for (int copy = 0; copy < MATCHES / DISTINCT; copy++)
        {
          save.info.id = gin_save_begin (GIN_SAVE_BOTS).info.id;
          save.info.updated_at -= (gint64) 200 * 60 * 60;
          g_assert_true (gin_match_store_put (match_store, &save));
        }
    }
}

/* A new connection each time, so that SQLite has nothing cached. */
static double
time_figures (const char *folder)
{
  g_autoptr (GinMatchStore) match_store = gin_match_store_new (folder);
  const gint64 start = g_get_monotonic_time ();

  g_assert_cmpint (gin_statistics_read (match_store, GIN_VARIANT_GIN, NULL).matches, ==, MATCHES);
  return ms_since (start);
}

static GtkWidget *
find_dialog (void)
{
  g_autoptr (GPtrArray) widgets = gin_test_all_widgets ();

  for (guint i = 0; i < widgets->len; i++)
    if (GIN_IS_STATISTICS_DIALOG (widgets->pdata[i]))
      return widgets->pdata[i];
  return NULL;
}

static void
on_painted (GdkFrameClock *clock, gpointer painted)
{
  *(bool *) painted =
      gtk_widget_get_mapped (find_dialog ()) && gtk_widget_get_width (find_dialog ()) > 0;
}

/* From the menu's action to the end of the first frame that shows the dialog. */
static double
time_dialog (GinTestWindow *test)
{
  const gint64 start = g_get_monotonic_time ();
  bool painted = false;

  g_action_group_activate_action (G_ACTION_GROUP (test->window), "statistics", NULL);

  GdkFrameClock *clock =
      gtk_widget_get_frame_clock (GTK_WIDGET (gtk_widget_get_root (find_dialog ())));
  const gulong handler = g_signal_connect (clock, "after-paint", G_CALLBACK (on_painted), &painted);

  while (!painted)
    g_main_context_iteration (NULL, TRUE);

  const double time = ms_since (start);

  g_signal_handler_disconnect (clock, handler);
  gin_test_wait_for ("Matches won");
  gin_test_press (test, "Escape");
  gin_test_wait_until (find_dialog () == NULL);
  return time;
}

static void
time_sync (const char *what, GinSync *sync)
{
  const gint64 start = g_get_monotonic_time ();
  double longest = 0;

  while (gin_sync_is_busy (sync))
    {
      const gint64 step = g_get_monotonic_time ();

      if (!g_main_context_iteration (NULL, FALSE))
        g_usleep (100);
      longest = MAX (longest, ms_since (step));
    }
  g_print ("%s: %.0f ms, holding the main loop for %.0f ms at most (%s)\n", what, ms_since (start),
           longest, gin_sync_get_status (sync));
}

static void
time_syncs (GinMatchStore *match_store, const char *folder)
{
  g_autoptr (GinServer) server =
      gin_server_start (&(GinServerConfig){ "127.0.0.1", 0, folder, "server.db", NULL, 1 }, NULL);
  g_autoptr (GinMatchStore) other = gin_test_match_store ("other");
  g_autoptr (GinSync) first = gin_sync_new (match_store);
  g_autoptr (GinSync) second = gin_sync_new (other);

  gin_sync_create (first, &(GinAddress){ "127.0.0.1", gin_server_get_port (server) });
  time_sync ("Sending all", first);
  gin_sync_join (second, gin_sync_get_account (first));
  time_sync ("Receiving all", second);
  gin_test_store (other, gin_test_save (GIN_VARIANT_GIN, MATCHES));
  gin_sync_run (second);
  time_sync ("One more", second);
}

int
main (int argc, char **argv)
{
  GinTestWindow test;
  double times[RUNS];

  gin_test_window_init (&argc, &argv);
  gin_test_window_open (&test);
  gin_test_window_play (&test, GIN_TEST_START);

  GinMatchStore *match_store = test.services->match_store;
  const char *folder = gin_saved_seats_get_folder (test.services->saved_seats);

  fill (match_store);
  for (int i = 0; i < RUNS; i++)
    times[i] = time_figures (folder);
  print_times ("Figures from 10,000 matches", times);
  for (int i = 0; i < RUNS; i++)
    times[i] = time_dialog (&test);

  const double opening = print_times ("Dialog with 10,000 matches", times);

  time_syncs (match_store, folder);

  const gint64 start = g_get_monotonic_time ();

  g_assert_true (gin_match_editions_forget (match_store));
  g_print ("Deleting all: %.0f ms\n", ms_since (start));
  gin_test_window_close (&test);
  return opening < TARGET_MS ? EXIT_SUCCESS : EXIT_FAILURE;
}
