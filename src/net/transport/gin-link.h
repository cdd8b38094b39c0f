/* One WebSocket of JSON messages, at either end, with its limits and its heartbeat. It belongs to
 * the thread-default main context in which it is made. */
#pragma once

#include "net/protocol/gin-json.h"
#include "net/transport/gin-guard.h"
#include "util/gin-bucket.h"

typedef struct GinLink GinLink;

typedef struct
{
  /* @message is NULL if what arrived is not a JSON object. */
  void (*received) (gpointer data, JsonObject *message);
  /* @orderly tells a goodbye from a connection that broke. The link must still be freed. */
  void (*closed) (gpointer data, bool orderly);
  /* Optional: answers gin_link_wait_for_room(). */
  void (*room_to_send) (gpointer data);
} GinLinkHandlers;

/* What a server holds its peer to. */
typedef struct
{
  GinRate messages; /* each counts once, and once more for each KiB */
  int silence_seconds;
} GinLinkLimits;

/* @stream has finished its handshake, and reads through @guard. A client has no @limits. */
GinLink *gin_link_new (GIOStream *stream, GinGuard *guard, const GinLinkLimits *limits,
                       const GinLinkHandlers *handlers, gpointer data);

/* Says goodbye. No handler is called afterwards, and it may be called from one. */
void gin_link_free (GinLink *link);

/* Takes @text, and drops it if the link has closed. */
void gin_link_send (GinLink *link, char *text);

/* libsoup queues without end, so anything long must be sent only while there is room. */
bool gin_link_has_room (const GinLink *link);
void gin_link_wait_for_room (GinLink *link);

/* Takes one message off the count, for a request that other limits already bound. */
void gin_link_forgive (GinLink *link);

/* The name of the limit for which a server's link was closed, or NULL. */
const char *gin_link_get_offence (const GinLink *link);

GSocket *gin_link_get_socket (const GinLink *link);
