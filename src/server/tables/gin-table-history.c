#include "server/tables/gin-table-history.h"

/* Nine events in ten are moves with no meld, which need a fifth of a whole event's space. */
typedef struct
{
  bool is_plain_move;
  union
  {
    struct
    {
      GinMoveType type;
      GinSeat seat;
      GinCard card;
      GinCard onto;
      GinStanding standing;
    };
    GinTableEvent *whole;
  };
} Kept;

static void
clear_kept (gpointer data)
{
  const Kept *kept = data;

  if (kept->is_plain_move)
    return;
  gin_table_event_clear (kept->whole);
  g_free (kept->whole);
}

void
gin_table_history_init (GinTableHistory *history)
{
  history->events = g_array_new (FALSE, FALSE, sizeof (Kept));
  g_array_set_clear_func (history->events, clear_kept);
}

void
gin_table_history_clear (GinTableHistory *history)
{
  g_array_unref (history->events);
}

void
gin_table_history_add (GinTableHistory *history, GinTableEvent *event)
{
  const GinMove *move = &event->event.move;
  const Kept kept =
      event->type == GIN_TABLE_EVENT_MOVE && move->melds.count == 0
              && !(gin_move_cards_laid (move) & GIN_JOKERS)
          ? (Kept){ true, { { move->type, move->seat, move->card, move->onto, event->standing } } }
          : (Kept){ .whole = g_memdup2 (event, sizeof *event) };

  event->text = event->key = NULL;
  g_array_append_vals (history->events, &kept, 1);
}

int
gin_table_history_count (const GinTableHistory *history)
{
  return (int) history->events->len;
}

GinTableEvent
gin_table_history_get (const GinTableHistory *history, int number)
{
  const Kept *kept = &g_array_index (history->events, Kept, number - 1);

  if (!kept->is_plain_move)
    return *kept->whole;
  return (GinTableEvent){
    .type = GIN_TABLE_EVENT_MOVE,
    .number = number,
    .event = { GIN_EVENT_MOVE, .move = { kept->type, kept->seat, kept->card, kept->onto } },
    .standing = kept->standing,
  };
}
