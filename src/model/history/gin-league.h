/* The player's part in a leaderboard. Until one is chosen, nothing is sent anywhere. From then on
 * each result that counts is sent once, whenever the server can next be reached.
 *
 * Signal: changed, when the choice has, or a round of sending is over. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "net/protocol/gin-ranking.h"
#include "store/gin-archive.h"

typedef enum
{
  GIN_LEAGUE_NONE,
  GIN_LEAGUE_SERVER, /* or a friend's app */
  GIN_LEAGUE_HERE,   /* this app serves the board for as long as it runs */
  GIN_N_LEAGUE_WAYS
} GinLeagueWay;

typedef struct
{
  GinLeagueWay way;
  GinAddress server; /* for GIN_LEAGUE_SERVER */
  GinName name;
} GinLeagueChoice;

#define GIN_TYPE_LEAGUE (gin_league_get_type ())
G_DECLARE_FINAL_TYPE (GinLeague, gin_league, GIN, LEAGUE, GObject)

/* Goes on with the choice that @archive remembers. A board hosted here is kept in @folder. */
GinLeague *gin_league_new (GinArchive *archive, const char *folder);

const GinLeagueChoice *gin_league_get_choice (GinLeague *self);
void gin_league_choose (GinLeague *self, const GinLeagueChoice *choice);

/* Whether that would leave behind a board that may have the player's entries. */
bool gin_league_would_leave (GinLeague *self, const GinLeagueChoice *choice);
/* Where friends reach the board, if it is being hosted here. */
bool gin_league_get_hosted_address (GinLeague *self, GinAddress *address);

/* Tries now to send what is waiting. */
void gin_league_send (GinLeague *self);

int gin_league_count_waiting (GinLeague *self);

/* Why the last round left something unsent, or NULL. */
const char *gin_league_get_trouble (GinLeague *self);

/* These two need a board to have been chosen, and fail with a message for the player. */
void gin_league_fetch_async (GinLeague *self, GinPeriod period, GinDay day,
                             GCancellable *cancellable, GAsyncReadyCallback callback,
                             gpointer data);
bool gin_league_fetch_finish (GAsyncResult *result, GinRanking *ranking, GError **error);

/* Has the server delete the player's name and entries, and then makes the @next choice. */
void gin_league_withdraw_async (GinLeague *self, const GinLeagueChoice *next,
                                GCancellable *cancellable, GAsyncReadyCallback callback,
                                gpointer data);
bool gin_league_withdraw_finish (GAsyncResult *result, GError **error);
