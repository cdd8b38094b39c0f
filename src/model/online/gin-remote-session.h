/* A match refereed by a server, which may be the one inside this app.
 *
 * Signals, besides a session's own. A new seat ends in one or the other:
 *   seated          the table is ready to be shown
 *   failed (text)   the session has stopped for good; it can also come later
 * And at any time:
 *   called (GinCall) something has happened that the player should come back for
 *   moved           the table hosted here has a new invitation; a handler that has told the player
 *                   returns true */
#pragma once

#include "net/protocol/gin-client-state.h"
#include "net/transport/gin-client.h"
#include "store/gin-saved-seats.h"

#define GIN_TYPE_REMOTE_SESSION (gin_remote_session_get_type ())
G_DECLARE_FINAL_TYPE (GinRemoteSession, gin_remote_session, GIN, REMOTE_SESSION, GObject)

/* Takes or returns to the seat, and keeps it in @saved_seats until the match is over. @plan is for
 * opening a table, and NULL otherwise. It fails at once only if it cannot host here. */
GinRemoteSession *gin_remote_session_new (GinSavedSeats *saved_seats, const GinSavedSeat *seat,
                                          const GinTablePlan *plan, GError **error);

/* The same for a guest's @seat that a server keeps on behalf of a browser. Nothing is saved. */
GinRemoteSession *gin_remote_session_new_for_browser (const GinSavedSeat *seat,
                                                      const GinLocalRoute *route);

const GinSavedSeat *gin_remote_session_get_saved_seat (GinRemoteSession *self);

const GinClientState *gin_remote_session_get_client_state (GinRemoteSession *self);

GinSavedSeats *gin_remote_session_get_saved_seats (GinRemoteSession *self);

/* Why it is not connected. */
GinNetError gin_remote_session_get_error (GinRemoteSession *self);

/* Stores the score and whose turn it is with the seat, as freeing the session does. */
void gin_remote_session_save_summary (GinRemoteSession *self);

/* Keeps the seat after the match too, for a result that could not be stored. */
void gin_remote_session_keep_seat (GinRemoteSession *self);
/* Whether the match is over, but the table has not yet confirmed that this seat has the result; or,
 * if it is hosted here, that every seat has. */
bool gin_remote_session_is_settling (GinRemoteSession *self);
