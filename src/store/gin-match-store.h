/* The player's matches, in progress and finished. If its file cannot be opened, the match store
 * leaves it as it is and works in memory, so that play goes on.
 *
 * Signals:
 *   finished        the finished matches are not what they were
 *   failed (text)  matches are not being saved; said once, until saving has worked again */
#pragma once

#include "store/gin-database.h"
#include "store/gin-save.h"

/* Which matches to list, as flags. */
typedef enum
{
  GIN_MATCHES_IN_PROGRESS = 0,
  GIN_MATCHES_FINISHED = 1 << 0,
  GIN_MATCHES_NO_PRACTICE = 1 << 1,
} GinMatchFilter;

#define GIN_TYPE_MATCH_STORE (gin_match_store_get_type ())
G_DECLARE_FINAL_TYPE (GinMatchStore, gin_match_store, GIN, MATCH_STORE, GObject)

GinMatchStore *gin_match_store_new (const char *folder);
/* An empty one that is never written to the disk. */
GinMatchStore *gin_match_store_new_in_memory (void);

/* Why matches are not being saved, or NULL. */
const char *gin_match_store_get_error (GinMatchStore *self);

/* Stores the match in one transaction, in place of any with its id. */
bool gin_match_store_put (GinMatchStore *self, const GinSave *save);

/* Fills @save, or returns false if there is no such match. */
bool gin_match_store_get (GinMatchStore *self, const GinSaveId *id, GinSave *save);

void gin_match_store_delete (GinMatchStore *self, const GinSaveId *id);

/* Makes the match the one that this match store is playing, in place of any other; or none, if @id
 * is NULL. False if another program is playing it. */
bool gin_match_store_claim (GinMatchStore *self, const GinSaveId *id);

/* Up to @count GinSaveInfo, the last played first, after skipping @offset. An online match in
 * progress is left out, since its seat stands for it. */
GArray *gin_match_store_list (GinMatchStore *self, GinMatchFilter filter, int offset, int count);
int gin_match_store_count (GinMatchStore *self, GinMatchFilter filter);

/* Every attempt at a daily deal from @first to @last, as GinSaveInfo, the oldest first. */
GArray *gin_match_store_list_days (GinMatchStore *self, GinDay first, GinDay last);

/* Small facts that belong with the matches. A NULL @value removes the note, and a missing one reads
 * as NULL. */
char *gin_match_store_get_note (GinMatchStore *self, const char *key);
bool gin_match_store_set_note (GinMatchStore *self, const char *key, const char *value);

/* For the other files of the store, which have queries of their own. */
sqlite3 *gin_match_store_get_database (GinMatchStore *self);

/* Runs a script of theirs that deletes finished matches, as one transaction, and leaves no trace of
 * those in the file. */
bool gin_match_store_purge (GinMatchStore *self, const char *sql);
