/* The statistics of one game, worked out from the match store's finished matches. Practice, daily
 * deals and matches that were left unfinished do not count. */
#pragma once

#include "store/gin-match-store.h"

enum
{
  GIN_MAX_RECENT_MATCHES = 20
};

/* The matches that count, as an SQL condition, and the values of its three parameters. */
#define GIN_COUNTED_MATCHES                                                                        \
  "finished = 1 AND game = ?1 AND practice = 0 AND kind IN ('bots', 'online')"                     \
  " AND (?2 IS NULL OR ?2 = CASE kind WHEN 'online' THEN '' ELSE level END) AND verdict != ?3"
#define GIN_COUNTED_VALUES(game, level)                                                            \
  GIN_SQL_TEXT (gin_variant_get (game)->name), GIN_SQL_TEXT (level), GIN_SQL_INT (GIN_UNDECIDED)

/* One of the latest matches. */
typedef struct
{
  GinVerdict verdict;
  int total;
  int rival_total;
  bool assisted;
  gint64 ended_at;
} GinRecentMatch;

typedef struct
{
  int matches;
  int won;
  int assisted;
  int streak; /* of wins, or of losses if it is negative */
  int best_streak;
  gint64 hands;
  gint64 hands_won;
  gint64 gins;
  gint64 undercuts_made;
  gint64 undercuts_suffered;
  gint64 points;
  GinRecentMatch form[GIN_MAX_RECENT_MATCHES]; /* the oldest first */
  int form_length;
} GinStatistics;

/* @level is that of the bots, "" for matches online, or NULL for all. */
GinStatistics gin_statistics_read (GinMatchStore *store, GinVariantId game, const char *level);
