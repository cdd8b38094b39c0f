/* One move beside the expert's, judged on what its player could see at the time. */
#pragma once

#include "bot/gin-skill.h"
#include "engine/gin-view.h"

typedef struct
{
  guint step;   /* how many of the record's steps came before it */
  int turn;     /* of this seat's in the hand, from 1 */
  GinView view; /* before the move */
  GinMove made;
  GinMove better;
  float cost; /* in points */
  GinDecisionKind kind;
} GinDecision;

/* Judges a legal @move. Returns false if there was no choice to make, or none that mattered. */
bool gin_decision_judge (GinDecision *decision, const GinView *view, guint step, GinMove move);

/* Whether it cost a point or more. Less than that is within the expert's own doubt. */
bool gin_decision_is_mistake (const GinDecision *decision);

/* The cost to the nearest point, which is as well as it is known. */
int gin_decision_points (const GinDecision *decision);

/* Whether the better move was on the way to ending the hand this turn with no card left over. */
bool gin_decision_missed_finish (const GinDecision *decision);
