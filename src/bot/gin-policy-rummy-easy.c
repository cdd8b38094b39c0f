/* A beginner at the rummy games: it melds whatever it can, and throws its highest loose card. */
#include "bot/gin-policy.h"

#include "engine/gin-planner.h"

/* It does not dig far into a spread pile. */
enum
{
  DEEPEST_TAKE = 3
};

static GinCard
pick_take (const GinView *view)
{
  const GinTable *table = &view->table;
  const int depth = MIN (table->rules.variant->spread_pile ? DEEPEST_TAKE : 1, table->pile_count);

  for (int i = table->pile_count - 1; i >= table->pile_count - depth; i--)
    {
      const GinCard card = table->pile[i];
      const GinLayout layout =
          gin_view_arrange (view, view->hand | gin_table_pile_from (table, card));

      if (!gin_cards_has (gin_layout_loose (&layout), card) && gin_policy_may_take (view, card))
        return card;
    }
  return GIN_NO_CARD;
}

static GinCard
pick_discard (const GinView *view)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);
  const GinCards loose = gin_layout_loose (&layout) & gin_view_discardable (view);
  GinCard choice = GIN_NO_CARD;
  int highest = 0;

  for (GinCards left = gin_policy_spare (loose ? loose : gin_view_discardable (view)); left;)
    {
      const GinCard card = gin_cards_pop_lowest (&left);
      const int value = gin_rules_value (&view->table.rules, gin_cards_of (card));

      if (value >= highest)
        {
          highest = value;
          choice = card;
        }
    }
  return choice;
}

const GinMeldingPolicy gin_melding_easy = { pick_take, pick_discard };
