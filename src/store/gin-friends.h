/* The people whom the player has played, each known by the secret that the two share. The codes of
 * their next tables follow from that secret, so that they need no invitation. */
#pragma once

#include "engine/gin-result.h"
#include "store/gin-saved-seats.h"

enum
{
  /* A table that was opened and given up keeps its code for a while, so there are a few to use. */
  GIN_FRIEND_CODES = 3
};

typedef struct
{
  GinSeed secret;
  GinName name;       /* the latest that they gave */
  GinAddress server;  /* where they last hosted, or where the two last met; or with no host */
  bool shares_server; /* it is neither's computer, so either can open a table there */
  int won;
  int lost;
  int next_table;
  int openings; /* since the last match */
} GinFriend;

/* The player's own, which is made when it is first needed. False if it cannot be stored. */
bool gin_friends_get_identity (GinSavedSeats *store, GinSeed *identity);

/* Every GinFriend, the last played first. */
GArray *gin_friends_list (GinSavedSeats *store);

/* The friend for whom that is one of the next tables. */
bool gin_friends_find_by_table (GinSavedSeats *store, const GinCode *code, GinFriend *friend);

/* A match that has ended, as it concerns one other person at its table. */
typedef struct
{
  GinProvenPlayer player;
  const GinName *name;
  const GinInvitation *table;
  bool was_on_server; /* and not on any player's computer */
  GinVerdict verdict; /* for this user against them */
} GinFriendMatch;

void gin_friends_add_match (GinSavedSeats *store, const GinFriendMatch *match);

/* The code of a table to open for @friend. */
GinCode gin_friends_take_code (GinSavedSeats *store, const GinFriend *friend);

/* Erases @friend, or for NULL all of them. */
bool gin_friends_forget (GinSavedSeats *store, const GinFriend *friend);

/* The code of the table so many after the next. @offset may be negative. */
GinCode gin_friend_get_code (const GinFriend *friend, int offset);

/* That table's offset if it is one of the next, or else -1. */
int gin_friend_find_code (const GinFriend *friend, const GinCode *code);
