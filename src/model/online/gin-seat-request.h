/* One try at getting a seat: looking at a friend's table, and taking the seat. Freeing it gives the
 * try up.
 *
 * Signals:
 *   looked (text)     what the table is like, for the player to decide on
 *   seated (session)  the seat is the player's
 *   failed (text)     the try is over */
#pragma once

#include "store/gin-saved-seats.h"

#define GIN_TYPE_SEAT_REQUEST (gin_seat_request_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatRequest, gin_seat_request, GIN, SEAT_REQUEST, GObject)

/* Sends nothing yet. @plan is used only if @seat opens a table. */
GinSeatRequest *gin_seat_request_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                                      const GinTablePlan *plan);

/* Whether the player should see the table before sitting down. */
bool gin_seat_request_needs_look (GinSeatRequest *self);

void gin_seat_request_look (GinSeatRequest *self);

/* A seat that the player already has is given at once, and waits at the table for its server. */
void gin_seat_request_take (GinSeatRequest *self);
bool gin_seat_request_is_taking (GinSeatRequest *self);

/* What is being waited for; NULL if that takes no time. */
char *gin_seat_request_describe_wait (GinSeatRequest *self);
