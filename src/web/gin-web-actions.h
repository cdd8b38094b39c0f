/* What a page's keys, clicks and drags ask of its seat. The actions have the window's names. */
#pragma once

#include "web/gin-web-seat.h"

#include <json-glib/json-glib.h>

/* Whether the page has this one of the window's actions, given with its target. */
bool gin_web_actions_has (const char *detailed_name);

/* Follows an "action" message. Nothing in it is trusted, and one that makes no sense is ignored. */
void gin_web_actions_run (GinWebSeat *seat, JsonObject *message);
