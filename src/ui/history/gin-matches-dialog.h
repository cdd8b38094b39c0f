/* The list of every match, to continue one or to look back at it.
 *
 * Signals, after it has closed: chosen (const GinListed *). */
#pragma once

#include "model/history/gin-match-list.h"

#include <adwaita.h>

#define GIN_TYPE_MATCHES_DIALOG (gin_matches_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinMatchesDialog, gin_matches_dialog, GIN, MATCHES_DIALOG, AdwBin)

/* @current is the local match that is showing, which cannot be abandoned; it may be NULL. */
GinMatchesDialog *gin_matches_dialog_present (GtkWidget *parent, GinMatchStore *store,
                                              GinSavedSeats *saved_seats,
                                              const GinSaveInfo *current);
