#include "model/analysis/gin-mistakes.h"

#include "bot/gin-expert.h"

int
gin_mistake_points (const GinMistake *mistake)
{
  return (int) ((2 * mistake->cost + 1) / 2);
}

static int
count_own_turns (const GinView *view)
{
  int turns = gin_view_may (view, GIN_MOVE_DISCARD) ? 0 : 1;

  for (int i = 0; i < view->turn_count; i++)
    turns += view->turns[i].seat == view->seat;
  return turns;
}

static void
judge (GArray *mistakes, const GinView *view, guint step, const GinMove *move)
{
  const float cost = gin_expert_cost (view, move);

  if (cost < 1)
    return;

  const GinMistake mistake = { step,  count_own_turns (view), *view,
                               *move, gin_expert_best (view), cost };

  g_array_append_val (mistakes, mistake);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  const float first = ((const GinMistake *) a)->cost;
  const float second = ((const GinMistake *) b)->cost;

  return (first < second) - (first > second);
}

GArray *
gin_mistakes_find (const GinRecord *record, GinSeat seat, int hand, guint limit,
                   GCancellable *cancellable)
{
  GArray *mistakes = g_array_new (FALSE, FALSE, sizeof (GinMistake));
  guint step = 0;
  GinView view;

  gin_view_init (&view, &record->match.table.rules, seat);
  for (guint i = 0; i < record->events->len && !g_cancellable_is_cancelled (cancellable); i++)
    {
      const GinEvent event = gin_record_event_for_seat (record, i, seat);
      GinMove move = event.move;

      if (event.type == GIN_EVENT_MOVE && move.seat == seat && !gin_move_ends_match (move.type)
          && (hand == GIN_EVERY_HAND || hand == view.table.hand_number))
        {
          /* The card that a draw brought was not known when it was chosen. */
          move.card = move.type == GIN_MOVE_DRAW ? GIN_NO_CARD : move.card;
          judge (mistakes, &view, step, &move);
        }
      gin_view_apply (&view, &event);
      step += event.type != GIN_EVENT_SHOWDOWN;
    }
  g_array_sort (mistakes, compare_costs);
  return g_array_set_size (mistakes, MIN (mistakes->len, limit));
}
