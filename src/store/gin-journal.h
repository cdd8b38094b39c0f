/* The server's store: each table's entries, in order.
 *
 * One thread does all the work, and commits whatever has queued up as one transaction, so many
 * tables share each wait for the disk. Callbacks come in the caller's thread-default context. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct GinJournal GinJournal;

typedef struct
{
  int number;
  char *entry;
  char *secret; /* what the server keeps with the entry but never sends, or NULL */
} GinJournalRow;

/* An array of GinJournalRow that owns their strings. */
GArray *gin_journal_rows_new (void);

GinJournal *gin_journal_open (const char *folder, const char *name, GError **error);

/* Finishes what has been asked, then closes. */
void gin_journal_free (GinJournal *journal);

/* Stores all of @rows, or none. When it succeeds they are on the disk. */
void gin_journal_append_async (GinJournal *journal, const char *code, GArray *rows,
                               GAsyncReadyCallback callback, gpointer data);

void gin_journal_load_async (GinJournal *journal, const char *code, GAsyncReadyCallback callback,
                             gpointer data);

/* For either: the rows stored or loaded, or NULL. A table that does not exist has no rows. */
GArray *gin_journal_finish (GAsyncResult *result, GError **error);
