/* What a move and a frame of its animation cost the main thread, and whether memory grows from
 * match to match, with the sounds on. It needs tests/with-display, which paints in software. */
#include "bench-clock.h"
#include "bench-percentile.h"

#include "model/history/gin-autosave.h"
#include "support/gin-test-table.h"

#include <malloc.h>
#include <stdlib.h>

enum
{
  MOVES = 120,
  SEED = 1,
  PACE_MS = 400, /* time for each animation to end */
  TARGET_MS = 16,
  MATCHES = 100,
  /* Every cache has filled by then. */
  WARM_MATCHES = 30,
  GROWTH_KIB = 1024,
  MOVES_A_FRAME = 12,
};

typedef enum
{
  LAYOUTS, /* moves, before any painting */
  MOVES_IN_ALL,
  MOVES_WITH_WAITS, /* for the disk, the X server or a turn at the processor */
  FRAMES,
  N_SERIES
} Series;

typedef struct
{
  GinGame *game;
  GArray *times[N_SERIES];
  double worked; /* each clock at the end of the last frame */
  double occupied;
  double laid_out;
  bool has_moved;
} Stopwatch;

static gint64 idle_us;

static int
poll_and_count (GPollFD *files, guint count, int timeout)
{
  const gint64 start = g_get_monotonic_time ();
  const int ready = g_poll (files, count, timeout);

  idle_us += g_get_monotonic_time () - start;
  return ready;
}

/* A clock that stops only while the main loop is free to take input. */
static double
occupied_ms (void)
{
  return (double) (g_get_monotonic_time () - idle_us) / 1e3;
}

static void
on_updated (Stopwatch *watch)
{
  watch->has_moved = true;
}

static void
on_laid_out (Stopwatch *watch)
{
  watch->laid_out = bench_thread_ms () - watch->worked;
}

/* All that the thread has done since the last frame counts: the rules, the save, the narrator, the
 * panels, the layout and the painting. */
static void
on_painted (Stopwatch *watch)
{
  const double worked = bench_thread_ms () - watch->worked;
  const double occupied = occupied_ms () - watch->occupied;

  g_array_append_val (watch->times[watch->has_moved ? MOVES_IN_ALL : FRAMES], worked);
  if (watch->has_moved)
    {
      g_array_append_val (watch->times[LAYOUTS], watch->laid_out);
      g_array_append_val (watch->times[MOVES_WITH_WAITS], occupied);
    }
  watch->has_moved = false;
  watch->worked += worked;
  watch->occupied += occupied;
}

static gboolean
on_pause_over (gpointer data)
{
  const Stopwatch *watch = data;

  if (gin_test_awaits_player (watch->game)
      && gin_game_get_view (watch->game)->table.phase != GIN_PHASE_MATCH_OVER)
    gin_test_move_as_bot (watch->game);
  return G_SOURCE_CONTINUE;
}

/* Says whether the series meets the target. */
static bool
report (Series series, GArray *times)
{
  static const char *const names[N_SERIES] = {
    [LAYOUTS] = "moves up to painting",
    [MOVES_IN_ALL] = "moves in all",
    [MOVES_WITH_WAITS] = "moves with their waits",
    [FRAMES] = "frames",
  };

  g_print ("  %u %s: median %.1f ms, 95%% under %.1f ms, worst %.1f ms\n", times->len,
           names[series], bench_percentile (times, 50), bench_percentile (times, 95),
           bench_percentile (times, 100));
  return bench_percentile (times, 95) < TARGET_MS;
}

/* As the window starts one, so that each move is stored, but always with the same cards, and with
 * the full log of a long match. */
static void
start_stored_match (GinTestWindow *test, GinVariantId variant, int players)
{
  gin_test_start_match (test, variant, players, SEED);

  GinSession *dealt = gin_game_get_session (test->game);
  g_auto (GinSave) save =
      gin_autosave_new_save (gin_session_get_record (dealt), GIN_LEVEL_MEDIUM, false);

  save.seed = gin_seed_from_number (SEED);
  gin_match_switcher_offer_save (test->switcher, &save, GIN_SWITCH_INTERRUPTS);
  g_assert_nonnull (gin_match_switcher_get_info (test->switcher));
  gin_match_switcher_set_pace (test->switcher, PACE_MS);
  for (int i = 0; i < GIN_LOG_CAPACITY; i++)
    gin_log_add_news (gin_game_get_log (test->game),
                      "Computer draws and discards the 9 of hearts. Your turn.", NULL);
  gin_test_paint (test->window);
}

