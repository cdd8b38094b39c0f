/* The pages that cover a browser's table, or come before it. */
#pragma once

#include "web/gin-web-seat.h"

#include <json-glib/json-glib.h>

/* The one that is open at @seat; NULL if the table is in sight. */
JsonObject *gin_web_page_write (const GinWebSeat *seat);

/* Asks for a name. The app opens the @table from a link on it. */
JsonObject *gin_web_page_write_joining (const char *offer, const GinInvitation *table);

/* Says why there is no seat. With a @button, the page can ask again. */
JsonObject *gin_web_page_write_end (const char *reason, const char *button);
