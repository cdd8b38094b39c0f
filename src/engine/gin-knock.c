#include "engine/gin-knock.h"

#include "engine/gin-referee.h"
#include "engine/gin-solver.h"

static void
add_if_legal (GinKnocks *knocks, const GinView *view, GinCard card)
{
  const GinMove move = gin_move (GIN_MOVE_KNOCK, view->seat, card);

  if (gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED)
    knocks->knocks[knocks->count++] =
        (GinKnock){ card, gin_referee_knock_deadwood (view->hand, &move) };
}

GinKnocks
gin_knocks_find (const GinView *view)
{
  /* House rules can make plain gin worth more than big gin. */
  const bool big_gin_is_best = GIN_BIG_GIN_BONUS >= view->table.rules.options[GIN_OPTION_GIN_BONUS];
  GinKnocks knocks = { 0 };

  if (!gin_view_may (view, GIN_MOVE_KNOCK))
    return knocks;
  if (big_gin_is_best)
    add_if_legal (&knocks, view, GIN_NO_CARD);
  for (GinCards left = gin_view_discardable (view); left;)
    {
      const GinCard card = gin_view_best_discard (view, view->hand, left);
      const int deadwood = gin_solver_deadwood (gin_cards_without (view->hand, card));

      if (deadwood > view->table.knock_limit)
        break;
      add_if_legal (&knocks, view, card);
      left = gin_cards_without (left, card);
    }
  if (!big_gin_is_best)
    add_if_legal (&knocks, view, GIN_NO_CARD);
  return knocks;
}

static void collect (GArray *found, GinMelds melds, GinCards rest, int allowance);

static void
collect_with (GArray *found, GinMelds melds, GinCards meld, GinCards rest, int allowance)
{
  gin_melds_add (&melds, meld);
  collect (found, melds, rest & ~meld, allowance);
}

static bool
continues_a_run (const GinMelds *melds, GinCard card)
{
  return gin_card_rank (card) > GIN_ACE
         && gin_meld_is_run (gin_melds_find (melds, (GinCard) (card - 1)));
}

/* Decides the first card of @rest: it is deadwood, starts a run, or starts a set. */
static void
collect (GArray *found, GinMelds melds, GinCards rest, int allowance)
{
  if (gin_solver_deadwood (rest) > allowance)
    return;
  if (rest == 0)
    {
      gin_melds_sort (&melds);
      g_array_append_val (found, melds);
      return;
    }

  const GinCard card = gin_cards_first (rest);
  const GinCards set = gin_meld_set_through (rest, card);
  GinCards run = continues_a_run (&melds, card) ? 0 : gin_meld_run_through (rest, card);

  collect (found, melds, gin_cards_without (rest, card), allowance - gin_card_value (card));
  for (; gin_cards_count (run) >= GIN_MIN_MELD; run = gin_cards_without (run, gin_cards_last (run)))
    collect_with (found, melds, run, rest, allowance);
  if (set)
    collect_with (found, melds, set, rest, allowance);
  if (gin_cards_count (set) == GIN_N_SUITS)
    for (GinCards others = gin_cards_without (set, card); others;)
      collect_with (found, melds, gin_cards_without (set, gin_cards_pop (&others)), rest,
                    allowance);
}

static int
compare_arrangements (gconstpointer a, gconstpointer b, gpointer hand)
{
  return gin_melds_compare (a, b, *(const GinCards *) hand);
}

GArray *
gin_knock_arrangements (GinCards cards, int limit)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (GinMelds));

  collect (found, (GinMelds){ 0 }, cards, limit);
  g_array_sort_with_data (found, compare_arrangements, &cards);
  return found;
}
