#include "engine/gin-event.h"

GinEvent
gin_event_for_seat (const GinEvent *event, GinSeat seat)
{
  GinEvent seen = *event;

  if (event->type == GIN_EVENT_DEAL)
    for (GinSeat other = 0; other < GIN_MAX_SEATS; other++)
      if (other != seat)
        seen.deal.hands[other] = 0;

  if (event->type == GIN_EVENT_MOVE && event->move.seat != seat
      && (event->move.type == GIN_MOVE_DRAW || event->move.type == GIN_MOVE_KNOCK))
    seen.move.card = GIN_NO_CARD;
  return seen;
}

GinSeats
gin_deal_event_seats (const GinDealEvent *deal)
{
  GinSeats seats = 0;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    if (deal->hand_sizes[seat] > 0)
      seats |= gin_seats_of (seat);
  return seats;
}
