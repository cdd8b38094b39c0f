/* Stored tables while this process's clocks jump. */
#include "server/tables/gin-table-store.h"
#include "support/gin-test-saves.h"
#include "util/gin-clock.h"

#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#define CODE "BHBBPP79NP7F"

enum
{
  DAY = 24 * 60 * 60
};

static int real_offset;
static int monotonic_offset;

/* These two take the place of the C library's, for GLib and SQLite too. */
int
clock_gettime (clockid_t clock, struct timespec *time) /* NOLINT(readability-inconsistent-*) */
{
  const int status = (int) syscall (SYS_clock_gettime, clock, time);

  time->tv_sec += g_atomic_int_get (clock == CLOCK_REALTIME ? &real_offset : &monotonic_offset);
  return status;
}

int
/* NOLINTNEXTLINE(readability-inconsistent-*) */
gettimeofday (struct timeval *restrict time, void *restrict zone)
{
  struct timespec now;

  clock_gettime (CLOCK_REALTIME, &now);
  *time = (struct timeval){ now.tv_sec, now.tv_nsec / 1000 };
  return 0;
}

static GinTableStore *
open_table_store (void)
{
  return gin_table_store_open (gin_test_folder (), "tables.db", NULL);
}

static void
store_table (GinTableStore *table_store, int keep_seconds)
{
  g_autoptr (GArray) rows = gin_table_store_rows_new ();
  g_autoptr (GAsyncResult) result = NULL;
  const GinTableStoreRow row = { 1, g_strdup ("{}") };

  g_array_append_val (rows, row);
  gin_table_store_append_async (table_store, CODE, rows, keep_seconds, gin_test_keep_result,
                                &result);
  gin_test_wait_until (result != NULL);
}

/* Asks twice, so that the table store has had its turn to sweep. */
static int
count_days_left (GinTableStore *table_store)
{
  gint64 expiry = 0;

  for (int i = 0; i < 2; i++)
    {
      g_autoptr (GAsyncResult) result = NULL;

      gin_table_store_load_async (table_store, CODE, gin_test_keep_result, &result);
      gin_test_wait_until (result != NULL);
      expiry = gin_table_store_get_expiry (result);
    }
  return expiry != 0 ? (int) ((expiry - gin_table_store_get_time (table_store) + DAY / 2) / DAY)
                     : -1;
}

static void
test_no_jump_erases_a_table (void)
{
  static const int days[] = { 40, 0, 4000, -60, 0 };
  const gint64 today = gin_clock_now () / DAY;

  g_atomic_int_set (&real_offset, -60 * DAY);

  GinTableStore *table_store = open_table_store ();

  g_assert_cmpint (gin_clock_now () / DAY, <, today - 58);
  store_table (table_store, 30 * DAY);
  for (size_t i = 0; i < G_N_ELEMENTS (days); i++)
    {
      g_atomic_int_set (&real_offset, days[i] * DAY);
      g_atomic_int_add (&monotonic_offset, 40 * DAY);
      g_assert_cmpint (count_days_left (table_store), ==, 30);
      gin_table_store_free (table_store);
      table_store = open_table_store ();
      g_assert_cmpint (count_days_left (table_store), ==, 30);
    }
  gin_table_store_free (table_store);
}

static void
test_running_time_adds_up_across_restarts (void)
{
  GinTableStore *table_store = open_table_store ();

  store_table (table_store, 250);
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (count_days_left (table_store), ==, 0);
      g_atomic_int_add (&monotonic_offset, 100);
      gin_table_store_free (table_store);
      table_store = open_table_store ();
    }
  g_assert_cmpint (count_days_left (table_store), ==, -1);
  gin_table_store_free (table_store);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clock/no-jump-erases-a-table", test_no_jump_erases_a_table);
  g_test_add_func ("/clock/running-time-adds-up-across-restarts",
                   test_running_time_adds_up_across_restarts);
  return g_test_run ();
}
