/* The Statistics dialog: the figures of one game at a time, and the ways to sync or delete them.
 *
 * Signal: deleting, just before it does. */
#pragma once

#include "model/history/gin-sync.h"

#include <adwaita.h>

#define GIN_TYPE_STATISTICS (gin_statistics_get_type ())
G_DECLARE_FINAL_TYPE (GinStatistics, gin_statistics, GIN, STATISTICS, AdwBin)

/* @folder has the tables that were hosted here. */
GinStatistics *gin_statistics_present (GtkWidget *parent, GinArchive *archive, GinSync *sync,
                                       const char *folder, GinVariantId game);
