#include "engine/gin-view.h"

#include "engine/gin-referee.h"

void
gin_view_init (GinView *view, const GinRules *rules, GinSeat seat)
{
  *view = (GinView){ .seat = seat };
  gin_table_init (&view->table, rules);
}

static void
follow_move (GinView *view, const GinMove *move)
{
  if (move->seat == view->seat)
    view->hand ^= gin_cards_of (move->card);

  if (move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE)
    view->turns[view->turn_count++] =
        (GinTurn){ (int8_t) move->seat, move->type == GIN_MOVE_TAKE, move->card, GIN_NO_CARD };
  else if (move->type == GIN_MOVE_DISCARD || move->type == GIN_MOVE_KNOCK)
    view->turns[view->turn_count - 1].discarded = move->card;
}

void
gin_view_apply (GinView *view, const GinEvent *event)
{
  if (event->type == GIN_EVENT_DEAL)
    {
      view->hand = view->seat != GIN_NO_SEAT ? event->deal.hands[view->seat] : 0;
      view->turn_count = 0;
    }
  else if (event->type == GIN_EVENT_MOVE)
    follow_move (view, &event->move);
  gin_table_apply (&view->table, event);
}

void
gin_view_observe (GinView *view, const GinEvents *events)
{
  for (int i = 0; i < events->count; i++)
    {
      const GinEvent seen = gin_event_for_seat (&events->events[i], view->seat);

      gin_view_apply (view, &seen);
    }
}

bool
gin_view_may (const GinView *view, GinMoveType type)
{
  return gin_referee_check_turn (&view->table, view->seat, type) == GIN_ALLOWED;
}

GinCard
gin_view_drawn (const GinView *view)
{
  return gin_view_may (view, GIN_MOVE_DISCARD) ? view->turns[view->turn_count - 1].drawn
                                               : GIN_NO_CARD;
}

GinCards
gin_view_discardable (const GinView *view)
{
  return gin_view_may (view, GIN_MOVE_DISCARD)
             ? gin_cards_without (view->hand, view->table.just_taken)
             : 0;
}

GinCards
gin_view_unseen (const GinView *view)
{
  GinCards seen = view->hand | gin_table_pile_cards (&view->table);

  for (GinSeat seat = 0; seat < view->table.rules.players; seat++)
    seen |= view->table.picked_up[seat];
  return GIN_DECK & ~seen;
}

GinSeat
gin_view_opponent (const GinView *view)
{
  return gin_table_seat_after (&view->table, view->seat);
}
