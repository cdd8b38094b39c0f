#include "bot/tasks/gin-bot-task.h"

typedef struct
{
  GSource source;
  GMainContext *context; /* held until the move is chosen, since its owner may quit before that */
  GinBotTask bot_task;
  GinView view;
  gint64 due;
  GinMove move;
  GinMoveFunc done;
  gpointer data;
} BotSource;

static void
think (gpointer data, gpointer unused)
{
  BotSource *job = data;
  GMainContext *context = g_steal_pointer (&job->context);
  const GinBotTask *bot_task = &job->bot_task;

  if (!g_source_is_destroyed (&job->source))
    {
      job->move = bot_task->daily ? gin_bot_choose_daily (&job->view)
                                  : gin_bot_choose (bot_task->level, &job->view, bot_task->seed);
      g_source_set_ready_time (&job->source, job->due);
    }
  g_source_unref (&job->source);
  g_main_context_unref (context);
}

static gboolean
deliver (GSource *source, GSourceFunc callback, gpointer unused)
{
  const BotSource *job = (BotSource *) source;

  job->done (job->data, &job->move);
  return G_SOURCE_REMOVE;
}

/* Not GIO's pool, where a server full of bots would hold up name look-ups and files. */
static gpointer
new_pool (gpointer unused)
{
  return g_thread_pool_new (think, NULL, (int) g_get_num_processors (), FALSE, NULL);
}

GSource *
gin_bot_task_start (const GinBotTask *bot_task, const GinView *view, guint pause_ms,
                    GinMoveFunc done, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = deliver };
  static GOnce pool = G_ONCE_INIT;
  GSource *source = g_source_new (&functions, sizeof (BotSource));
  BotSource *job = (BotSource *) source;

  job->context = g_main_context_ref_thread_default ();
  job->bot_task = *bot_task;
  job->view = *view;
  job->due = g_get_monotonic_time () + pause_ms * G_TIME_SPAN_MILLISECOND;
  job->done = done;
  job->data = data;
  g_source_attach (source, job->context);
  g_thread_pool_push (g_once (&pool, new_pool, NULL), g_source_ref (source), NULL);
  return source;
}
