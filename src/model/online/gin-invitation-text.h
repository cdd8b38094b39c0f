/* How to pass an invitation on, and whom it will reach. */
#pragma once

#include "model/base/gin-row.h"
#include "net/protocol/gin-invitation.h"
#include "store/gin-saved-seats.h"

/* The first @length characters of @text in the radio alphabet. */
char *gin_spell (const char *text, size_t length);

/* The link to send, and what to read out instead: one line, or with its spelling. */
void gin_invitation_add_link (const GinInvitation *invitation, GPtrArray *rows);
void gin_invitation_add_phone_rows (const GinInvitation *invitation, bool spelled, GPtrArray *rows);

/* A message for a friend who may not know the game, with the link last. @rules go in the link too
 * if a swap could help. */
char *gin_invitation_write_message (const GinSavedSeat *seat, const GinRules *rules);

/* Who can reach a table that is hosted at @address for the home network. */
void gin_home_reach_add_rows (const GinAddress *address, GPtrArray *rows);
