#include "train/gin-training-rules.h"

#include "engine/gin-random.h"

static GinRules
pick_gin_rules (uint64_t *random)
{
  const GinVariantId id = gin_random_one_in (random, 6)   ? GIN_VARIANT_OKLAHOMA
                          : gin_random_one_in (random, 6) ? GIN_VARIANT_STRAIGHT
                                                          : GIN_VARIANT_GIN;
  GinRules rules = gin_rules_standard (gin_variant_get (id));

  if (gin_random_one_in (random, 10))
    {
      rules.options[GIN_OPTION_TARGET] = 50 + gin_random_below (random, 200);
      rules.options[GIN_OPTION_BIG_GIN] = gin_random_one_in (random, 2);
      rules.options[GIN_OPTION_GIN_BONUS] = gin_random_below (random, 51);
      rules.options[GIN_OPTION_UNDERCUT_BONUS] = gin_random_below (random, 51);
    }
  return rules;
}

static GinRules
pick_rummy_rules (uint64_t *random)
{
  const GinVariantId id = gin_random_one_in (random, 2) ? GIN_VARIANT_500_RUM : GIN_VARIANT_RUMMY;
  const int players =
      gin_random_one_in (random, 4) ? 3 + gin_random_one_in (random, 2) : GIN_MIN_SEATS;
  GinRules rules = gin_rules_for_table (gin_variant_get (id), players);

  for (GinOption option = GIN_OPTION_ONE_MELD; option <= GIN_OPTION_MUST_DISCARD; option++)
    rules.options[option] = gin_rules_offer (&rules, option) && gin_random_one_in (random, 10);
  return rules;
}

GinRules
gin_training_rules_pick (bool open_melds, uint64_t *random)
{
  return open_melds ? pick_rummy_rules (random) : pick_gin_rules (random);
}
