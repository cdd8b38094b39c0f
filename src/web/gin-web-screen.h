/* All that a browser shows of its seat, in parts that change separately. page/types.d.ts describes
 * them. */
#pragma once

#include "web/gin-web-seat.h"

#include <json-glib/json-glib.h>

/* Every part but the log. */
JsonObject *gin_web_screen_write (const GinWebSeat *seat);

/* The keys that the page has, which never change. */
JsonArray *gin_web_screen_write_keys (void);
