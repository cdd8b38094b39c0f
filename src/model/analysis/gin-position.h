/* A match together with each seat's view of it, to be played on and valued. It is the whole truth,
 * so it is only ever of play that is over, or of cards that have been imagined. A plain value. */
#pragma once

#include "bot/gin-plan.h"
#include "engine/gin-match.h"

typedef struct
{
  GinMatch match;
  GinView views[GIN_MAX_SEATS];
} GinPosition;

void gin_position_init (GinPosition *position, const GinRules *rules);

/* Each of these takes a legal step. */
void gin_position_apply (GinPosition *position, GinStep step);
void gin_position_play (GinPosition *position, GinMove move);

/* The view of the seat that is to move. */
const GinView *gin_position_get_mover (const GinPosition *position);

/* Plays a @plan that ends the turn, or the hand. */
void gin_position_play_plan (GinPosition *position, const GinPlan *plan);
