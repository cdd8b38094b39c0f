/* The statistics of one game, worked out from the archive's finished matches. Practice, daily
 * deals and matches that were left unfinished do not count. */
#pragma once

#include "store/gin-archive.h"

enum
{
  GIN_FORM_LENGTH = 20
};

/* One of the latest matches. */
typedef struct
{
  GinVerdict verdict;
  int total;
  int rival_total;
  bool assisted;
  gint64 ended_at;
} GinOuting;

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
  GinOuting form[GIN_FORM_LENGTH]; /* the oldest first */
  int form_length;
} GinFigures;

/* @level is that of the bots, "" for matches online, or NULL for all. */
GinFigures gin_figures_read (GinArchive *archive, GinVariantId game, const char *level);