static bool
time_moves (GinTestWindow *test, GinVariantId variant, int players)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (test->window));
  bool passed = true;

  start_stored_match (test, variant, players);

  Stopwatch watch = { test->game, { NULL }, bench_thread_ms (), occupied_ms () };
  const guint timer = g_timeout_add (PACE_MS, on_pause_over, &watch);

  for (Series series = 0; series < N_SERIES; series++)
    watch.times[series] = g_array_new (FALSE, FALSE, sizeof (double));
  g_signal_connect_swapped (test->game, "updated", G_CALLBACK (on_updated), &watch);
  g_signal_connect_data (clock, "layout", G_CALLBACK (on_laid_out), &watch, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_painted), &watch);
  while (watch.times[MOVES_IN_ALL]->len < MOVES
         && gin_game_get_view (test->game)->table.phase != GIN_PHASE_MATCH_OVER)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
  g_signal_handlers_disconnect_by_data (test->game, &watch);
  g_signal_handlers_disconnect_by_data (clock, &watch);

  g_print ("%s for %d:\n", gin_variant_get (variant)->name, players);
  for (Series series = 0; series < N_SERIES; series++)
    {
      passed &= report (series, watch.times[series]);
      g_array_unref (watch.times[series]);
    }
  return passed;
}

typedef struct
{
  double used;
  double stolen; /* asked for, but kept back by a virtual machine's host */
} Ticks;

static Ticks
count_ticks (void)
{
  g_autofree char *text = NULL;
  double fields[8]; /* user, nice, system, idle, iowait, irq, softirq, steal */

  g_assert_true (g_file_get_contents ("/proc/stat", &text, NULL, NULL));

  char *rest = text + strlen ("cpu");

  for (size_t i = 0; i < G_N_ELEMENTS (fields); i++)
    fields[i] = g_ascii_strtod (rest, &rest);
  return (Ticks){ fields[0] + fields[1] + fields[2], fields[7] };
}

/* That falls on the waits, and comes in bursts, so it belongs beside each game's figures. */
static void
report_theft (Ticks before)
{
  const Ticks now = count_ticks ();
  const double stolen = now.stolen - before.stolen;

  g_print ("  The host kept back %.0f%% of the processor time asked for.\n",
           100 * stolen / (now.used - before.used + stolen));
}

/* Of every game, or of the one with that name. */
static bool
time_games (GinTestWindow *test, const char *name)
{
  static const int players[GIN_N_VARIANTS] = {
    [GIN_VARIANT_GIN] = 2,   [GIN_VARIANT_OKLAHOMA] = 2, [GIN_VARIANT_STRAIGHT] = 2,
    [GIN_VARIANT_RUMMY] = 3, [GIN_VARIANT_500_RUM] = 4,
  };
  bool passed = true;

  if (name != NULL && gin_variant_find (name) == NULL)
    {
      g_printerr ("Give “memory”, a game’s name or nothing.\n");
      return false;
    }
  g_main_context_set_poll_func (NULL, poll_and_count);
  for (GinVariantId variant = 0; variant < GIN_N_VARIANTS; variant++)
    if (name == NULL || gin_variant_find (name)->id == variant)
      {
        const Ticks before = count_ticks ();

        passed &= time_moves (test, variant, players[variant]);
        report_theft (before);
      }
  return passed;
}

static void
play_match (GinTestWindow *test, int number)
{
  const GinView *view = gin_game_get_view (test->game);

  gin_test_start_match (test, (GinVariantId) (number % GIN_N_VARIANTS), 2 + number % 3,
                        (uint64_t) number);
  for (int move = 0;; move++)
    {
      gin_test_wait_until (gin_test_awaits_player (test->game));
      if (view->table.counted || move % MOVES_A_FRAME == 0)
        gin_test_paint (test->window);
      if (view->table.phase == GIN_PHASE_MATCH_OVER)
        return;
      gin_test_move_as_bot (test->game);
    }
}

static long
resident_kib (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return strtol (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL, 10);
}

/* Always on the same position, since a long score sheet takes more than a short one. */
static bool
watch_memory (GinTestWindow *test)
{
  long warm = 0;
  long heap = 0;

  for (int match = 1; match <= MATCHES; match++)
    {
      play_match (test, match);
      if (match % 10 != 0)
        continue;
      gin_test_window_play (test, GIN_TEST_START);
      heap = (long) (mallinfo2 ().uordblks + mallinfo2 ().hblkhd) / 1024;
      warm = match <= WARM_MATCHES ? MAX (warm, heap) : warm;
      g_print ("After %d matches: heap in use %ld KiB, resident %ld KiB\n", match, heap,
               resident_kib ());
    }
  return heap - warm < GROWTH_KIB;
}

int
main (int argc, char **argv)
{
  GinTestWindow test;

  g_unsetenv ("GTK_MEDIA");
  g_unsetenv ("GST_REGISTRY_DISABLE");
  gin_test_table_init (&argc, &argv);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
  gin_test_window_open (&test);
  gin_test_window_play (&test, GIN_TEST_START);
  /* Too low to be heard, but played. */
  g_settings_set_int (test.settings, "volume", 1);

  const bool passed =
      g_strcmp0 (argv[1], "memory") == 0 ? watch_memory (&test) : time_games (&test, argv[1]);

  gin_test_window_close (&test);
  return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
