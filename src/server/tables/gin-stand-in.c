#include "server/tables/gin-stand-in.h"

bool
gin_stand_in_is_due (const GinLedger *ledger)
{
  const GinSeat seat = ledger->match.table.to_move;

  return seat != GIN_NO_SEAT && ledger->is_bot[seat];
}

GSource *
gin_stand_in_think (const GinLedger *ledger, const GinHistory *history, guint pause_ms,
                    GinMoveFunc done, gpointer data)
{
  const GinSeat seat = ledger->match.table.to_move;
  GinView view;

  gin_view_init (&view, &ledger->match.table.rules, seat);
  for (int number = ledger->match_began; number <= ledger->last; number++)
    {
      const GinEntry entry = gin_history_get (history, number);
      const GinEvent seen = gin_event_for_seat (&entry.event, seat);

      if (gin_entry_is_play (&entry))
        gin_view_apply (&view, &seen);
    }
  return gin_thinker_start (&(GinThinker){ ledger->levels[seat], g_random_int () }, &view, pause_ms,
                            done, data);
}
