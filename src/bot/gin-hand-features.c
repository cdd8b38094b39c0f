#include "bot/gin-hand-features.h"

#include "bot/gin-policy.h"
#include "engine/gin-solver.h"

#include <math.h>

enum
{
  N_MARKS = 5,
  N_STEPS = 4,
  N_DISTANCES = 6,
};

/* What the cards that would go into a meld add up to, each weighed by its supply. */
typedef struct
{
  float for_card[GIN_CARD_SLOTS]; /* those that would meld this loose card */
  float by_step[N_STEPS];         /* by how many fewer loose cards they leave */
  float by_distance[N_DISTANCES]; /* by how many they leave */
  float points;                   /* times the deadwood that they take off */
  float in_stock;
  float idle;
} Outs;

static void
count_out (Outs *outs, const GinCardBeliefs *beliefs, GinCard card, GinCards freed, int step,
           int distance, int points)
{
  const float supply = beliefs->supply[card];

  while (freed)
    outs->for_card[gin_cards_pop (&freed)] += supply;
  outs->by_step[CLAMP (step, 0, N_STEPS - 1)] += supply / 2;
  outs->by_distance[CLAMP (distance, 0, N_DISTANCES - 1)] += supply / 2;
  outs->points += supply * (float) points / 50;
  outs->in_stock += (1 - beliefs->chances[card][GIN_BELIEF_HELD]) * (float) step / 10;
  outs->idle += beliefs->chances[card][GIN_BELIEF_IDLE] * (float) points / 25;
}

static void
describe_outs (const Outs *outs, GinInputs *inputs)
{
  gin_inputs_add_all (inputs, outs->by_step, N_STEPS);
  gin_inputs_add_all (inputs, outs->by_distance, N_DISTANCES);
  gin_inputs_add_scale (inputs, 4 * sqrtf (outs->by_distance[0] / 2), N_MARKS + 2);
  gin_inputs_add (inputs, outs->points);
  gin_inputs_add (inputs, outs->in_stock);
  gin_inputs_add (inputs, outs->idle);
}

/* Sorts the loose cards by their chances: of melding with one card more, or else with two. */
static void
describe_loose (GinCards loose, const Outs *outs, const GinCardBeliefs *beliefs, GinInputs *inputs)
{
  float paired[2][N_MARKS] = { 0 };
  float single[2][N_MARKS] = { 0 };

  for (GinCards left = loose; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const float high = (float) gin_cards_cost (beliefs->aces, gin_cards_of (card)) / GIN_TEN;
      const float prospects = gin_card_beliefs_prospects (beliefs, card);
      const bool has_outs = outs->for_card[card] > 0;
      const float position = has_outs ? outs->for_card[card] + prospects / 6 : prospects;

      gin_marks_add (has_outs ? paired[0] : single[0], N_MARKS, position, (1 - high) / 2);
      gin_marks_add (has_outs ? paired[1] : single[1], N_MARKS, position, high / 2);
    }
  for (int i = 0; i < 2; i++)
    {
      gin_inputs_add_all (inputs, paired[i], N_MARKS);
      gin_inputs_add_all (inputs, single[i], N_MARKS);
    }
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_USED, loose));
  gin_inputs_add (inputs, gin_card_beliefs_value (beliefs, GIN_BELIEF_USED, loose) / GIN_TEN);
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_FITS, loose));
}

static int
highest_value (GinAces aces, GinCards cards)
{
  int highest = 0;

  while (cards)
    {
      const int value = gin_cards_cost (aces, gin_cards_of (gin_cards_pop (&cards)));

      highest = MAX (highest, value);
    }
  return highest;
}

static const GinCostTable *
counting_table (GinAces aces)
{
  static GinCostTables tables;

  return gin_cost_tables_get (&tables, aces, false, 1);
}

/* The supply of cards that would bring @cards, a hand and one more, to ten melded. */
static float
second_outs (const GinCostTable *counting, GinCards cards, const GinCardBeliefs *beliefs)
{
  float supply = 0;

  for (GinCards left = gin_policy_melding_cards (beliefs->aces, cards) & beliefs->unseen; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const int spare = gin_solver_cost (counting, cards | gin_cards_of (card));

      /* Twelve melded is nearly always four melds of three, from which no two cards can go. */
      if (spare == 1 || spare == 2)
        supply += beliefs->supply[card];
    }
  return supply;
}

/* Any low card lowers the deadwood, by standing in for the highest loose one. */
static void
describe_swaps (int deadwood, int highest, int knock_limit, GinCards cards,
                const GinCardBeliefs *beliefs, GinInputs *inputs)
{
  float points = 0;
  float knocks = 0;

  for (GinCards left = cards & (GIN_ACES * ((1U << CLAMP (highest - 1, 0, GIN_N_RANKS)) - 1));
       left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const float in_stock = 1 - beliefs->chances[card][GIN_BELIEF_HELD];
      const int gain = MAX (highest - gin_cards_cost (beliefs->aces, gin_cards_of (card)), 0);

      points += in_stock * (float) gain;
      knocks += deadwood > knock_limit && deadwood - gain <= knock_limit ? in_stock : 0;
    }
  gin_inputs_add (inputs, points / 50);
  gin_inputs_add (inputs, knocks / 4);
}

