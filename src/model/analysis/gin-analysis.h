/* How well each seat played, and how lucky it was, in a hand or a whole match that is over. */
#pragma once

#include "engine/gin-record.h"
#include "model/analysis/gin-decision.h"

#include <gio/gio.h>

enum
{
  GIN_EVERY_HAND = 0,
  GIN_MISTAKES_IN_REVIEW = 5,
  /* It changes with the expert and with the method, and stored analyses are then made again. */
  GIN_ANALYSIS_VERSION = 1
};

/* A deal or a draw, and the points that it gave the analysed seat. */
typedef struct
{
  guint step;
  float points;
} GinSwing;

typedef struct
{
  GinSkill skills[GIN_MAX_SEATS];
  double
      luck[GIN_MAX_SEATS]; /* in points of the lead over the others; partners have their side's */
} GinFigures;

typedef struct
{
  GinFigures figures;
  GArray *mistakes; /* of GinDecision, by the analysed seat */
  GArray *swings;   /* of GinSwing. Both have the largest first */
} GinAnalysis;

void gin_figures_add (GinFigures *sum, const GinFigures *part);

/* It takes about as long as playing the @hand, or GIN_EVERY_HAND, twenty times. Any thread may do
 * it. */
GinAnalysis *gin_analysis_new (const GinRecord *record, GinSeat seat, int hand,
                               GCancellable *cancellable);
void gin_analysis_free (GinAnalysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinAnalysis, gin_analysis_free)

/* Does that on another thread, with a copy of @record. At a @priority of G_PRIORITY_LOW, the thread
 * gets only the time that nothing else wants. */
void gin_analysis_start (const GinRecord *record, GinSeat seat, int hand, int priority,
                         GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);

/* NULL if it was cancelled. */
GinAnalysis *gin_analysis_finish (GAsyncResult *result);
