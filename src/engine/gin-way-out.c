#include "engine/gin-way-out.h"

#include "engine/gin-planner.h"
#include "engine/gin-plays.h"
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

/* A joker that has none of the @names takes the first that fits. */
static bool
try_any_layoff (Trial *trial, GinCards cards, GinJokerNames names, bool on_sets)
{
  const GinTable *table = &trial->view.table;
  const GinMelds *melds = &table->table_melds.melds;

  while (cards)
    {
      const GinCard card = gin_cards_pop (&cards);
      const GinJokerNames known = gin_joker_names_merge (melds->jokers, names, gin_cards_of (card));
      GinJokerNames ways[GIN_MAX_NAMINGS];

      for (int i = 0; i < melds->count; i++)
        if (gin_meld_is_set (gin_joker_read_meld (known, melds->melds[i])) == on_sets
            && gin_meld_list_namings (melds->melds[i] | gin_cards_of (card),
                                      gin_rules_aces (&table->rules), known, ways)
                   > 0
            && try_move (trial, gin_move_layoff (trial->view.seat, card, melds->melds[i], ways[0])))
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
    if (!try_move (&trial, gin_move_meld (view->seat, melds->melds[i], melds->jokers)))
      return false;

  /* Runs first, where a card makes room for another. */
  for (GinCards left = 0; (left = gin_cards_without (trial.view.hand, last)) != 0;)
    if (!try_any_layoff (&trial, left, melds->jokers, false)
        && !try_any_layoff (&trial, left, melds->jokers, true))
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

  for (GinCards part = cards; part; part = (part - 1) & cards)
    {
      GinJokerNames ways[GIN_MAX_NAMINGS];

      for (int way = gin_plays_list_legal_namings (view, part, GIN_NO_CARD, ways) - 1; way >= 0;
           way--)
        if (try_way (view, &(GinMelds){ 1, ways[way], { part } }, last, next))
          return true;
    }

  return try_way (view, &(GinMelds){ 0 }, last, next);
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
      view->hand & ~gin_planner_playable (&table->rules, &table->table_melds, view->hand);

  if (gin_cards_count (stuck) > 1)
    return false;
  if (stuck == 0 && try_last_card (view, GIN_NO_CARD, next))
    return true;
  for (GinCards left = stuck ? stuck : view->hand; left;)
    if (try_last_card (view, gin_cards_pop_lowest (&left), next))
      return true;
  return false;
}
