/* The summary of the last finished hand, and the score sheet. Each is a list of GinRow.
 *
 * Properties: summary, sheet, has-summary; and how that hand went for the player: won, lost,
 * undercut, triumph (a gin, a rummy or the match).  */
#pragma once

#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_RESULTS_MODEL (gin_results_model_get_type ())
G_DECLARE_FINAL_TYPE (GinResultsModel, gin_results_model, GIN, RESULTS_MODEL, GinModel)

GListModel *gin_results_model_get_summary (GinResultsModel *self);
GListModel *gin_results_model_get_sheet (GinResultsModel *self);

/* Whether no score has been written down yet. */
bool gin_results_model_is_blank (GinResultsModel *self);

void gin_results_model_clear (GinResultsModel *self);

/* Notes an event that the narrator's view has just followed. */
void gin_results_model_follow (GinResultsModel *self, const GinNarrator *narrator,
                               const GinEvent *event);

/* Words the lists again, if the events since the last call have changed them. @note, if any, ends
 * a new summary. */
void gin_results_model_update (GinResultsModel *self, const GinNarrator *narrator,
                               const char *note);

/* Adds the @rows about the whole match to each list that has none yet. */
void gin_results_model_set_figures (GinResultsModel *self, const GPtrArray *rows);
