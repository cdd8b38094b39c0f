#include "bot/gin-hand-sampler.h"

#include "bot/gin-policy.h"
#include "bot/gin-portable-math.h"
#include "engine/gin-random.h"

enum
{
  SWAPS_A_HAND = 40,
  WARM_UP_HANDS = 60,
  CHANCE_STEPS = 1 << 20
};

/* How far one hand moves the weights. */
static const float LEAN = 0.35F;

/* A rival with nothing loose would have ended the hand. */
static const float FINISHED_PENALTY = 20;

static void
find_roles (const GinHandSampler *sampler, GinCards hand, GinCards roles[GIN_N_ROLES])
{
  const GinOpponentFeatures *rival = sampler->opponent_features;

  roles[GIN_ROLE_IDLE] = gin_opponent_features_loose (rival, hand);
  roles[GIN_ROLE_MELDED] = hand & ~roles[GIN_ROLE_IDLE];
  roles[GIN_ROLE_WANTED] =
      (gin_policy_melding_cards (gin_policy_aces (rival->view), hand | rival->openings.runs)
       | rival->openings.set_fits)
      & ~hand & sampler->scope;
}

static float
weigh (const GinHandSampler *sampler, GinCards hand)
{
  GinCards roles[GIN_N_ROLES];

  find_roles (sampler, hand, roles);

  float sum = roles[GIN_ROLE_IDLE] == 0 ? -FINISHED_PENALTY : 0;

  for (GinCardRole role = 0; role < GIN_N_ROLES; role++)
    while (roles[role])
      sum += sampler->weights[role][gin_cards_pop (&roles[role])];

  return sum;
}

static void
lean (GinHandSampler *sampler)
{
  GinCards roles[GIN_N_ROLES];

  find_roles (sampler, sampler->hand, roles);
  for (GinCardRole role = 0; role < GIN_N_ROLES; role++)
    for (GinCards left = role == GIN_ROLE_WANTED ? sampler->scope
                                                 : sampler->opponent_features->unseen;
         left;)
      {
        const GinCard card = gin_cards_pop (&left);

        sampler->weights[role][card] +=
            LEAN * (sampler->chances[role][card] - (float) gin_cards_has (roles[role], card));
      }
}

GinCards
gin_hand_sampler_next (GinHandSampler *sampler)
{
  float weight = weigh (sampler, sampler->hand);

  for (int i = 0; i < SWAPS_A_HAND && sampler->held > 0 && sampler->held < sampler->count; i++)
    {
      GinCard *leaving = &sampler->cards[gin_random_below (&sampler->random, sampler->held)];
      GinCard *coming =
          &sampler->cards[sampler->held
                          + gin_random_below (&sampler->random, sampler->count - sampler->held)];
      const GinCard card = *leaving;
      const GinCards hand = sampler->hand ^ gin_cards_of (card) ^ gin_cards_of (*coming);
      const float next = weigh (sampler, hand);

      if (next < weight
          && (float) gin_random_below (&sampler->random, CHANCE_STEPS)
                 >= CHANCE_STEPS * gin_exp (next - weight))
        continue;
      *leaving = *coming;
      *coming = card;
      sampler->hand = hand;
      weight = next;
    }
  lean (sampler);

  return sampler->hand;
}

/* Roughly the logarithm of the card's odds against those of an average card. */
static float
first_weight (float chance)
{
  return 2 * (chance - 0.2F) / (chance + 0.2F);
}

void
gin_hand_sampler_init (GinHandSampler *sampler, const GinOpponentFeatures *opponent_features,
                       const GinCardBeliefs *beliefs, uint64_t seed)
{
  const int hand_size = opponent_features->view->table.hand_sizes[opponent_features->rival];

  *sampler = (GinHandSampler){ opponent_features, seed, gin_card_beliefs_scope (opponent_features),
                               .held = hand_size - gin_cards_count (opponent_features->known),
                               .hand = opponent_features->known };
  for (GinCards left = sampler->scope; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const float *chances = beliefs->chances[card];

      sampler->chances[GIN_ROLE_IDLE][card] = chances[GIN_BELIEF_IDLE];
      sampler->chances[GIN_ROLE_MELDED][card] =
          MAX (chances[GIN_BELIEF_HELD] - chances[GIN_BELIEF_IDLE], 0);
      sampler->chances[GIN_ROLE_WANTED][card] =
          chances[GIN_BELIEF_USED] * (1 - chances[GIN_BELIEF_HELD]);
      if (!gin_cards_has (opponent_features->unseen, card))
        continue;
      sampler->weights[GIN_ROLE_IDLE][card] = first_weight (chances[GIN_BELIEF_IDLE]);
      sampler->weights[GIN_ROLE_MELDED][card] =
          1 + first_weight (sampler->chances[GIN_ROLE_MELDED][card]);
      sampler->cards[sampler->count++] = card;
      sampler->hand |= sampler->count <= sampler->held ? gin_cards_of (card) : 0;
    }
  for (int i = 0; i < WARM_UP_HANDS; i++)
    gin_hand_sampler_next (sampler);
}
