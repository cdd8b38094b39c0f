#include "engine/gin-defence.h"

#include "engine/gin-solver.h"

#include <limits.h>

typedef struct
{
  const GinMelds *shown;
  GinCards hand;
  int own_deadwood;
  GinDefence best;
} Search;

static void
consider (Search *search, GinCards kept)
{
  GinDefence *best = &search->best;
  const GinCards laid_off = search->hand & ~kept;
  const int shed = gin_cards_value (laid_off);
  const int deadwood = gin_solver_deadwood (kept);

  if (deadwood + shed == search->own_deadwood)
    best->deadwood_unbroken = MIN (best->deadwood_unbroken, deadwood);
  if (deadwood < best->deadwood
      || (deadwood == best->deadwood && shed < gin_cards_value (best->laid_off)))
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

  for (GinCards fitting = gin_meld_extensions (meld) & kept; fitting;)
    {
      const GinCards card = gin_cards_of (gin_cards_pop (&fitting));

      lay_off (search, kept & ~card, index, meld | card);
    }
}

GinDefence
gin_defence_find (GinCards hand, const GinMelds *shown)
{
  Search search = {
    .shown = shown,
    .hand = hand,
    .own_deadwood = gin_solver_deadwood (hand),
    .best = { .deadwood = INT_MAX, .deadwood_unbroken = INT_MAX },
  };

  lay_off (&search, hand, -1, 0);
  search.best.melds = gin_solver_arrange (hand & ~search.best.laid_off);
  return search.best;
}

GinMelds
gin_defence_place (GinCards laid_off, const GinMelds *shown)
{
  GinMelds placed = { .count = shown->count };

  /* Runs go first: a card that fits a set too may be a link in a chain. */
  for (int i = 0; i < shown->count; i++)
    if (gin_meld_is_run (shown->melds[i]))
      {
        placed.melds[i] =
            laid_off
            & gin_meld_run_through (shown->melds[i] | laid_off, gin_cards_first (shown->melds[i]));
        laid_off &= ~placed.melds[i];
      }
  for (int i = 0; i < shown->count; i++)
    if (gin_meld_is_set (shown->melds[i]))
      placed.melds[i] = laid_off & gin_meld_extensions (shown->melds[i]);
  return placed;
}
