/* How a player comes to have a seat: a new one as host or guest, or one already held. */
#pragma once

#include "store/gin-friends.h"
#include "store/gin-saved-seats.h"

/* A new table on @server, or on this computer if that is NULL. */
GinSavedSeat gin_seating_host (const GinAddress *server, const char *name);

/* A new table on this computer, which friends reach through the router. */
GinSavedSeat gin_seating_host_for_internet (const char *name);

/* The seat that this user already has at the table, unless a running program is in it and another
 * is free; else a new one. Its @seated member tells which. */
GinSavedSeat gin_seating_join (GinSavedSeats *saved_seats, const GinInvitation *table,
                               const char *name);

/* The seat that this user has already at one of @friend's next tables. */
bool gin_seating_find_with_friend (GinSavedSeats *saved_seats, const GinFriend *friend,
                                   GinSavedSeat *seat);

/* Makes a new host's @seat one that @friend can find: on the server that they share, if any. */
void gin_seating_reserve (GinSavedSeats *saved_seats, const GinFriend *friend, GinSavedSeat *seat);

/* A name to offer until the player gives one. */
char *gin_seating_default_name (void);

/* Trusts only the authorities in that PEM file, if the variable GIN_RUMMY_CA_FILE names one. */
bool gin_seating_load_authorities (GError **error);
