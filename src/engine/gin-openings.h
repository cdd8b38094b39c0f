/* Where cards could be melded or laid off in a game of the rummy family, in a form that is quick to
 * ask. Unless runs go round the corner, a high ace has a place of its own here, above its king. */
#pragma once

#include "engine/gin-meld.h"
#include "engine/gin-rules.h"

typedef struct
{
  GinCards runs;     /* the table's that have no joker */
  GinCards set_fits; /* the cards that a set has room for */

  /* The places next to each run, and the places next to those. */
  GinCards above;
  GinCards below;
  GinCards far_above;
  GinCards far_below;

  GinAces aces;
  bool has_joker; /* in a run */
} GinOpenings;

GinOpenings gin_openings_of (const GinRules *rules, const GinMelds *melds);

/* The cards of @hand that could each reach the table this turn, though perhaps not together. */
GinCards gin_openings_playable (const GinOpenings *openings, GinCards hand);

/* Those of the held @places that could be in a run, with the help of so many @jokers. */
GinCards gin_openings_runnable (const GinOpenings *openings, GinCards places, int jokers);

/* The places next to @places. */
GinCards gin_openings_step_up (const GinOpenings *openings, GinCards places);
GinCards gin_openings_step_down (const GinOpenings *openings, GinCards places);
