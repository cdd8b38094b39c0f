/* Play a Friend: host a table, join one, or go back to one. It emits "started" with the session
 * once there is a seat; until then the match in the window is untouched. */
#pragma once

#include "store/gin-saved-seats.h"

#include <adwaita.h>

#define GIN_TYPE_FRIEND_DIALOG (gin_friend_dialog_get_type ())
G_DECLARE_FINAL_TYPE (GinFriendDialog, gin_friend_dialog, GIN, FRIEND_DIALOG, AdwBin)

/* With a @warning, which must be static, it asks before it gives the player another match. */
GinFriendDialog *gin_friend_dialog_present (GtkWidget *parent, GSettings *settings,
                                            GinSavedSeats *saved_seats, const char *warning);

/* Fills in an invitation, as if it had been pasted. */
void gin_friend_dialog_set_invitation (GinFriendDialog *self, const char *text);
