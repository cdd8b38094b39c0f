/* The page from which a browser joins a table, and the seats that are kept for browsers. Each
 * language has a thread, which starts with its first guest. */
#pragma once

#include "server/gin-server.h"

/* A GinSiteFactory. */
GinSite *gin_web_site_new (GinServer *server);
