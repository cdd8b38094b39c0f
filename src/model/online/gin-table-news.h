/* What there is to say about an online table besides its cards. It is collected while a client
 * catches up, and told once the game has told its own news. */
#pragma once

#include "model/game/gin-session.h"
#include "net/transport/gin-client.h"

/* What is worth calling a player back for. */
typedef enum
{
  GIN_CALL_NONE,
  GIN_CALL_TURN,
  GIN_CALL_MATCH_BEGUN,
  GIN_CALL_HAND_OVER,
  GIN_CALL_MATCH_OVER,
  GIN_CALL_CHAT,
  GIN_CALL_REMATCH,
} GinCall;

typedef struct
{
  GString *notices; /* others may add sentences */
  GPtrArray *chat;
  GinCall call;    /* the latest */
  int unfair_hand; /* one that was not dealt from the promised shuffle */
  GinPresence presence[GIN_MAX_SEATS];
} GinTableNews;

void gin_table_news_init (GinTableNews *news);
void gin_table_news_clear (GinTableNews *news);

/* Notes an event that @state has followed. Unless it @is_new, only chat and audits count. */
void gin_table_news_follow (GinTableNews *news, const GinClientState *state,
                            const GinTableEvent *table_event, bool is_new);

/* As a title: "Your turn with Ann". */
char *gin_call_describe (GinCall call, const char *friends);

/* Each of these has @session say something, and then forgets it. */
void gin_table_news_tell_old_chat (GinTableNews *news, GinSession *session);
void gin_table_news_tell (GinTableNews *news, GinSession *session);
void gin_table_news_tell_presence (GinTableNews *news, const GinClient *client,
                                   GinSession *session);
