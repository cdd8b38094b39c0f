#include "model/table/gin-results-model.h"

#include "model/base/gin-row.h"
#include "model/base/gin-words.h"
#include "model/text/gin-option-text.h"
#include "util/gin-i18n.h"

struct _GinResultsModel
{
  GinModel parent_instance;

  GPtrArray *entries; /* the sheet's rows for hands */
  bool sheet_is_stale;
  bool summary_has_figures;
  bool sheet_has_figures;
  GinView showdown; /* of a hand that has no summary yet */
};

enum
{
  SUMMARY,
  SHEET,
  HAS_SUMMARY,
  WON,
  LOST,
  UNDERCUT,
  TRIUMPH,
  N_PROPERTIES
};

G_DEFINE_FINAL_TYPE (GinResultsModel, gin_results_model, GIN_TYPE_MODEL)

static void
finalize (GObject *object)
{
  g_ptr_array_unref (GIN_RESULTS_MODEL (object)->entries);
  G_OBJECT_CLASS (gin_results_model_parent_class)->finalize (object);
}

static void
gin_results_model_class_init (GinResultsModelClass *klass)
{
  const GinProperty properties[N_PROPERTIES] = {
    [SUMMARY] = { "summary", G_TYPE_LIST_MODEL },
    [SHEET] = { "sheet", G_TYPE_LIST_MODEL },
    [HAS_SUMMARY] = { "has-summary", G_TYPE_BOOLEAN },
    [WON] = { "won", G_TYPE_BOOLEAN },
    [LOST] = { "lost", G_TYPE_BOOLEAN },
    [UNDERCUT] = { "undercut", G_TYPE_BOOLEAN },
    [TRIUMPH] = { "triumph", G_TYPE_BOOLEAN },
  };

  G_OBJECT_CLASS (klass)->finalize = finalize;
  gin_model_class_install (GIN_MODEL_CLASS (klass), properties, N_PROPERTIES);
}

static void
gin_results_model_init (GinResultsModel *self)
{
  self->entries = gin_rows_new ();
  gin_model_take_object (self, SUMMARY, g_list_store_new (GIN_TYPE_ROW));
  gin_model_take_object (self, SHEET, g_list_store_new (GIN_TYPE_ROW));
}

GListModel *
gin_results_model_get_summary (GinResultsModel *self)
{
  g_return_val_if_fail (GIN_IS_RESULTS_MODEL (self), NULL);

  return gin_model_get_object (self, SUMMARY);
}

GListModel *
gin_results_model_get_sheet (GinResultsModel *self)
{
  g_return_val_if_fail (GIN_IS_RESULTS_MODEL (self), NULL);

  return gin_model_get_object (self, SHEET);
}

bool
gin_results_model_is_blank (GinResultsModel *self)
{
  g_return_val_if_fail (GIN_IS_RESULTS_MODEL (self), false);

  return self->entries->len == 0;
}

void
gin_results_model_clear (GinResultsModel *self)
{
  g_return_if_fail (GIN_IS_RESULTS_MODEL (self));

  g_ptr_array_set_size (self->entries, 0);
  g_list_store_remove_all (gin_model_get_object (self, SUMMARY));
  gin_model_set_bool (self, HAS_SUMMARY, false);
  gin_model_set_bool (self, TRIUMPH, false);
}

void
gin_results_model_follow (GinResultsModel *self, const GinNarrator *narrator, const GinEvent *event)
{
  g_return_if_fail (GIN_IS_RESULTS_MODEL (self));

  const guint before = self->entries->len;

  gin_narrator_add_sheet_entries (narrator, event, self->entries);
  self->sheet_is_stale |= self->entries->len != before;
  if (event->type == GIN_EVENT_DEAL)
    gin_model_set_bool (self, TRIUMPH, false);
  if (event->type == GIN_EVENT_SHOWDOWN)
    self->showdown = *narrator->view;
}

static void
update_mood (GinResultsModel *self, const GinView *view)
{
  const GinTable *table = &view->table;
  const GinOutcome outcome = table->result.outcome;
  const bool won = gin_view_verdict (view) == GIN_WON;
  const bool is_over = table->phase == GIN_PHASE_MATCH_OVER;
  const bool is_perfect = outcome == GIN_OUTCOME_GIN || outcome == GIN_OUTCOME_BIG_GIN
                          || (outcome == GIN_OUTCOME_OUT && table->doubled);

  gin_model_set_bool (self, HAS_SUMMARY, true);
  gin_model_set_bool (self, WON, won);
  gin_model_set_bool (self, LOST, gin_view_verdict (view) == GIN_LOST);
  gin_model_set_bool (self, UNDERCUT, outcome == GIN_OUTCOME_UNDERCUT && !is_over);
  gin_model_set_bool (self, TRIUMPH, won && (is_over || is_perfect));
}

static void
update_summary (GinResultsModel *self, GinNarrator narrator, const char *note)
{
  g_autoptr (GPtrArray) rows = gin_rows_new ();

  narrator.view = &self->showdown;
  gin_narrator_add_summary (&narrator, rows);
  if (note != NULL)
    gin_rows_add (rows, GIN_ROW_NOTE, g_strdup (note));
  update_mood (self, &self->showdown);
  self->summary_has_figures = false;
  self->showdown.table.hand_number = 0;
  gin_list_store_replace (gin_model_get_object (self, SUMMARY), rows);
}

static void
add_house_rules (const GinRules *rules, GPtrArray *rows)
{
  g_autofree char *differences = gin_options_describe (rules);

  if (*differences != '\0')
    /* Translators: %s is a sentence for each rule that is not the standard one. */
    gin_rows_add (rows, GIN_ROW_NOTE, gin_words_format (_ ("House rules: %s"), differences));
}

void
gin_results_model_update (GinResultsModel *self, const GinNarrator *narrator, const char *note)
{
  g_return_if_fail (GIN_IS_RESULTS_MODEL (self));

  g_autoptr (GPtrArray) rows = gin_rows_new ();

  if (self->showdown.table.hand_number > 0)
    update_summary (self, *narrator, note);
  if (!self->sheet_is_stale && self->entries->len > 0
      && narrator->view->table.phase != GIN_PHASE_MATCH_OVER)
    return;
  self->sheet_is_stale = self->sheet_has_figures = false;
  gin_narrator_add_sheet (narrator, self->entries, rows);
  add_house_rules (&narrator->view->table.rules, rows);
  gin_list_store_replace (gin_model_get_object (self, SHEET), rows);
}

/* The rows that are there stay, and so does the focus. */
static void
append_once (GListStore *store, const GPtrArray *rows, bool *is_done)
{
  if (!*is_done)
    g_list_store_splice (store, g_list_model_get_n_items (G_LIST_MODEL (store)), 0, rows->pdata,
                         rows->len);
  *is_done = true;
}

void
gin_results_model_set_figures (GinResultsModel *self, const GPtrArray *rows)
{
  g_return_if_fail (GIN_IS_RESULTS_MODEL (self));

  append_once (gin_model_get_object (self, SUMMARY), rows, &self->summary_has_figures);
  append_once (gin_model_get_object (self, SHEET), rows, &self->sheet_has_figures);
}
