#include "server/tables/gin-bot-seat.h"

bool
gin_bot_seat_is_due (const GinTableState *state)
{
  const GinSeat seat = state->match.table.to_move;

  return seat != GIN_NO_SEAT && (state->is_bot[seat] || gin_seats_has (state->handed_over, seat));
}

GSource *
gin_bot_seat_think (const GinTableState *state, const GinTableHistory *history, guint pause_ms,
                    GinMoveFunc done, gpointer data)
{
  const GinSeat seat = state->match.table.to_move;
  GinView view;

  gin_view_init (&view, &state->match.table.rules, seat);
  for (int number = state->match_began; number <= state->last; number++)
    {
      const GinTableEvent table_event = gin_table_history_get (history, number);
      const GinEvent seen = gin_event_for_seat (&table_event.event, seat);

      if (gin_table_event_is_play (&table_event))
        gin_view_apply (&view, &seen);
    }
  return gin_bot_task_start (&(GinBotTask){ state->levels[seat], g_random_int () }, &view, pause_ms,
                             done, data);
}
