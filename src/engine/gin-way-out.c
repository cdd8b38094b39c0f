#include "engine/gin-way-out.h"

#include "engine/gin-planner.h"
#include "engine/gin-referee.h"

/* A turn that is tried move by move under the referee, since the planner knows no options. */
typedef struct
{
  GinView view;
  int moves;
  GinMove first;
} Trial;

static bool
try_move (Trial *trial, GinMove move)
{
  if (gin_referee_check (&trial->view.table, trial->view.hand, &move) != GIN_ALLOWED)
    return false;
  if (trial->moves++ == 0)
    trial->first = move;
  gin_view_apply (&trial->view, &(GinEvent){ .type = GIN_EVENT_MOVE, .move = move });
  return true;
}

static bool
try_any_layoff (Trial *trial, GinCards cards, bool on_sets)
{
  const GinTable *table = &trial->view.table;

  while (cards)
    {
      const GinCard card = gin_cards_pop (&cards);
      const GinMelds places =
          gin_table_melds_places (table->rules.variant, &table->table_melds, card);

      for (int i = 0; i < places.count; i++)
        if (gin_meld_is_set (places.melds[i]) == on_sets
            && try_move (trial, gin_move_layoff (trial->view.seat, card, places.melds[i])))
          return true;
    }
  return false;
}

/* Lays @melds down and the rest off, but for the discard @last. */
static bool
try_way (const GinView *view, const GinMelds *melds, GinCard last, GinMove *next)
{
  Trial trial = { *view };

  for (int i = 0; i < melds->count; i++)
    if (!try_move (&trial, gin_move_meld (view->seat, melds->melds[i])))
      return false;

  /* Runs first, where a card makes room for another. */
  for (GinCards left = 0; (left = gin_cards_without (trial.view.hand, last)) != 0;)
    if (!try_any_layoff (&trial, left, false) && !try_any_layoff (&trial, left, true))
      return false;
  if (last != GIN_NO_CARD && !try_move (&trial, gin_move (GIN_MOVE_DISCARD, view->seat, last)))
    return false;
  if (next != NULL)
    *next = trial.first;
  return true;
}

/* Where only one meld is allowed, the planner's two may not be the only way. */
static bool
try_single_melds (const GinView *view, GinCard last, GinMove *next)
{
  const GinCards cards = gin_cards_without (view->hand, last);

  for (GinCards part = cards;; part = (part - 1) & cards)
    {
      if ((part == 0 || gin_meld_is_valid (part, view->table.rules.variant->high_aces))
          && try_way (view, &(GinMelds){ part != 0, { part } }, last, next))
        return true;
      if (part == 0)
        return false;
    }
}

static bool
try_last_card (const GinView *view, GinCard last, GinMove *next)
{
  const GinLayout layout = gin_view_arrange (view, gin_cards_without (view->hand, last));

  return layout.deadwood == 0
         && (try_way (view, &layout.melds, last, next)
             || (view->table.rules.options[GIN_OPTION_ONE_MELD]
                 && try_single_melds (view, last, next)));
}

bool
gin_way_out_find (const GinView *view, GinMove *next)
{
  const GinTable *table = &view->table;

  if (!gin_view_may (view, GIN_MOVE_MELD))
    return false;

  const GinCards stuck =
      view->hand & ~gin_planner_playable (table->rules.variant, &table->table_melds, view->hand);

  if (gin_cards_count (stuck) > 1)
    return false;
  if (stuck == 0 && try_last_card (view, GIN_NO_CARD, next))
    return true;
  for (GinCards left = stuck ? stuck : view->hand; left;)
    if (try_last_card (view, gin_cards_pop_lowest (&left), next))
      return true;
  return false;
}
