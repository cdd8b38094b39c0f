/* How to pass an invitation on, and whom it will reach. */
#pragma once

#include "model/base/gin-row.h"
#include "net/protocol/gin-invitation.h"

/* The first @length characters of @text in the radio alphabet. */
char *gin_spell (const char *text, size_t length);

/* The invitation as it is given by phone: the server, then the code in the radio alphabet. */
char *gin_invitation_spell (const GinInvitation *invitation);

/* The link to send, and what to read out instead. */
void gin_invitation_add_link (const GinInvitation *invitation, GPtrArray *rows);
void gin_invitation_add_phone_rows (const GinInvitation *invitation, GPtrArray *rows);

/* Who can reach a table that is hosted at @address for the home network. */
void gin_home_reach_add_rows (const GinAddress *address, GPtrArray *rows);
