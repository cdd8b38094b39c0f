/* The server's store: each table's entries, in order.
 *
 * One thread does all the work, and commits whatever has queued up as one transaction, so many
 * tables share each wait for the disk. Callbacks come in the caller's thread-default context.
 *
 * Its times are seconds by a clock of its own, which runs only while it is open. The time of day
 * can be wrong by years, and nothing tells that from a server that was switched off. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct GinJournal GinJournal;

typedef struct
{
  int number;
  char *entry;
  char *secret;     /* what the server keeps with the entry but never sends, or NULL */
  gint64 stored_at; /* the journal fills this in */
} GinJournalRow;

typedef struct
{
  gint64 tables; /* these two as they were when a table was last opened or erased */
  gint64 bytes;
  gint64 erased; /* the rest count from when the journal was opened */
  gint64 rows;
  gint64 commits;
  gint64 commit_time; /* in microseconds */
  gint64 failures;
  bool failing; /* nothing has been stored since the last of them */
} GinJournalFigures;

/* An array of GinJournalRow that owns their strings. */
GArray *gin_journal_rows_new (void);

/* Only one process can have a journal open, though others can read its file. */
GinJournal *gin_journal_open (const char *folder, const char *name, GError **error);

/* Finishes what has been asked, then closes. */
void gin_journal_free (GinJournal *journal);

/* Stores all of @rows, or none. When it succeeds they are on the disk, until the table is
 * erased @keep_seconds later. */
void gin_journal_append_async (GinJournal *journal, const char *code, GArray *rows,
                               int keep_seconds, GAsyncReadyCallback callback, gpointer data);

void gin_journal_load_async (GinJournal *journal, const char *code, GAsyncReadyCallback callback,
                             gpointer data);

/* For either: the rows stored or loaded, or NULL. A table that does not exist has no rows. */
GArray *gin_journal_finish (GAsyncResult *result, GError **error);
gint64 gin_journal_get_expiry (GAsyncResult *result);

/* These three are for any thread, and wait for no commit. */
gint64 gin_journal_get_time (GinJournal *journal);
GinJournalFigures gin_journal_get_figures (GinJournal *journal);
/* Also true if that cannot be found out. */
bool gin_journal_has_table (GinJournal *journal, const char *code);

/* Erases from the file, if there is one, each table whose match is over and whose code is not among
 * the @kept, a list that ends in NULL. A journal may have the file open. */
bool gin_journal_erase_finished (const char *folder, const char *name, const char *const *kept,
                                 GError **error);
