#include "model/table/gin-cue.h"

static GinCues
cues_of_move (GinMoveType type)
{
  if (type == GIN_MOVE_DRAW || type == GIN_MOVE_TAKE)
    return 1U << GIN_CUE_DRAW;
  if (type == GIN_MOVE_DISCARD || gin_move_lays_cards (type))
    return 1U << GIN_CUE_DISCARD;
  return type == GIN_MOVE_KNOCK ? 1U << GIN_CUE_KNOCK : 0;
}

static GinCues
cues_of_ending (const GinView *view)
{
  static const GinCues cues[] = { [GIN_WON] = 1U << GIN_CUE_WIN, [GIN_LOST] = 1U << GIN_CUE_LOSE };

  return cues[gin_view_verdict (view)];
}

GinCues
gin_cues_of_event (const GinView *view, const GinEvent *event)
{
  const GinCues turn = view->table.to_move == view->seat ? 1U << GIN_CUE_TURN : 0;

  if (event->type == GIN_EVENT_DEAL)
    return turn;
  if (event->type == GIN_EVENT_SCORE)
    return 0;
  if (event->type == GIN_EVENT_SHOWDOWN || gin_move_ends_match (event->move.type))
    return cues_of_ending (view);
  return cues_of_move (event->move.type) | (event->move.seat != view->seat ? turn : 0);
}
