/* The ways to a table that need no invitation: a match in progress, a friend, or a table nearby.
 *
 * Signals: seat-chosen (const GinSavedSeat *), friend-chosen (const GinFriend *), nearby-chosen
 * (const GinNearbyTable *) */
#pragma once

#include "model/online/gin-nearby.h"

#include <adwaita.h>

#define GIN_TYPE_TABLE_CHOOSER (gin_table_chooser_get_type ())
G_DECLARE_FINAL_TYPE (GinTableChooser, gin_table_chooser, GIN, TABLE_CHOOSER, GtkBox)

/* Returns the first button, or NULL if there is none yet. */
GtkWidget *gin_table_chooser_fill (GinTableChooser *self, GinSavedSeats *saved_seats,
                                   GinNearby *nearby);
