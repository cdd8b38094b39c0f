/* Counts what each address does against the limits, and logs the refusals. An IPv6 address counts
 * as its /64, which one household has to itself. Safe to use from any thread. */
#pragma once

#include "net/transport/gin-websocket.h"
#include "server/limits/gin-limits.h"

typedef struct GinRateLimiter GinRateLimiter;

GinRateLimiter *gin_rate_limiter_new (const GinLimits *limits);

/* It lasts until the last connection that it let in has gone too. */
void gin_rate_limiter_unref (GinRateLimiter *limiter);

int gin_rate_limiter_get_limit (const GinRateLimiter *limiter, GinLimit limit);
GinWebsocketLimits gin_rate_limiter_get_websocket_limits (const GinRateLimiter *limiter);
int gin_rate_limiter_count_connections (GinRateLimiter *limiter);

/* Counts a connection for as long as its @socket exists, unless the server is full. */
bool gin_rate_limiter_admit (GinRateLimiter *limiter, GSocket *socket);

/* Has @inner, which stands for the connection of @outer inside this process, share its counts. */
void gin_rate_limiter_share (GSocket *outer, GSocket *inner);

/* Counts an admitted connection against @address too, unless that has had its share. */
bool gin_rate_limiter_identify (GinRateLimiter *limiter, GSocket *socket, GInetAddress *address);

/* Whether the identified connection's address has any of an hourly @limit left. */
bool gin_rate_limiter_allows (GinRateLimiter *limiter, GSocket *socket, GinLimit limit);
void gin_rate_limiter_charge (GinRateLimiter *limiter, GSocket *socket, GinLimit limit);

/* @reason is a static string, such as a limit's name. */
void gin_rate_limiter_note_refusal (GinRateLimiter *limiter, GSocket *socket, const char *reason);

/* Notes why a WebSocket was dropped, if it was. */
void gin_rate_limiter_note_violation (GinRateLimiter *limiter, const GinWebsocket *websocket);

/* Calls @function with each reason, and its count as a GSIZE_TO_POINTER(). */
void gin_rate_limiter_list_refusals (GinRateLimiter *limiter, GHFunc function, gpointer data);
