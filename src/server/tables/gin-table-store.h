/* The server's store: each table's table events, in order.
 *
 * One thread does all the work, and commits whatever has queued up as one transaction, so many
 * tables share each wait for the disk. Callbacks come in the caller's thread-default context.
 *
 * Its times are seconds by a clock of its own, which runs only while it is open. The time of day
 * can be wrong by years, and nothing tells that from a server that was switched off. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct GinTableStore GinTableStore;

typedef struct
{
  int number;
  char *table_event;
  char *secret;     /* what the server keeps with the table_event but never sends, or NULL */
  gint64 stored_at; /* the table store fills this in */
} GinTableStoreRow;

typedef struct
{
  gint64 tables; /* these two as they were when a table was last opened or erased */
  gint64 bytes;
  gint64 erased; /* the rest count from when the table store was opened */
  gint64 rows;
  gint64 commits;
  gint64 commit_time; /* in microseconds */
  gint64 failures;
  bool failing; /* nothing has been stored since the last of them */
} GinTableStoreStats;

/* An array of GinTableStoreRow that owns their strings. */
GArray *gin_table_store_rows_new (void);

/* Only one process can have a table store open, though others can read its file. */
GinTableStore *gin_table_store_open (const char *folder, const char *name, GError **error);

/* Finishes what has been asked, then closes. */
void gin_table_store_free (GinTableStore *store);

/* Stores all of @rows, or none. When it succeeds they are on the disk, until the table is
 * erased @keep_seconds later. */
void gin_table_store_append_async (GinTableStore *store, const char *code, GArray *rows,
                                   int keep_seconds, GAsyncReadyCallback callback, gpointer data);

void gin_table_store_load_async (GinTableStore *store, const char *code,
                                 GAsyncReadyCallback callback, gpointer data);

/* For either: the rows stored or loaded, or NULL. A table that does not exist has no rows. */
GArray *gin_table_store_finish (GAsyncResult *result, GError **error);
gint64 gin_table_store_get_expiry (GAsyncResult *result);

/* These three are for any thread, and wait for no commit. */
gint64 gin_table_store_get_time (GinTableStore *store);
GinTableStoreStats gin_table_store_get_stats (GinTableStore *store);
/* Also true if that cannot be found out. */
bool gin_table_store_has_table (GinTableStore *store, const char *code);

/* Erases from the file, if there is one, each table whose match is over and whose code is not among
 * the @kept, a list that ends in NULL. A table store may have the file open. */
bool gin_table_store_erase_finished (const char *folder, const char *name, const char *const *kept,
                                     GError **error);