static void
describe_deadwood (GinCards hand, GinCards loose, int knock_limit, const GinCardBeliefs *beliefs,
                   GinInputs *inputs)
{
  const int deadwood = gin_cards_cost (beliefs->aces, loose);
  const int highest = highest_value (beliefs->aces, loose);
  const float defended =
      (float) deadwood - gin_card_beliefs_value (beliefs, GIN_BELIEF_FITS, loose);
  const GinCards layoffs =
      gin_policy_melding_cards (beliefs->aces, hand & ~loose) & beliefs->unseen;

  gin_inputs_add_scale (inputs, 1.5F * sqrtf ((float) deadwood), 14);
  gin_inputs_add_scale (inputs, sqrtf (MAX (defended, 0)), 7);
  gin_inputs_add_scale (inputs, sqrtf ((float) (deadwood - highest)), 7);
  gin_inputs_add_flag (inputs, deadwood <= knock_limit);
  gin_inputs_add_choice (inputs, gin_cards_count (loose), 9);
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_IDLE, layoffs));
  gin_inputs_add (inputs, gin_card_beliefs_value (beliefs, GIN_BELIEF_IDLE, layoffs) / 5);
  describe_swaps (deadwood, highest, knock_limit,
                  beliefs->unseen & ~gin_policy_melding_cards (beliefs->aces, hand), beliefs,
                  inputs);
}

void
gin_hand_features_describe_gin (GinCards hand, GinCards loose, int knock_limit,
                                const GinCardBeliefs *beliefs, GinInputs *inputs)
{
  const GinCostTable *counting = counting_table (beliefs->aces);
  const int deadwood = gin_cards_cost (beliefs->aces, loose);
  const int distance = gin_cards_count (loose);
  Outs outs = { 0 };
  float to_knock = 0;
  float to_undercut = 0;
  float gin_in_two = 0;

  for (GinCards left = gin_policy_melding_cards (beliefs->aces, hand) & beliefs->unseen; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const GinCards cards = hand | gin_cards_of (card);
      const float supply = beliefs->supply[card];

      if (supply == 0)
        continue;

      const int next = gin_solver_deadwood_after_discard (beliefs->aces, cards);
      const int nearer = gin_solver_cost_after_discard (counting, cards);
      const GinCards freed =
          (gin_cards_in_any_run (beliefs->aces, cards) | gin_cards_in_sets (cards)) & loose;

      count_out (&outs, beliefs, card, nearer < distance ? freed : 0, distance - nearer, nearer,
                 deadwood - next);
      to_knock += next <= knock_limit && next < deadwood ? supply : 0;
      to_undercut += next < deadwood ? supply / (float) (1 + next) : 0;
      if (nearer > 0 && nearer <= GIN_MIN_MELD)
        gin_in_two += supply * second_outs (counting, cards, beliefs);
    }
  describe_deadwood (hand, loose, knock_limit, beliefs, inputs);
  describe_outs (&outs, inputs);
  describe_loose (loose, &outs, beliefs, inputs);
  gin_inputs_add (inputs, to_knock / 3);
  gin_inputs_add (inputs, to_undercut);
  gin_inputs_add_scale (inputs, sqrtf (gin_in_two), 7);
}

void
gin_hand_features_describe_rummy (const GinRules *rules, const GinOpenings *openings, GinCards hand,
                                  GinCards loose, GinCards pile, const GinCardBeliefs *beliefs,
                                  GinInputs *inputs)
{
  const int distance = gin_cards_count (loose);
  const GinCards in_reach = gin_openings_playable (openings, loose | pile);
  Outs outs = { 0 };
  float with_pile = 0;

  for (GinCards left = beliefs->unseen; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const GinCards cards = loose | gin_cards_of (card);
      const GinCards freed = gin_openings_playable (openings, cards);

      if (gin_cards_has (freed, card))
        count_out (&outs, beliefs, card, freed & loose, gin_cards_count (freed),
                   gin_cards_count (cards & ~freed) - 1, gin_rules_value (rules, freed));
      else if (pile)
        with_pile +=
            beliefs->supply[card]
            * (float) gin_cards_value (gin_openings_playable (openings, cards | pile) & ~in_reach);
    }
  gin_inputs_add_choice (inputs, distance, 13);
  gin_inputs_add_scale (inputs, sqrtf ((float) gin_rules_value (rules, loose)), 13);
  gin_inputs_add_scale (inputs, sqrtf ((float) gin_rules_value (rules, hand & ~loose)) / 2, 6);
  gin_inputs_add_share (inputs, gin_cards_count (hand & ~loose), 5);
  gin_inputs_add_scale (inputs, sqrtf ((float) gin_rules_value (rules, in_reach)) / 2, 6);
  gin_inputs_add_share (inputs, gin_cards_count (in_reach & loose), 3);
  gin_inputs_add (inputs, with_pile / 100);
  describe_outs (&outs, inputs);
  describe_loose (loose, &outs, beliefs, inputs);
}
