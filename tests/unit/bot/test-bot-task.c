#include "bot/tasks/gin-bot-task.h"
#include "support/gin-test.h"
#include "util/gin-clock.h"

#define GIN_IN_HAND "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "8H") "1 take\n"

static const GinBotTask bot_task = { GIN_LEVEL_MEDIUM, 1 };

static void
keep_move (gpointer text, const GinMove *move)
{
  g_assert_true (g_main_context_is_owner (g_main_context_get_thread_default ()));
  *(const char **) text = gin_test_move_text (move);
}

static void
test_it_thinks_on_a_copy_and_waits (void)
{
  GinView view = gin_test_view (GIN_IN_HAND, 0);
  const gint64 start = g_get_monotonic_time ();
  const char *move = NULL;
  GSource *task = gin_bot_task_start (&bot_task, &view, 50, keep_move, &move);

  view = gin_test_view (GIN_TEST_START, 0);
  g_assert_null (move);
  gin_test_wait_until (move != NULL);
  gin_assert_contains (move, "knock KD");
  g_assert_cmpint (g_get_monotonic_time () - start, >=, 50 * G_TIME_SPAN_MILLISECOND);
  gin_timer_stop (&task);
}

/* Dropped before, during and after the thinking. */
static void
test_a_dropped_task_is_never_heard (void)
{
  const GinView view = gin_test_view (GIN_IN_HAND, 0);
  const char *dropped = NULL;
  const char *kept = NULL;
  GSource *task = NULL;

  for (gulong i = 0; i < 200; i++)
    {
      task = gin_bot_task_start (&bot_task, &view, 0, keep_move, &dropped);
      g_usleep (i);
      gin_timer_stop (&task);
    }
  task = gin_bot_task_start (&bot_task, &view, 20, keep_move, &kept);
  gin_test_wait_until (kept != NULL);
  g_assert_null (dropped);
  gin_timer_stop (&task);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bot-task/on-a-copy-and-waits", test_it_thinks_on_a_copy_and_waits);
  g_test_add_func ("/bot-task/dropped-is-never-heard", test_a_dropped_task_is_never_heard);
  return g_test_run ();
}
