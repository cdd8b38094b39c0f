/* A rummy player that keeps the cards likeliest to meld, minds what it feeds the next seat, and
 * digs into a spread pile while there is time to use what it picks up. Whole numbers only. */
#include "bot/gin-policy.h"

#include "bot/gin-advice.h"
#include "engine/gin-planner.h"

enum
{
  /* A live card is credited with the points that it would let out of the hand, and this much for
   * each card besides. */
  FREED_CARD = 10,
  /* A card in a spread pile is in plain reach, so it counts as several unseen ones. */
  IN_REACH = 3,
  /* What each point held weighs, at first and once the end is near. Points laid down weigh LAID. */
  HELD_EARLY = 2,
  HELD_LATE = 8,
  LAID = 10,
  /* The end is near when an opponent, or a stock that is never refilled, has this few cards. */
  FEW_CARDS = 3,
  /* What a discard costs for each point of gin_policy_danger(). */
  DANGER = 10,
};

static int
weight_of_holding (const GinView *view)
{
  const GinTable *table = &view->table;
  int fewest = table->rules.variant->spread_pile ? table->stock_count : GIN_MAX_CARDS;

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (seat != view->seat)
      fewest = MIN (fewest, table->hand_sizes[seat]);
  return fewest <= FEW_CARDS ? HELD_LATE : HELD_EARLY;
}

/* What the @loose cards promise, less what they may cost. */
static int
features (const GinView *view, GinCards loose)
{
  const GinTable *table = &view->table;
  const GinRules *rules = &table->rules;
  const GinCards reachable = rules->variant->spread_pile ? gin_table_pile_cards (table) : 0;
  int promise = 0;

  /* Jokers are left out: nearly any card could wait for one, and nobody throws one away. */
  for (GinCards live = (gin_view_unseen (view) | reachable) & GIN_DECK; live;)
    {
      const GinCard card = gin_cards_pop (&live);
      const GinCards freed =
          gin_planner_playable (rules, &table->table_melds, loose | gin_cards_of (card)) & loose;

      promise += (gin_rules_value (rules, freed) + FREED_CARD * gin_cards_count (freed))
                 * (gin_cards_has (reachable, card) ? IN_REACH : 1);
    }
  return promise - gin_rules_value (rules, loose) * weight_of_holding (view);
}

static GinCard
pick_discard (const GinView *view)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards loose = gin_layout_loose (&layout);
  const GinCards allowed = gin_view_discardable (view);
  GinCard choice = GIN_NO_CARD;
  int best = G_MININT;

  for (GinCards left = gin_policy_spare (loose & allowed ? loose & allowed : allowed); left;)
    {
      const GinCard card = gin_cards_pop_lowest (&left);
      const int worth = features (view, gin_cards_without (loose, card))
                        - DANGER * gin_policy_danger (view, card);

      if (worth >= best)
        {
          best = worth;
          choice = card;
        }
    }
  return choice;
}

static GinCard
pick_take (const GinView *view)
{
  const GinTable *table = &view->table;

  GinCard choice = GIN_NO_CARD;
  int best = 0;

  for (int i = gin_table_deepest_take (table); i < table->pile_count; i++)
    {
      const GinCard card = table->pile[i];
      const GinCards cards = view->hand | gin_table_pile_from (table, card);

      if (!gin_cards_has (gin_planner_playable (&table->rules, &table->table_melds, cards), card)
          || !gin_policy_may_take (view, card))
        continue;

      GinFit fit;

      gin_advice_fit (view, card, &fit);

      const int worth = LAID * gin_rules_value (&table->rules, fit.played)
                        - weight_of_holding (view) * (fit.bound - fit.now);

      if (worth > best && gin_cards_has (fit.played, card))
        {
          best = worth;
          choice = card;
        }
    }
  return choice;
}

const GinMeldingPolicy gin_melding_medium = { pick_take, pick_discard };
