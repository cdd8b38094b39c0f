/* Digests that let a device and a vault see where they differ, without listing every match. */
#pragma once

#include "net/protocol/gin-sync-protocol.h"
#include "store/gin-database.h"

/* A string for each shelf, from @labels: rows of id and edition, in order of id. Takes @labels, and
 * returns NULL if they cannot be read. */
JsonArray *gin_sync_digest (sqlite3_stmt *labels);
