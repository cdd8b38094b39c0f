/* The dialog that turns syncing on and off, and shows the key. */
#pragma once

#include "model/history/gin-sync.h"

#include <adwaita.h>

#define GIN_TYPE_SYNC_DIALOG (gin_sync_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinSyncDialog, gin_sync_dialog, GIN, SYNC_DIALOG, AdwBin)

void gin_sync_dialog_present (GtkWidget *parent, GinSync *sync);
