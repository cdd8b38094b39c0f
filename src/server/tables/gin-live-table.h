/* One table while anyone is connected to it, and those connections. Requests are handled one at a
 * time, and nobody hears of one until it is stored. A room lives in one thread, and frees itself
 * when it is empty. */
#pragma once

#include "server/tables/gin-shard.h"
#include "server/tables/gin-table-history.h"
#include "server/tables/gin-table-state.h"

typedef struct GinLiveTable GinLiveTable;

typedef struct
{
  GinLiveTable *live_table;
  GinWebsocket *websocket;
  GinSeat seat; /* GIN_NO_SEAT until it has greeted */
  bool away;
  int sent; /* the number of the last entry that it has */
  bool owed_presence;
  GQueue waiting; /* of GinRequest */
  GSource *deadline;
} GinPeer;

struct GinLiveTable
{
  GinShard *shard;
  GinCode code;
  GinTableState table_state;
  GinTableHistory history;
  gint64 bytes;         /* as stored */
  gint64 expires_at;    /* these two by the table store's clock */
  gint64 waiting_since; /* for the next move, or for everyone to be ready */
  GSource *expiry_timer;
  bool busy;     /* loading, or storing @change */
  bool unusable; /* the stored table could not be read */
  GinChange *change;
  GinPeer *author; /* of the change, if still connected; its request is the head of its queue */
  GQueue peers;
  gint64 lost_at[GIN_MAX_SEATS]; /* 0 for a seat that said goodbye */
  GSource *grace_timer;
  GSource *bot_source;
  bool bot_has_chosen;
  GinMove bot_move;
  bool storing_fails;
};

/* gin-layout-utils.c: loading, storing and the order of requests. */

GinLiveTable *gin_live_table_open (GinShard *shard, const GinCode *code);

/* Handles what is waiting until something has to be stored. It may free the room. */
void gin_live_table_serve (GinLiveTable *live_table);

/* Stores what the request leads to, or refuses it. */
void gin_live_table_propose (GinPeer *peer, const GinRequest *request);

/* gin-table-requests.c: what each request may do. */

GinNetError gin_live_table_handle (GinPeer *peer, const GinRequest *request);

/* gin-peer.c: connections, and what they are told. */

/* The peer belongs to the room. */
void gin_peer_new (GinLiveTable *live_table, GIOStream *stream, GinLimitedStream *limited);
void gin_peer_free (GinPeer *peer);

void gin_peer_reply (const GinPeer *peer, GinReply message);
void gin_peer_refuse (const GinPeer *peer, GinRequestType request, GinNetError net_error);

/* Seats the peer, and sends it the entries numbered above @after. */
void gin_peer_welcome (GinPeer *peer, GinSeat seat, int after);

/* Sends a seated peer what it lacks, as fast as it reads. */
void gin_peer_catch_up (GinPeer *peer);

GinPresence gin_live_table_get_presence (const GinLiveTable *live_table, GinSeat seat);
void gin_live_table_tell_presence (GinLiveTable *live_table);
