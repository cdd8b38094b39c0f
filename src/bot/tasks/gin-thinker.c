#include "bot/tasks/gin-thinker.h"

typedef struct
{
  GSource source;
  GMainContext *context; /* held until the move is chosen, since its owner may quit before that */
  GinThinker thinker;
  GinView view;
  gint64 due;
  GinMove move;
  GinMoveFunc done;
  gpointer data;
} Thought;

static void
think (gpointer data, gpointer unused)
{
  Thought *thought = data;
  GMainContext *context = g_steal_pointer (&thought->context);
  const GinThinker *thinker = &thought->thinker;

  if (!g_source_is_destroyed (&thought->source))
    {
      thought->move = thinker->daily
                          ? gin_bot_choose_daily (&thought->view)
                          : gin_bot_choose (thinker->level, &thought->view, thinker->seed);
      g_source_set_ready_time (&thought->source, thought->due);
    }
  g_source_unref (&thought->source);
  g_main_context_unref (context);
}

static gboolean
deliver (GSource *source, GSourceFunc callback, gpointer unused)
{
  const Thought *thought = (Thought *) source;

  thought->done (thought->data, &thought->move);
  return G_SOURCE_REMOVE;
}

/* Not GIO's pool, where a server full of bots would hold up name look-ups and files. */
static gpointer
new_pool (gpointer unused)
{
  return g_thread_pool_new (think, NULL, (int) g_get_num_processors (), FALSE, NULL);
}

GSource *
gin_thinker_start (const GinThinker *thinker, const GinView *view, guint pause_ms, GinMoveFunc done,
                   gpointer data)
{
  static GSourceFuncs functions = { .dispatch = deliver };
  static GOnce pool = G_ONCE_INIT;
  GSource *source = g_source_new (&functions, sizeof (Thought));
  Thought *thought = (Thought *) source;

  thought->context = g_main_context_ref_thread_default ();
  thought->thinker = *thinker;
  thought->view = *view;
  thought->due = g_get_monotonic_time () + pause_ms * G_TIME_SPAN_MILLISECOND;
  thought->done = done;
  thought->data = data;
  g_source_attach (source, thought->context);
  g_thread_pool_push (g_once (&pool, new_pool, NULL), g_source_ref (source), NULL);
  return source;
}
