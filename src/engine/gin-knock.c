#include "engine/gin-knock.h"

#include "engine/gin-referee.h"
#include "engine/gin-solver.h"

static void
add_if_legal (GinKnocks *knocks, const GinView *view, GinCard card)
{
  const GinMove move = gin_move (GIN_MOVE_KNOCK, view->seat, card);

  if (gin_referee_check (&view->table, view->hand, &move) == GIN_ALLOWED)
    knocks->knocks[knocks->count++] =
        (GinKnock){ card, gin_referee_knock_deadwood (&view->table.rules, view->hand, &move) };
}

GinKnocks
gin_knocks_find (const GinView *view)
{
  const int *options = view->table.rules.options;
  /* House rules can make plain gin worth more than big gin. */
  const bool big_gin_is_best = options[GIN_OPTION_BIG_GIN_BONUS] >= options[GIN_OPTION_GIN_BONUS];
  GinKnocks knocks = { 0 };

  if (!gin_view_may (view, GIN_MOVE_KNOCK))
    return knocks;
  if (big_gin_is_best)
    add_if_legal (&knocks, view, GIN_NO_CARD);
  for (GinCards left = gin_cards_without (view->hand, view->table.just_taken); left;)
    {
      const GinCard card = gin_view_best_discard (view, view->hand, left);
      const int deadwood = gin_view_deadwood (view, gin_cards_without (view->hand, card));

      if (deadwood > view->table.knock_limit)
        break;
      add_if_legal (&knocks, view, card);
      left = gin_cards_without (left, card);
    }
  if (!big_gin_is_best)
    add_if_legal (&knocks, view, GIN_NO_CARD);
  return knocks;
}

typedef struct
{
  GArray *found;
  GinCards cards;
  GinAces aces;
} Collector;

static void collect (const Collector *collector, GinMelds melds, GinCards rest, int allowance);

static void
collect_with (const Collector *collector, GinMelds melds, GinCards meld, GinCards rest,
              int allowance)
{
  for (int i = 0; i < melds.count; i++)
    if (gin_meld_is_valid (melds.melds[i] | meld, collector->aces))
      return;

  gin_melds_add (&melds, meld);
  collect (collector, melds, rest & ~meld, allowance);
}

/* Decides the first card of @rest: it is deadwood, or in a meld with cards of its rank or suit. */
static void
collect (const Collector *collector, GinMelds melds, GinCards rest, int allowance)
{
  if (gin_solver_deadwood (collector->aces, rest) > allowance)
    return;

  if (rest == 0)
    {
      gin_melds_sort (&melds);
      g_array_append_val (collector->found, melds);
      return;
    }

  const GinCard card = gin_cards_first (rest);
  const GinCards self = gin_cards_of (card);
  const GinCards kin[] = { gin_meld_set_through (rest, card) & ~self,
                           gin_meld_run_through (GIN_ACES_CORNER, rest, card) & ~self };

  collect (collector, melds, rest & ~self, allowance - gin_cards_cost (collector->aces, self));
  for (size_t i = 0; i < G_N_ELEMENTS (kin); i++)
    for (GinCards part = kin[i]; part; part = (part - 1) & kin[i])
      if (gin_meld_is_valid (part | self, collector->aces))
        collect_with (collector, melds, part | self, rest, allowance);
}

static int
compare_arrangements (gconstpointer a, gconstpointer b, gpointer data)
{
  const Collector *collector = data;

  return gin_melds_compare (collector->aces, a, b, collector->cards);
}

GArray *
gin_knock_arrangements (GinAces aces, GinCards cards, int limit)
{
  Collector collector = { g_array_new (FALSE, FALSE, sizeof (GinMelds)), cards, aces };

  collect (&collector, (GinMelds){ 0 }, cards, limit);
  g_array_sort_with_data (collector.found, compare_arrangements, &collector);

  return collector.found;
}
