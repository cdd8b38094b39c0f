#include "engine/gin-solver.h"

#include <limits.h>

/* An empty suit has no card to shed, so its relief must lose to any other suit's. */
enum
{
  NOTHING_TO_SHED = -1000
};

static int
cost_of (GinCards loose, GinAces aces, bool by_value, int surcharge)
{
  return (by_value ? gin_cards_cost (aces, loose) : 0) + surcharge * gin_cards_count (loose);
}

void
gin_cost_table_init (GinCostTable *table, GinAces aces, bool by_value, int surcharge)
{
  for (GinCards suit = 0; suit <= GIN_LANE_MASK; suit++)
    {
      /* An ace that is high or low cannot be both at once. */
      const GinCards one_way =
          gin_cards_in_any_run (aces == GIN_ACES_CORNER ? aces : GIN_ACES_LOW, suit);
      const GinCards other_way =
          aces == GIN_ACES_HIGH_LOW
              ? gin_cards_lower_aces (gin_cards_in_runs (gin_cards_raise_aces (suit)))
              : one_way;
      const int cost = MIN (cost_of (suit & ~one_way, aces, by_value, surcharge),
                            cost_of (suit & ~other_way, aces, by_value, surcharge));
      int relief = NOTHING_TO_SHED;

      for (GinCards left = suit; left;)
        {
          const int rest = table->cost[gin_cards_without (suit, gin_cards_pop (&left))];

          relief = MAX (relief, cost - rest);
        }
      table->cost[suit] = (uint8_t) cost;
      table->relief[suit] = (int16_t) relief;
    }
}

static inline const GinCostTable *
deadwood_table (GinAces aces)
{
  static GinCostTables tables;

  return gin_cost_tables_get (&tables, aces, true, 0);
}

/* The cards of @hand in the lowest of @ranks. */
static inline GinCards
lowest_set (GinCards hand, unsigned ranks)
{
  return hand & (GIN_ACES * (ranks & -ranks));
}

static inline int
cost_by_runs (const GinCostTable *table, GinCards hand, bool discard)
{
  const unsigned c = gin_cards_lane (hand, GIN_CLUBS);
  const unsigned d = gin_cards_lane (hand, GIN_DIAMONDS);
  const unsigned h = gin_cards_lane (hand, GIN_HEARTS);
  const unsigned s = gin_cards_lane (hand, GIN_SPADES);
  const int cost = table->cost[c] + table->cost[d] + table->cost[h] + table->cost[s];

  if (!discard)
    return cost;

  const int minor = MAX (table->relief[c], table->relief[d]);
  const int major = MAX (table->relief[h], table->relief[s]);

  return cost - MAX (minor, major);
}

static int cost_with_sets (const GinCostTable *table, GinCards hand, unsigned ranks, bool discard);

static inline int
lowest_cost (const GinCostTable *table, GinCards hand, unsigned ranks, bool discard)
{
  return ranks ? cost_with_sets (table, hand, ranks, discard) : cost_by_runs (table, hand, discard);
}

/* Tries the lowest of @ranks as no set, as a whole set, and as each three out of four. */
static int
cost_with_sets (const GinCostTable *table, GinCards hand, unsigned ranks, bool discard)
{
  const GinCards set = lowest_set (hand, ranks);
  const unsigned others = ranks & (ranks - 1);
  const int unmelded = lowest_cost (table, hand, others, discard);
  const int melded = lowest_cost (table, hand & ~set, others, discard);
  int best = MIN (unmelded, melded);

  if (set == lowest_set (GIN_DECK, ranks))
    for (GinCards left = set; left; left &= left - 1)
      {
        const int cost = lowest_cost (table, (hand & ~set) | (left & -left), others, discard);

        best = MIN (best, cost);
      }
  return best;
}

int
gin_solver_cost (const GinCostTable *table, GinCards hand)
{
  return lowest_cost (table, hand, gin_cards_set_ranks (hand), false);
}

int
gin_solver_cost_after_discard (const GinCostTable *table, GinCards hand)
{
  return lowest_cost (table, hand, gin_cards_set_ranks (hand), true);
}

int
gin_solver_deadwood (GinAces aces, GinCards hand)
{
  return gin_solver_cost (deadwood_table (aces), hand);
}

int
gin_solver_deadwood_after_discard (GinAces aces, GinCards hand)
{
  return gin_solver_cost_after_discard (deadwood_table (aces), hand);
}

GinCards
gin_solver_loose (GinAces aces, GinCards hand)
{
  GinCards melded = hand & (gin_cards_in_any_run (aces, hand) | gin_cards_in_sets (hand));
  int deadwood = gin_solver_deadwood (aces, melded);

  for (GinCards left = melded; left && deadwood > 0;)
    {
      const GinCard card = gin_cards_pop (&left);

      const int value = gin_cards_cost (aces, gin_cards_of (card));

      if (gin_solver_deadwood (aces, gin_cards_without (melded, card)) == deadwood - value)
        {
          melded = gin_cards_without (melded, card);
          deadwood -= value;
        }
    }
  return hand & ~melded;
}

typedef struct
{
  GinCards hand;
  GinAces aces;
  int deadwood;
  GinMelds best;
} Arranger;

static void arrange (Arranger *arranger, GinMelds sets, unsigned ranks);

static void
arrange_with_set (Arranger *arranger, GinMelds sets, GinCards set, unsigned ranks)
{
  gin_melds_add (&sets, set);
  arrange (arranger, sets, ranks);
}

/* Walks the same choices as cost_with_sets(), but only those that reach the lowest deadwood. */
static void
arrange (Arranger *arranger, GinMelds sets, unsigned ranks)
{
  const GinCards rest = arranger->hand & ~gin_melds_cards (&sets);

  if (lowest_cost (deadwood_table (arranger->aces), rest, ranks, false) > arranger->deadwood)
    return;

  if (ranks == 0)
    {
      gin_melds_add_runs (&sets, arranger->aces, rest);
      gin_melds_sort (&sets);
      if (gin_melds_compare (arranger->aces, &sets, &arranger->best, arranger->hand) < 0)
        arranger->best = sets;
      return;
    }

  const GinCards set = lowest_set (rest, ranks);
  const unsigned others = ranks & (ranks - 1);

  arrange (arranger, sets, others);
  arrange_with_set (arranger, sets, set, others);
  if (gin_cards_count (set) == GIN_N_SUITS)
    for (GinCards left = set; left;)
      arrange_with_set (arranger, sets, gin_cards_without (set, gin_cards_pop (&left)), others);
}

GinMelds
gin_solver_arrange (GinAces aces, GinCards hand)
{
  Arranger arranger = { hand, aces, gin_solver_deadwood (aces, hand) };

  arrange (&arranger, (GinMelds){ 0 }, gin_cards_set_ranks (hand));
  return arranger.best;
}
