#include "bot/gin-card-beliefs.h"

#include "bot/gin-policy.h"

GinCards
gin_card_beliefs_scope (const GinOpponentFeatures *opponent_features)
{
  const GinView *view = opponent_features->view;

  return opponent_features->unseen | view->hand | gin_table_reachable_cards (&view->table);
}

/* Anyone can use a joker, and nobody lets one go, so play tells nothing of them. */
static void
read_jokers (GinCardBeliefs *beliefs, const GinOpponentFeatures *opponent_features)
{
  const int hidden = opponent_features->view->table.hand_sizes[opponent_features->rival]
                     - gin_cards_count (opponent_features->known);

  for (GinCards left = gin_card_beliefs_scope (opponent_features) & GIN_JOKERS; left;)
    {
      const GinCard joker = gin_cards_pop (&left);

      beliefs->chances[joker][GIN_BELIEF_USED] = 1;
      if (gin_cards_has (beliefs->unseen, joker))
        beliefs->chances[joker][GIN_BELIEF_HELD] =
            (float) hidden / (float) gin_cards_count (beliefs->unseen);
    }
}

void
gin_card_beliefs_make (GinCardBeliefs *beliefs, const GinNetwork *reader,
                       const GinOpponentFeatures *opponent_features)
{
  GinRuns runs;

  *beliefs =
      (GinCardBeliefs){ opponent_features->unseen, gin_policy_aces (opponent_features->view) };
  gin_inputs_rewind (&runs.inputs, 0, 0);
  gin_opponent_features_describe_rival (opponent_features, &runs.inputs);
  gin_runs_begin (&runs, reader);
  for (GinCards left = gin_card_beliefs_scope (opponent_features) & GIN_DECK; left;)
    {
      const GinCard card = gin_cards_pop (&left);

      gin_opponent_features_describe_card (opponent_features, card, gin_runs_next (&runs));

      const float *outputs = gin_runs_finish (&runs);

      for (int read = gin_cards_has (opponent_features->unseen, card) ? GIN_BELIEF_HELD
                                                                      : GIN_BELIEF_USED;
           read < GIN_N_BELIEFS; read++)
        beliefs->chances[card][read] = gin_network_chance (outputs[read]);
    }
  read_jokers (beliefs, opponent_features);
  gin_card_beliefs_finish (beliefs);
}

void
gin_card_beliefs_finish (GinCardBeliefs *beliefs)
{
  /* The rival draws half of the stock, and throws out about half of what it holds idle. */
  for (GinCards left = beliefs->unseen; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const float *chances = beliefs->chances[card];

      beliefs->supply[card] = (1 - chances[GIN_BELIEF_HELD]) * (1 - chances[GIN_BELIEF_USED] / 2)
                              + chances[GIN_BELIEF_IDLE] / 2;
    }
}

float
gin_card_beliefs_count (const GinCardBeliefs *beliefs, GinBelief read, GinCards cards)
{
  float count = 0;

  while (cards)
    count += beliefs->chances[gin_cards_pop (&cards)][read];
  return count;
}

float
gin_card_beliefs_value (const GinCardBeliefs *beliefs, GinBelief read, GinCards cards)
{
  float value = 0;

  while (cards)
    {
      const GinCard card = gin_cards_pop (&cards);

      value += beliefs->chances[card][read] * (float) gin_card_value (card);
    }
  return value;
}

static float
supply_at (const GinCardBeliefs *beliefs, int slot)
{
  return slot >= 0 && slot < GIN_CARD_SLOTS ? beliefs->supply[slot] : 0;
}

float
gin_card_beliefs_prospects (const GinCardBeliefs *beliefs, GinCard card)
{
  const float below = supply_at (beliefs, card - 1);
  const float above = supply_at (beliefs, card + 1);
  const float a = beliefs->supply[(card + GIN_LANE_BITS) % GIN_CARD_SLOTS];
  const float b = beliefs->supply[(card + 2 * GIN_LANE_BITS) % GIN_CARD_SLOTS];
  const float c = beliefs->supply[(card + 3 * GIN_LANE_BITS) % GIN_CARD_SLOTS];

  return below * (supply_at (beliefs, card - 2) + above) + above * supply_at (beliefs, card + 2)
         + a * b + a * c + b * c;
}
