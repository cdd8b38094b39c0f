/* The ways to play the rest of a turn that are worth weighing, up to any card from the stock. */
#pragma once

#include "engine/gin-view.h"

typedef enum
{
  GIN_PLAN_DRAW,
  GIN_PLAN_PASS,
  GIN_PLAN_DISCARD,
  GIN_PLAN_FINISH, /* knock, or go out */
  GIN_N_PLAN_KINDS
} GinPlanKind;

typedef struct
{
  GinPlanKind kind;
  GinCard take;    /* from the pile, with all above it; or GIN_NO_CARD */
  GinCard discard; /* or GIN_NO_CARD */
  GinCards taken;
  GinCards laid;  /* melded or laid off */
  GinCards kept;  /* in the hand afterwards */
  GinCards loose; /* the part of that which is in no meld */
} GinPlan;

enum
{
  GIN_MAX_PLANS = 128
};

typedef struct
{
  int count;
  GinPlan plans[GIN_MAX_PLANS];
} GinPlans;

/* Lists at least one plan for the view's seat, which must be the one to move. */
void gin_plans_find (GinPlans *plans, const GinView *view);

/* The plan that is just this legal draw, pass, discard or knock. */
GinPlan gin_plan_of_move (const GinView *view, const GinMove *move);

/* The discard that leaves the lowest deadwood. On the last turn it stands for them all. */
GinPlan gin_plan_plain_discard (const GinView *view);

/* The next legal move of a plan made for this view, or for one earlier in the same turn. */
GinMove gin_plan_next_move (const GinPlan *plan, const GinView *view);

/* @view after its own take, meld or layoff. */
GinView gin_view_after (const GinView *view, const GinMove *move);
