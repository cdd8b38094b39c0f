/* Finds the lowest deadwood of a hand. Safe to call from any thread.
 *
 * Once the sets are chosen, each suit stands alone and can only form runs, so its cost is one
 * table look-up. Only ranks held three or four times offer a choice, and most hands have none. */
#pragma once

#include "engine/gin-meld.h"

/* For each pattern of one suit: the cost of the cards outside runs, and the most that shedding
 * one card takes off that cost. */
typedef struct
{
  uint8_t cost[GIN_LANE_MASK + 1];
  int16_t relief[GIN_LANE_MASK + 1];
} GinCostTable;

/* Fills a table in which an unmelded card costs @surcharge, from 0 to 15, and its value too if
 * @by_value. */
void gin_cost_table_init (GinCostTable *table, GinAces aces, bool by_value, int surcharge);

/* Tables that differ only in their aces, each filled when it is first wanted. */
typedef struct
{
  GinCostTable tables[GIN_ACES_CORNER + 1];
  const GinCostTable *filled[GIN_ACES_CORNER + 1];
} GinCostTables;

static inline const GinCostTable *
gin_cost_tables_get (GinCostTables *tables, GinAces aces, bool by_value, int surcharge)
{
  if (g_once_init_enter (&tables->filled[aces]))
    {
      gin_cost_table_init (&tables->tables[aces], aces, by_value, surcharge);
      g_once_init_leave (&tables->filled[aces], &tables->tables[aces]);
    }

  return tables->filled[aces];
}

/* The lowest cost of @hand as it is, and after the best single discard (@hand not empty). */
int gin_solver_cost (const GinCostTable *table, GinCards hand);
int gin_solver_cost_after_discard (const GinCostTable *table, GinCards hand);

/* The same two with no surcharge. */
int gin_solver_deadwood (GinAces aces, GinCards hand);
int gin_solver_deadwood_after_discard (GinAces aces, GinCards hand);

/* The cards that some lowest-deadwood arrangement leaves out; faster than finding its melds. */
GinCards gin_solver_loose (GinAces aces, GinCards hand);

/* A lowest-deadwood arrangement, sorted; the first by gin_melds_compare() if there are several. */
GinMelds gin_solver_arrange (GinAces aces, GinCards hand);
