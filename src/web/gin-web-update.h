/* What a page has been sent of its seat, so that an update holds only what is new. */
#pragma once

#include "web/gin-web-seat.h"

#include <json-glib/json-glib.h>

typedef struct
{
  GHashTable *parts; /* name -> a checksum of what was sent */
  GPtrArray *log;    /* the rows that the page has */
} GinWebSent;

void gin_web_sent_init (GinWebSent *sent);
void gin_web_sent_clear (GinWebSent *sent);

/* Adds to @message what has changed, been said, or asked for the focus, and counts that as sent. */
void gin_web_update_add (GinWebSent *sent, GinWebSeat *seat, JsonObject *message);
