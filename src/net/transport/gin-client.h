/* A seat's connection to its table. It greets, follows the table, comes back by itself after a
 * drop, and sends again whatever had not been answered. Once its owner has been told of a match's
 * result, it tells the table so. */
#pragma once

#include "net/protocol/gin-client-state.h"
#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-reply.h"
#include "net/transport/gin-limited-stream.h"

typedef struct GinClient GinClient;

/* The way to a table that needs no network. */
typedef struct
{
  GinLimitedStream *(*connect) (gpointer data); /* NULL if that fails */
  gpointer data;
} GinLocalRoute;

/* None of these may free the client. Any may be NULL. */
typedef struct
{
  /* Each table event once it has been followed. It is @news unless it is from before this client
   * ran. */
  void (*followed) (gpointer data, const GinTableEvent *table_event, bool news);
  /* The client has everything that the server has: after a greeting, and after each later table
   * event. */
  void (*synced) (gpointer data);
  void (*presence_changed) (gpointer data);
  /* The answer to a "look". */
  void (*looked) (gpointer data, const GinReply *table);
  void (*refused) (gpointer data, const GinReply *error);
  /* The table cannot be reached or cannot deal. Unless that is @final, the client keeps trying. */
  void (*lost) (gpointer data, GinNetError net_error, bool final);
} GinClientHandlers;

GinClient *gin_client_new (const GinInvitation *table, const GinRequest *greeting,
                           const GinSeed *secret, const GinClientHandlers *handlers, gpointer data);
/* The same for a table in this process. */
GinClient *gin_client_new_local (const GinLocalRoute *route, const GinRequest *greeting,
                                 const GinSeed *secret, const GinClientHandlers *handlers,
                                 gpointer data);
void gin_client_free (GinClient *client);

const GinClientState *gin_client_get_client_state (const GinClient *client);
GinPresence gin_client_get_presence (const GinClient *client, GinSeat seat);

/* Whether it is connected and has caught up. */
bool gin_client_is_synced (const GinClient *client);

/* Whether the server ended the last connection on purpose, and has not been reached since. */
bool gin_client_was_told_goodbye (const GinClient *client);

/* Whether a request of that type is still unanswered. */
bool gin_client_awaits (const GinClient *client, GinRequestType type);

/* Sends a move, "rematch", "hand-over" or "chat", filling in what it answers. It happens once, or
 * is refused. */
void gin_client_send (GinClient *client, const GinRequest *request);

/* Asks for the next deal. The first of a match needs no asking. */
void gin_client_get_ready (GinClient *client);
bool gin_client_is_ready (const GinClient *client);

/* A player who is not away takes their seat back from the computer. */
void gin_client_set_away (GinClient *client, bool away);

/* When the server will erase the table if nothing more happens, in seconds since 1970; or 0. */
gint64 gin_client_get_expiry (const GinClient *client);

/* Whether the server has said that browsers can join its tables. */
bool gin_client_server_has_page (const GinClient *client);
