/* One connection to a table. It answers pings, refuses what is malformed or too fast, and queues
 * every other request for its owner. */
#pragma once

#include "net/protocol/gin-reply.h"
#include "server/limits/gin-rate-limiter.h"

typedef struct GinPeer GinPeer;

typedef struct
{
  void (*requested) (gpointer owner);
  void (*can_send) (gpointer owner, GinPeer *peer);
  void (*closed) (gpointer owner, GinPeer *peer, bool orderly); /* the owner frees it */
} GinPeerHandlers;

struct GinPeer
{
  GinWebsocket *websocket;
  GinRateLimiter *limiter;
  const GinPeerHandlers *handlers;
  gpointer owner;
  GSource *deadline; /* for its greeting */
  GQueue waiting;    /* of GinRequest */

  /* The owner sets these. */
  GinSeat seat; /* GIN_NO_SEAT until it has greeted */
  bool away;
  bool awaits_store; /* its first waiting request is being stored */
  int sent;          /* the number of the last event that it has */
  bool owed_presence;
};

GinPeer *gin_peer_new (GIOStream *stream, GinLimitedStream *limited, GinRateLimiter *limiter,
                       const GinPeerHandlers *handlers, gpointer owner);
void gin_peer_free (GinPeer *peer);

void gin_peer_reply (const GinPeer *peer, GinReply message);
void gin_peer_refuse (const GinPeer *peer, GinRequestType request, GinNetError net_error);
