/* One WebSocket of a page, from its "hello" on: a look at the table, or a seat at it
 * (docs/browser.md). */
#pragma once

#include "server/gin-server.h"

typedef struct GinWebVisit GinWebVisit;

/* What the visits of one thread share. */
typedef struct
{
  GinServer *server;
  int *seat_count;  /* atomic, and for the whole server */
  GHashTable *open; /* a set of them, which frees with gin_web_visit_free() */
} GinWebVisits;

/* It adds itself to the open ones, and removes itself when it ends. */
void gin_web_visit_begin (GinWebVisits *visits, const GinSiteVisit *arrival);
void gin_web_visit_free (GinWebVisit *visit);
