/* How far a player's decisions fell short of the expert's, over a hand or over many matches. */
#pragma once

#include "engine/gin-rules.h"

typedef enum
{
  GIN_DECISION_TAKING,
  GIN_DECISION_DISCARDING,
  GIN_DECISION_SAFETY,   /* a discard that the next seat was much likelier to use */
  GIN_DECISION_KNOCKING, /* or going out */
  GIN_DECISION_MELDING,
  GIN_N_DECISION_KINDS
} GinDecisionKind;

enum
{
  /* Fewer decisions than this say too little about a player. */
  GIN_DECISIONS_TO_RATE = 30
};

typedef struct
{
  int decisions;                     /* in which there was a choice */
  double lost[GIN_N_DECISION_KINDS]; /* in points */
  double squares;                    /* of each decision's loss */
} GinSkill;

typedef enum
{
  GIN_STANDARD_EXPERT,
  GIN_STANDARD_STRONG,
  GIN_STANDARD_GOOD,
  GIN_STANDARD_CASUAL,
  GIN_STANDARD_BEGINNER
} GinStandard;

void gin_skill_add_decision (GinSkill *skill, GinDecisionKind kind, double cost);
void gin_skill_add (GinSkill *sum, const GinSkill *part);

/* The points lost for each hundred decisions: all of them, or those lost in one @kind. */
double gin_skill_error (const GinSkill *skill);
double gin_skill_error_in (const GinSkill *skill, GinDecisionKind kind);

/* How far a player's usual error may be from that, 19 times in 20. */
double gin_skill_margin (const GinSkill *skill);

GinStandard gin_skill_standard (const GinSkill *skill, const GinVariant *variant);
