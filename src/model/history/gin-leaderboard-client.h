/* The player's part in a leaderboard. Until one is chosen, nothing is sent anywhere. From then on
 * each result that counts is sent once, whenever the server can next be reached.
 *
 * Signal: changed, when the choice has, or a round of sending is over. */
#pragma once

#include "net/protocol/gin-address.h"
#include "net/protocol/gin-leaderboard-protocol.h"
#include "store/gin-match-store.h"

typedef enum
{
  GIN_LEADERBOARD_NONE,
  GIN_LEADERBOARD_SERVER, /* or a friend's app */
  GIN_LEADERBOARD_HERE,   /* this app serves the board for as long as it runs */
  GIN_N_LEADERBOARD_KINDS
} GinLeaderboardKind;

typedef struct
{
  GinLeaderboardKind kind;
  GinAddress server; /* for GIN_LEADERBOARD_SERVER */
  GinName name;
} GinLeaderboardChoice;

#define GIN_TYPE_LEADERBOARD_CLIENT (gin_leaderboard_client_get_type ())
G_DECLARE_FINAL_TYPE (GinLeaderboardClient, gin_leaderboard_client, GIN, LEADERBOARD_CLIENT,
                      GObject)

/* Goes on with the choice that @store remembers. A board hosted here is kept in @folder. */
GinLeaderboardClient *gin_leaderboard_client_new (GinMatchStore *store, const char *folder);

const GinLeaderboardChoice *gin_leaderboard_client_get_choice (GinLeaderboardClient *self);
void gin_leaderboard_client_choose (GinLeaderboardClient *self, const GinLeaderboardChoice *choice);

/* Whether that would leave behind a board that may have the player's entries. */
bool gin_leaderboard_client_would_leave (GinLeaderboardClient *self,
                                         const GinLeaderboardChoice *choice);
/* Where friends reach the board, if it is being hosted here. */
bool gin_leaderboard_client_get_hosted_address (GinLeaderboardClient *self, GinAddress *address);

/* Tries now to send what is waiting. */
void gin_leaderboard_client_send (GinLeaderboardClient *self);

int gin_leaderboard_client_count_waiting (GinLeaderboardClient *self);

/* Why the last round left something unsent, or NULL. */
const char *gin_leaderboard_client_get_error (GinLeaderboardClient *self);

/* These two need a board to have been chosen, and fail with a message for the player. */
void gin_leaderboard_client_fetch_async (GinLeaderboardClient *self, GinPeriod period, GinDay day,
                                         GCancellable *cancellable, GAsyncReadyCallback callback,
                                         gpointer data);
bool gin_leaderboard_client_fetch_finish (GAsyncResult *result, GinRanking *ranking,
                                          GError **error);

/* Has the server delete the player's name and entries, and then makes the @next choice. */
void gin_leaderboard_client_withdraw_async (GinLeaderboardClient *self,
                                            const GinLeaderboardChoice *next,
                                            GCancellable *cancellable, GAsyncReadyCallback callback,
                                            gpointer data);
bool gin_leaderboard_client_withdraw_finish (GAsyncResult *result, GError **error);
