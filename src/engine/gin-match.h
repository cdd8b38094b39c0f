/* The whole truth about a match, hidden cards included. Only a referee holds one; everything that
 * plays, advises or draws gets a GinView. It is a plain value: copy it to keep it. */
#pragma once

#include "engine/gin-deal.h"
#include "engine/gin-table.h"

typedef struct
{
  GinTable table;
  GinCards hands[GIN_MAX_SEATS];
  GinCard stock[GIN_MAX_CARDS]; /* bottom first; the table has the count */
  GinCard face_down;            /* the card discarded to knock */
} GinMatch;

typedef enum
{
  GIN_STEP_SCORE,
  GIN_STEP_DEAL,
  GIN_STEP_MOVE
} GinStepType;

/* One input to a match. A match is its rules and its steps. */
typedef struct
{
  GinStepType type;
  union
  {
    int totals[GIN_MAX_SEATS];
    GinDeal deal; /* must place every card */
    GinMove move;
  };
} GinStep;

void gin_match_init (GinMatch *match, const GinRules *rules);

/* Takes the step and fills @events, or refuses it and changes nothing. An accepted move is
 * completed in place with its card and melds, so that it replays the same in any version. */
GinRefusal gin_match_apply (GinMatch *match, GinStep *step, GinEvents *events);

/* The card that a draw would give, during a hand. */
GinCard gin_match_next_draw (const GinMatch *match);
