/* Writes a database's latest commits out to the disk, on a thread of its own. It is for a
 * connection in WAL mode that does not wait for the disk itself. */
#pragma once

#include <sqlite3.h>

typedef struct GinFlusher GinFlusher;

GinFlusher *gin_flusher_new (sqlite3 *database);
/* Returns at once. */
void gin_flusher_request (GinFlusher *flusher);
/* Waits for what has been requested. */
void gin_flusher_free (GinFlusher *flusher);
