#include "bot/gin-advice.h"

#include "engine/gin-solver.h"

bool
gin_advice_fit (const GinView *view, GinFit *fit)
{
  if (!gin_view_may (view, GIN_MOVE_TAKE))
    return false;

  const GinCard card = gin_table_upcard (&view->table);
  const GinCards hand = view->hand | gin_cards_of (card);
  const GinCard discard = gin_solver_best_discard (hand, view->hand);

  *fit = (GinFit){
    .card = card,
    .run = gin_meld_run_through (view->hand, card),
    .set = gin_meld_set_through (view->hand, card),
    .now = gin_solver_deadwood (view->hand),
    .bound = gin_solver_deadwood (gin_cards_without (hand, discard)),
    .discard = discard,
  };
  return true;
}

GinRehearsal
gin_advice_rehearse (const GinView *view, GinCard card)
{
  const GinCards kept = gin_cards_without (view->hand, card);
  const int deadwood = gin_solver_deadwood (kept);
  const bool legal = gin_cards_has (gin_view_discardable (view), card);

  return (GinRehearsal){
    .card = card,
    .kept = kept,
    .melds = gin_solver_arrange (kept),
    .deadwood = deadwood,
    .legal = legal,
    .knock = legal && deadwood <= view->table.knock_limit,
  };
}

int
gin_advice_rank_discards (const GinView *view, GinCard cards[GIN_DECK_SIZE])
{
  int count = 0;

  for (GinCards left = gin_view_discardable (view); left; count++)
    {
      cards[count] = gin_solver_best_discard (view->hand, left);
      left = gin_cards_without (left, cards[count]);
    }
  if (count > 0 && view->table.just_taken != GIN_NO_CARD)
    cards[count++] = view->table.just_taken;
  return count;
}
