#include "engine/gin-defence.h"

#include "engine/gin-solver.h"

#include <limits.h>

typedef struct
{
  const GinMelds *shown;
  GinCards hand;
  GinAces aces;
  int own_deadwood;
  GinDefence best;
} Search;

static void
consider (Search *search, GinCards kept)
{
  GinDefence *best = &search->best;
  const GinCards laid_off = search->hand & ~kept;
  const int shed = gin_cards_cost (search->aces, laid_off);
  const int deadwood = gin_solver_deadwood (search->aces, kept);

  if (deadwood + shed == search->own_deadwood)
    best->deadwood_unbroken = MIN (best->deadwood_unbroken, deadwood);
  if (deadwood < best->deadwood
      || (deadwood == best->deadwood && shed < gin_cards_cost (search->aces, best->laid_off)))
    {
      best->deadwood = deadwood;
      best->laid_off = laid_off;
    }
}

/* Tries every way to grow @meld from @kept, and then the melds after @index. */
static void
lay_off (Search *search, GinCards kept, int index, GinCards meld)
{
  if (index + 1 < search->shown->count)
    lay_off (search, kept, index + 1, search->shown->melds[index + 1]);
  else
    consider (search, kept);

  for (GinCards fitting = gin_meld_extensions (search->aces, meld) & kept; fitting;)
    {
      const GinCards card = gin_cards_of (gin_cards_pop (&fitting));

      lay_off (search, kept & ~card, index, meld | card);
    }
}

GinDefence
gin_defence_find (GinAces aces, GinCards hand, const GinMelds *shown)
{
  Search search = {
    .shown = shown,
    .hand = hand,
    .aces = aces,
    .own_deadwood = gin_solver_deadwood (aces, hand),
    .best = { .deadwood = INT_MAX, .deadwood_unbroken = INT_MAX },
  };

  lay_off (&search, hand, -1, 0);
  search.best.melds = gin_solver_arrange (aces, hand & ~search.best.laid_off);
  return search.best;
}

GinMelds
gin_defence_place (GinAces aces, GinCards laid_off, const GinMelds *shown)
{
  GinMelds placed = { .count = shown->count };

  /* Runs go first: a card that fits a set too may be a link in a chain. */
  for (int on_sets = 0; on_sets <= 1; on_sets++)
    for (int i = 0; i < shown->count; i++)
      for (GinCards fitting = 0;
           gin_meld_is_set (shown->melds[i]) == on_sets
           && (fitting = laid_off & gin_meld_extensions (aces, shown->melds[i] | placed.melds[i]))
                  != 0;)
        {
          placed.melds[i] |= fitting & -fitting;
          laid_off &= ~placed.melds[i];
        }

  return placed;
}
