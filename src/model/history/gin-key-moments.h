/* The points of a finished match that are worth going back to: its largest mistakes and swings of
 * luck, in the order of play. */
#pragma once

#include "model/analysis/gin-analysis.h"

typedef enum
{
  GIN_MOMENT_MISTAKE,
  GIN_MOMENT_GOOD_LUCK,
  GIN_MOMENT_BAD_LUCK
} GinMomentKind;

typedef struct
{
  /* The step after which it is seen: the lucky one itself, or the last before a mistake. */
  int position;
  GinMomentKind kind;
  const GinDecision *mistake; /* one of these two is NULL */
  const GinSwing *swing;
} GinKeyMoment;

/* An array of GinKeyMoment, which points into @analysis. */
GArray *gin_key_moments_find (const GinAnalysis *analysis);
