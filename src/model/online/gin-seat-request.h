/* One try at getting a seat: looking at a friend's table, and taking the seat. Freeing it gives the
 * try up.
 *
 * Signals:
 *   looked (text)     what the table is like, for the player to decide on
 *   waiting (text)    for the host of a table nearby
 *   seated (session)  the seat is the player's
 *   failed (text)     the try is over
 *   swappable         after that: the host is out of reach, but this computer may not be */
#pragma once

#include "model/online/gin-nearby.h"
#include "store/gin-saved-seats.h"

#define GIN_TYPE_SEAT_REQUEST (gin_seat_request_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatRequest, gin_seat_request, GIN, SEAT_REQUEST, GObject)

/* Sends nothing yet. @plan is used only if @seat opens a table. */
GinSeatRequest *gin_seat_request_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                                      const GinTablePlan *plan);

/* Has it join @friend's table if there is one to be found, and otherwise open one for them. */
void gin_seat_request_set_friend (GinSeatRequest *self, const GinFriend *friend, GinNearby *nearby);

/* Has it ask the host of that @table for an invitation, and join under the seat's name. */
void gin_seat_request_set_nearby_table (GinSeatRequest *self, const GinNearbyTable *table);

/* Lets it emit "swappable", for which it asks the router. */
void gin_seat_request_allow_swap (GinSeatRequest *self);

/* Whether the player should see the table before sitting down. */
bool gin_seat_request_needs_look (GinSeatRequest *self);

void gin_seat_request_look (GinSeatRequest *self);

/* A seat that the player already has is given at once, and waits at the table for its server. */
void gin_seat_request_take (GinSeatRequest *self);
bool gin_seat_request_is_taking (GinSeatRequest *self);

/* What is being waited for; NULL if that takes no time. */
char *gin_seat_request_describe_wait (GinSeatRequest *self);
