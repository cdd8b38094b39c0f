/* One WebSocket of JSON messages, at either end, with its limits and its heartbeat. It belongs to
 * the thread-default main context in which it is made. */
#pragma once

#include "net/gin-guard.h"
#include "net/gin-json.h"

typedef struct GinLink GinLink;

typedef struct
{
  /* @message is NULL if what arrived is not a JSON object. */
  void (*received) (gpointer data, JsonObject *message);
  /* @orderly tells a goodbye from a connection that broke. The link must still be freed. */
  void (*closed) (gpointer data, bool orderly);
} GinLinkHandlers;

/* @stream has finished its handshake, and reads through @guard. */
GinLink *gin_link_new (GIOStream *stream, GinGuard *guard, bool server,
                       const GinLinkHandlers *handlers, gpointer data);

/* Says goodbye. No handler is called afterwards, and it may be called from one. */
void gin_link_free (GinLink *link);

/* Takes @text, and drops it if the link has closed. */
void gin_link_send (GinLink *link, char *text);

/* A timer in the thread-default context, which g_timeout_add() would not use. The caller owns the
 * source, and ends it with gin_timer_stop(). */
GSource *gin_timer_start (guint milliseconds, GSourceFunc function, gpointer data);
void gin_timer_stop (GSource **timer);
