/* Everyone who is connected to one table: whose request is next, who is present, and how much of
 * the table's history each has been sent. */
#pragma once

#include "server/tables/gin-peer.h"
#include "server/tables/gin-table-history.h"
#include "server/tables/gin-table-state.h"

typedef struct
{
  const GinTableState *state;
  const GinTableHistory *history;
  GQueue peers;                  /* which it owns */
  gint64 lost_at[GIN_MAX_SEATS]; /* monotonic; 0 for a seat that said goodbye */
  GSource *grace_timer;
} GinPeerList;

/* Disconnects everyone, after telling them the @reason unless that is GIN_NET_ERROR_NONE. */
void gin_peer_list_clear (GinPeerList *list, GinNetError reason);

/* Frees a peer whose connection has closed, and tells the others. */
void gin_peer_list_remove (GinPeerList *list, GinPeer *peer, bool orderly);

/* A peer with a waiting request, or NULL. Each gets its turn. */
GinPeer *gin_peer_list_next_in_line (GinPeerList *list);

/* The peer whose request is being stored, if it is still connected. */
GinPeer *gin_peer_list_find_author (const GinPeerList *list);

/* Gives @peer the seat of the @welcome, and sends it that and the events numbered above @after. */
void gin_peer_list_welcome (GinPeerList *list, GinPeer *peer, GinReply welcome, int after);

/* Whether the others are being told that this seat's player is away. */
bool gin_peer_list_is_absent (const GinPeerList *list, GinSeat seat);

void gin_peer_list_set_away (GinPeerList *list, GinPeer *peer, bool away);

/* Sends a seated peer what it lacks, as fast as it reads. */
void gin_peer_list_catch_up (const GinPeerList *list, GinPeer *peer);
void gin_peer_list_catch_up_all (const GinPeerList *list);
