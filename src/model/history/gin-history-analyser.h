/* Analyses the latest stored matches, one at a time and at the lowest priority, and then rests
 * until another is finished or arrives by sync. It also notes their mistakes for the puzzles.
 *
 * Signal: analysed, after each match. */
#pragma once

#include "store/gin-match-store.h"

#define GIN_TYPE_HISTORY_ANALYSER (gin_history_analyser_get_type ())
G_DECLARE_FINAL_TYPE (GinHistoryAnalyser, gin_history_analyser, GIN, HISTORY_ANALYSER, GObject)

GinHistoryAnalyser *gin_history_analyser_new (GinMatchStore *store);
