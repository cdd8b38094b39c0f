#include "model/game/gin-live-analyser.h"

#include "model/analysis/gin-par.h"
#include "model/base/gin-row.h"

struct _GinLiveAnalyser
{
  GObject parent_instance;

  GinGame *game;
  GArray *hands;      /* of GinFigures, from the first hand on */
  GCancellable *call; /* for the next hand, while that is being analysed */
};

G_DEFINE_FINAL_TYPE (GinLiveAnalyser, gin_live_analyser, G_TYPE_OBJECT)

static void follow (GinLiveAnalyser *self);

static void
keep_hands (GinLiveAnalyser *self, guint count)
{
  g_cancellable_cancel (self->call);
  g_clear_object (&self->call);
  g_array_set_size (self->hands, MIN (self->hands->len, count));
}

static void
on_new_session (GinLiveAnalyser *self)
{
  keep_hands (self, 0);
}

static void
on_analysed (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinAnalysis) analysis = gin_analysis_finish (result);
  GinLiveAnalyser *self = data;

  if (analysis == NULL)
    return;

  g_clear_object (&self->call);
  g_array_append_val (self->hands, analysis->figures);
  follow (self);
}

static void
show (const GinLiveAnalyser *self, const GinNarrator *narrator, const GinRecord *record)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();
  GinFigures figures = { 0 };

  for (guint i = 0; i < self->hands->len; i++)
    gin_figures_add (&figures, &g_array_index (self->hands, GinFigures, i));
  if (narrator->one_hand)
    gin_rows_add (rows, GIN_ROW_PLAIN, gin_narrator_par (gin_par_of (record)));
  gin_narrator_add_figures (narrator, &figures, rows);
  gin_results_model_set_figures (gin_game_get_results (self->game), rows);
}

static void
follow (GinLiveAnalyser *self)
{
  const GinRecord *record = gin_session_get_record (gin_game_get_session (self->game));
  const GinNarrator narrator = gin_game_get_narrator (self->game);
  const GinTable *table = &narrator.view->table;
  const guint ended =
      record != NULL
          ? (guint) (record->match.table.hand_number - (record->match.table.to_move != GIN_NO_SEAT))
          : 0;

  /* An undo, or a rematch, has taken hands away. */
  if (ended < self->hands->len + (self->call != NULL))
    keep_hands (self, ended);
  if (ended == 0 || self->call != NULL)
    return;

  if (self->hands->len < ended)
    {
      self->call = g_cancellable_new ();
      gin_analysis_start (record, narrator.view->seat, (int) self->hands->len + 1,
                          G_PRIORITY_DEFAULT, self->call, on_analysed, self);
    }
  else if (table->phase == GIN_PHASE_MATCH_OVER || (narrator.one_hand && table->counted))
    show (self, &narrator, record);
}

static void
finalize (GObject *object)
{
  GinLiveAnalyser *self = GIN_LIVE_ANALYSER (object);

  keep_hands (self, 0);
  g_array_unref (self->hands);
  g_object_unref (self->game);
  G_OBJECT_CLASS (gin_live_analyser_parent_class)->finalize (object);
}

static void
gin_live_analyser_class_init (GinLiveAnalyserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
}

static void
gin_live_analyser_init (GinLiveAnalyser *self)
{
  self->hands = g_array_new (FALSE, FALSE, sizeof (GinFigures));
}

GinLiveAnalyser *
gin_live_analyser_new (GinGame *game)
{
  g_return_val_if_fail (GIN_IS_GAME (game), NULL);

  GinLiveAnalyser *self = g_object_new (GIN_TYPE_LIVE_ANALYSER, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "notify::session", G_CALLBACK (on_new_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "updated", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);

  return self;
}
