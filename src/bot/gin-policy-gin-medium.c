/* A player that looks one draw ahead, minds what it feeds its opponent, and plays for gin.
 * Everything is in whole numbers, so it plays the same on every machine. */
#include "bot/gin-policy.h"

#include "engine/gin-solver.h"

#include <limits.h>

enum
{
  /* Gin needs every card melded, so a loose card costs this much beyond its value. */
  LOOSE_CARD_SURCHARGE = 8,
  /* A live card that would make a meld is credited with its gain divided by this. Costs are
   * scaled up by it instead, to stay whole. */
  DRAW_ODDS = 10,
  /* What a discard costs for each point of gin_policy_danger(). */
  DANGER = 3 * DRAW_ODDS,
  /* In its first turns the opponent still holds a lot, so a knock scores well. Later it invites
   * an undercut, and waiting wins the bonus for gin or for undercutting instead. */
  EARLY_TURNS = 4,
};

static const GinCostTable *
cost_table (GinAces aces)
{
  static GinCostTables tables;

  return gin_cost_tables_get (&tables, aces, true, LOOSE_CARD_SURCHARGE);
}

/* The hand's cost, less what the @live cards that would make a meld promise to take off it. */
static int
features (GinAces aces, GinCards hand, GinCards live)
{
  const GinCostTable *table = cost_table (aces);
  const int cost = gin_solver_cost (table, hand);
  int promise = 0;

  for (GinCards outs = gin_policy_melding_cards (aces, hand) & live; outs;)
    promise +=
        cost - gin_solver_cost_after_discard (table, hand | gin_cards_of (gin_cards_pop (&outs)));
  return cost * DRAW_ODDS - promise;
}

static GinCard
pick_discard (const GinView *view, uint64_t *random)
{
  const GinCards live = gin_view_unseen (view);
  GinCard choice = GIN_NO_CARD;
  int lowest = INT_MAX;

  for (GinCards left = gin_view_discardable (view); left;)
    {
      const GinCard card = gin_cards_pop_lowest (&left);
      const int cost = features (gin_policy_aces (view), gin_cards_without (view->hand, card), live)
                       + DANGER * gin_policy_danger (view, card);

      if (cost <= lowest)
        {
          lowest = cost;
          choice = card;
        }
    }
  return choice;
}

/* Taking a card shows it and gives up a draw, so it must go into a meld and lower the cost. */
static bool
wants_upcard (const GinView *view, GinCard upcard)
{
  const GinCostTable *table = cost_table (gin_policy_aces (view));
  const GinCards hand = view->hand | gin_cards_of (upcard);
  const int now = gin_solver_cost (table, view->hand);

  return gin_solver_cost (table, hand) <= now && gin_solver_cost_after_discard (table, hand) < now;
}

static bool
wants_knock (const GinView *view, int deadwood)
{
  const GinTable *table = &view->table;
  const int own_turns = (view->turn_count + 1) / 2;
  const bool last_chance = table->stock_count <= table->rules.variant->dead_stock + 1;
  const int needed = table->rules.options[GIN_OPTION_TARGET] - table->score.totals[view->seat];

  /* A bonus is worth nothing once a bare win of the hand is likely to end the match. */
  return own_turns <= EARLY_TURNS || last_chance || needed + deadwood <= table->knock_limit;
}

const GinKnockingPolicy gin_knocking_medium = { wants_upcard, pick_discard, wants_knock };
