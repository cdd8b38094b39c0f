/* The Statistics dialog: the figures of one game at a time, and the ways to sync or delete them.
 *
 * Signal: deleting, just before it does. */
#pragma once

#include "model/history/gin-services.h"

#include <adwaita.h>

#define GIN_TYPE_STATISTICS_DIALOG (gin_statistics_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinStatisticsDialog, gin_statistics_dialog, GIN, STATISTICS_DIALOG, AdwBin)

GinStatisticsDialog *gin_statistics_dialog_present (GtkWidget *parent, const GinServices *services,
                                                    GinVariantId game);
