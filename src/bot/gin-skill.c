#include "bot/gin-skill.h"

#include <glib.h>
#include <math.h>

/* The error at which each standard ends. They lie between the errors of the four levels. */
static const int standard_limits[GIN_N_VARIANTS][GIN_STANDARD_BEGINNER] = {
  [GIN_VARIANT_GIN] = { 12, 45, 85, 135 },       [GIN_VARIANT_OKLAHOMA] = { 15, 55, 105, 165 },
  [GIN_VARIANT_STRAIGHT] = { 12, 45, 85, 135 },  [GIN_VARIANT_RUMMY] = { 25, 85, 122, 150 },
  [GIN_VARIANT_500_RUM] = { 75, 210, 335, 480 },
};

void
gin_skill_add_decision (GinSkill *skill, GinDecisionKind kind, double cost)
{
  skill->decisions++;
  skill->lost[kind] += cost;
  skill->squares += cost * cost;
}

void
gin_skill_add (GinSkill *sum, const GinSkill *part)
{
  sum->decisions += part->decisions;
  sum->squares += part->squares;
  for (GinDecisionKind kind = 0; kind < GIN_N_DECISION_KINDS; kind++)
    sum->lost[kind] += part->lost[kind];
}

double
gin_skill_error_in (const GinSkill *skill, GinDecisionKind kind)
{
  return 100 * skill->lost[kind] / MAX (skill->decisions, 1);
}

double
gin_skill_error (const GinSkill *skill)
{
  double error = 0;

  for (GinDecisionKind kind = 0; kind < GIN_N_DECISION_KINDS; kind++)
    error += gin_skill_error_in (skill, kind);

  return error;
}

double
gin_skill_margin (const GinSkill *skill)
{
  const double count = MAX (skill->decisions, 1);
  const double mean = gin_skill_error (skill) / 100;

  return 100 * 1.96 * sqrt (MAX (skill->squares / count - mean * mean, 0) / count);
}

GinStandard
gin_skill_standard (const GinSkill *skill, const GinVariant *variant)
{
  GinStandard standard = GIN_STANDARD_EXPERT;

  /* By the figure that is shown. */
  while (standard < GIN_STANDARD_BEGINNER
         && lround (gin_skill_error (skill)) >= standard_limits[variant->id][standard])
    standard++;

  return standard;
}
