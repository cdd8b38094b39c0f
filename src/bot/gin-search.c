#include "bot/gin-search.h"

#include "bot/gin-critic.h"
#include "bot/gin-hand-sampler.h"
#include "bot/gin-plan-features.h"

enum
{
  HANDS = 64,
  MAX_CONTENDERS = 6
};

/* In points. The search hardly ever overturns a greater lead. */
static const float NEAR = 1.5F;

/* The two networks err in different ways, so their mean is better than either. */
static const float CRITICS_SHARE = 0.5F;

/* The best comes first. An ending is left to the player network, which has learned what a knock
 * meets in hands that were really played. */
static int
list_contenders (const GinPlans *plans, int best, const float *worths,
                 int contenders[MAX_CONTENDERS])
{
  int count = 0;

  if (plans->plans[best].kind == GIN_PLAN_FINISH)
    return 0;

  contenders[count++] = best;
  for (int i = 0; i < plans->count && count < MAX_CONTENDERS; i++)
    if (i != best && plans->plans[i].kind != GIN_PLAN_FINISH && worths[i] > worths[best] - NEAR)
      contenders[count++] = i;

  return count;
}

void
gin_search_refine (const GinEvaluation *evaluation, GinRatedPlans *rated)
{
  const GinPlans *plans = &rated->plans;
  const int best = rated->best;
  float *worths = rated->worths;
  const GinOpponentFeatures *rival = &evaluation->opponent_features;
  int contenders[MAX_CONTENDERS];
  const int count = list_contenders (plans, best, worths, contenders);
  float means[MAX_CONTENDERS] = { 0 };
  GinHandSampler sampler;

  /* Only the next seat's hand can be read, and the critic does not know the last card's rule. */
  if (count < 2 || gin_seats_count (rival->view->table.playing) > 2
      || gin_table_is_before_last_card (&rival->view->table))
    return;

  gin_hand_sampler_init (&sampler, rival, &evaluation->beliefs, rival->view->hand);
  for (int hand = 0; hand < HANDS; hand++)
    {
      GinCards hands[GIN_MAX_SEATS] = { 0 };
      GinCritic critic;

      hands[rival->rival] = gin_hand_sampler_next (&sampler);
      gin_critic_begin (&critic, &evaluation->networks->critic, rival, hands, NULL);
      for (int i = 0; i < count; i++)
        {
          const GinPlan *plan = &plans->plans[contenders[i]];

          means[i] += (gin_plan_features_banked (rival->view, plan)
                       + gin_outcome_values_sum (&evaluation->outcome_values,
                                                 gin_critic_weigh (&critic, plan)))
                      / HANDS;
        }
    }
  for (int i = 1; i < count; i++)
    worths[contenders[i]] +=
        CRITICS_SHARE * (worths[best] + means[i] - means[0] - worths[contenders[i]]);
}
