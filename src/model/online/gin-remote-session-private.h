/* Shared by gin-remote-session.c, which answers the game's questions, and gin-remote-news.c, which
 * tells it what has happened. */
#pragma once

#include "model/online/gin-held-seat.h"
#include "model/online/gin-remote-session.h"
#include "net/transport/gin-client.h"

struct _GinRemoteSession
{
  GObject parent_instance;
  GinHeldSeat held;
  GinClient *client;
  GinNetError net_error; /* why the link is down, once that has been said */
  bool stopped;
  bool shown;   /* "seated" has been emitted */
  int match;    /* the match that the game is following, as the client state counts them */
  guint events; /* how many of its events the game has been told of */
  GinPresence presence[GIN_MAX_SEATS];
  gint64 lost_at; /* when the link went down, by gin_clock_since_boot() */
  bool keeps_seat;
  int unfair_hand;  /* a hand that failed its audit, until that has been said */
  GString *notices; /* these two wait until the game's own news has been said */
  GPtrArray *chat;
  bool warned_unsaved;
};

static inline const GinClientState *
client_state_of (gpointer self)
{
  return gin_client_get_client_state (GIN_REMOTE_SESSION (self)->client);
}

static inline const GinTable *
table_of (gpointer self)
{
  return &client_state_of (self)->view.table;
}

static inline bool
match_is_over (gpointer self)
{
  return table_of (self)->phase == GIN_PHASE_MATCH_OVER;
}

/* Greets the table, and from then on passes on all that comes from it or from the router. */
void gin_remote_news_start (GinRemoteSession *self, const GinTablePlan *plan);

void gin_remote_news_refuse (GinRemoteSession *self, GinRequestType request, GinNetError net_error);

/* Why the link is down. */
char *gin_remote_news_describe_error (GinRemoteSession *self);

/* Forgets the seat, and says so. */
void gin_remote_news_leave (GinRemoteSession *self);
