/* The table store's SQL, for gin-table-store.c. Each function runs within the caller's transaction.
 */
#pragma once

#include "server/tables/gin-table-store.h"
#include "store/gin-database.h"

extern const char *const gin_table_store_migrations[];

typedef struct
{
  int tables;
  int unfinished; /* of those */
} GinErased;

/* Fails if the rows do not follow on from those stored, as when the table has been erased. */
bool gin_table_schema_write_rows (sqlite3 *database, const char *code, GArray *rows, gint64 now,
                                  gint64 expires_at);
bool gin_table_schema_read_rows (sqlite3 *database, const char *code, GArray *rows,
                                 gint64 *expires_at);

gint64 gin_table_schema_read_clock (sqlite3 *database);
/* With @probe, it also writes more than any move does, to find out whether there is room. */
bool gin_table_schema_write_clock (sqlite3 *database, gint64 now, bool probe);

/* Erases a few of the tables that are past their date. */
bool gin_table_schema_erase_expired (sqlite3 *database, gint64 now, GinErased *erased);
bool gin_table_schema_erase_unless_kept (sqlite3 *database, const char *const *kept,
                                         GinErased *erased);
/* G_MAXINT64 if there is no table. */
gint64 gin_table_schema_find_next_expiry (sqlite3 *database);
