#include "model/history/gin-history-analyser.h"

#include "model/analysis/gin-analysis.h"
#include "store/gin-mistake-schedule.h"
#include "store/gin-progress.h"
#include "util/gin-signal.h"

enum
{
  /* The app has started by then, or a match's result is on the screen. */
  DELAY_MS = 1000,
  MISTAKES_TO_PRACTISE = 3
};

struct _GinHistoryAnalyser
{
  GObject parent_instance;

  GinMatchStore *store;
  GCancellable *cancellable;
  guint timer;
  bool is_busy;
  GinSaveInfo info; /* of the match being analysed */
};

G_DEFINE_FINAL_TYPE (GinHistoryAnalyser, gin_history_analyser, G_TYPE_OBJECT)

static guint analysed_signal;

static void analyse_next (gpointer data);

static void
schedule (GinHistoryAnalyser *self, guint milliseconds)
{
  if (self->timer == 0 && !self->is_busy)
    self->timer = g_timeout_add_once (milliseconds, analyse_next, self);
}

/* If the store cannot be written, the same match would come up for ever, so the work stops. */
static void
keep (GinHistoryAnalyser *self, const GinSkill *skill, double luck)
{
  if (!gin_progress_put (self->store, &self->info, GIN_ANALYSIS_VERSION, skill, luck))
    return;

  schedule (self, 0);
  g_signal_emit (self, analysed_signal, 0);
}

static void
on_analysed (GObject *object, GAsyncResult *result, gpointer data)
{
  g_autoptr (GinAnalysis) analysis = gin_analysis_finish (result);
  GinHistoryAnalyser *self = data;

  if (analysis == NULL)
    return;

  self->is_busy = false;
  for (guint i = 0; i < MIN (analysis->mistakes->len, MISTAKES_TO_PRACTISE); i++)
    gin_mistake_schedule_add (
        self->store,
        &(GinMistakeId){ self->info.id, g_array_index (analysis->mistakes, GinDecision, i).step });
  keep (self, &analysis->figures.skills[self->info.seat], analysis->figures.luck[self->info.seat]);
}

static void
analyse_next (gpointer data)
{
  GinHistoryAnalyser *self = data;
  g_auto (GinSave) save = { 0 };

  self->timer = 0;
  if (!gin_progress_find_unanalysed (self->store, GIN_ANALYSIS_VERSION, &self->info))
    return;

  g_autoptr (GinRecord) record = gin_match_store_get (self->store, &self->info.id, &save)
                                     ? gin_save_read_record (&save)
                                     : NULL;

  /* A damaged match has no decisions, and so counts for nothing. */
  if (record == NULL)
    {
      keep (self, &(GinSkill){ 0 }, 0);
      return;
    }

  self->info = save.info;
  self->is_busy = true;
  gin_analysis_start (record, save.info.seat, GIN_EVERY_HAND, G_PRIORITY_LOW, self->cancellable,
                      on_analysed, self);
}

static void
on_matches_changed (GinHistoryAnalyser *self)
{
  schedule (self, DELAY_MS);
}

static void
finalize (GObject *object)
{
  GinHistoryAnalyser *self = GIN_HISTORY_ANALYSER (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_object_unref (self->store);
  G_OBJECT_CLASS (gin_history_analyser_parent_class)->finalize (object);
}

static void
gin_history_analyser_class_init (GinHistoryAnalyserClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = finalize;
  analysed_signal = GIN_SIGNAL (klass, "analysed", 0);
}

static void
gin_history_analyser_init (GinHistoryAnalyser *self)
{
  self->cancellable = g_cancellable_new ();
}

GinHistoryAnalyser *
gin_history_analyser_new (GinMatchStore *store)
{
  g_return_val_if_fail (GIN_IS_MATCH_STORE (store), NULL);

  GinHistoryAnalyser *self = g_object_new (GIN_TYPE_HISTORY_ANALYSER, NULL);

  self->store = g_object_ref (store);
  g_signal_connect_object (store, "finished", G_CALLBACK (on_matches_changed), self,
                           G_CONNECT_SWAPPED);
  on_matches_changed (self);

  return self;
}
