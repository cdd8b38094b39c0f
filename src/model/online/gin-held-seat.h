/* A seat while a session is using it: its saved seat, the lock that tells other programs so, and
 * the server if the table is hosted here. */
#pragma once

#include "model/online/gin-hosting.h"
#include "model/online/gin-internet-table.h"
#include "net/protocol/gin-client-state.h"

typedef struct
{
  GinSavedSeats *saved_seats; /* NULL for a browser's seat, which the browser remembers */
  GinSavedSeat saved_seat;
  int lock;
  GinHosting *hosting; /* one of these two if it is hosted here */
  GinInternetTable *internet;
  GinHosting *page; /* for browsers on the home network; or NULL */
  GinReach told;    /* what the player last heard of the router */
  bool moved;       /* it is hosted here, and the friend's invitation no longer leads to it */
  char *save_error; /* why it could not be saved, the first time */
} GinHeldSeat;

/* Starts hosting if need be, which is all that can fail, then saves and locks the seat. */
bool gin_held_seat_take (GinHeldSeat *seat, GinSavedSeats *saved_seats,
                         const GinSavedSeat *saved_seat, GError **error);
void gin_held_seat_release (GinHeldSeat *seat);

/* Whether the invitation must wait for the router. */
bool gin_held_seat_awaits_router (const GinHeldSeat *seat);

/* Brings the invitation up to date with the router's last report, and adds what is news. */
void gin_held_seat_follow_router (GinHeldSeat *seat, GString *news);

void gin_held_seat_set_locked (GinHeldSeat *seat, bool locked);

/* Records that the server has given the seat, and who sits opposite so far. */
void gin_held_seat_confirm (GinHeldSeat *seat, const GinName *friend_name, bool full,
                            gint64 expires_at);

void gin_held_seat_forget (GinHeldSeat *seat);

/* Where this process reaches the table. */
GinInvitation gin_held_seat_route (const GinHeldSeat *seat);

/* Stores the score and whose turn it is. */
void gin_held_seat_save_summary (GinHeldSeat *seat, const GinClientState *state);

/* Lets browsers join, now and whenever the seat is taken again. Only a table for the home network
 * has a choice of @access. */
bool gin_held_seat_admit_browsers (GinHeldSeat *seat, GinBrowserAccess access, GError **error);
