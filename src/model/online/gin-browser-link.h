/* The invitation for a friend who will use a browser. */
#pragma once

#include "store/gin-saved-seats.h"

/* The code comes after the "#", which a browser never sends. */
char *gin_browser_link_format (const GinSavedSeat *seat);

/* The link, its QR code, and what the host should know. */
void gin_browser_link_add_rows (const GinSavedSeat *seat, GPtrArray *rows);

/* What the friend's browser will make of the link, for the host; NULL if it will just open it. */
const char *gin_browser_link_get_caveat (const GinSavedSeat *seat);

/* A message for the friend, with the link last. */
char *gin_browser_link_write_message (const GinSavedSeat *seat, const GinRules *rules);
