/* The player's matches, in progress and finished. If its file cannot be opened, the archive leaves
 * it as it is and works in memory, so that play goes on.
 *
 * Signals:
 *   finished        the finished matches are not what they were
 *   trouble (text)  matches are not being saved; said once, until saving has worked again */
#pragma once

#include "store/gin-database.h"
#include "store/gin-save.h"

#define GIN_TYPE_ARCHIVE (gin_archive_get_type ())
G_DECLARE_FINAL_TYPE (GinArchive, gin_archive, GIN, ARCHIVE, GObject)

GinArchive *gin_archive_new (const char *folder);
/* An empty one that is never written to the disk. */
GinArchive *gin_archive_new_in_memory (void);

/* Why matches are not being saved, or NULL. */
const char *gin_archive_get_trouble (GinArchive *self);

/* Stores the match in one transaction, in place of any with its id. */
bool gin_archive_put (GinArchive *self, const GinSave *save);

/* Fills @save, or returns false if there is no such match. */
bool gin_archive_get (GinArchive *self, const GinSaveId *id, GinSave *save);

void gin_archive_delete (GinArchive *self, const GinSaveId *id);

/* Makes the match the one that this archive is playing, in place of any other; or none, if @id is
 * NULL. False if another program is playing it. */
bool gin_archive_claim (GinArchive *self, const GinSaveId *id);

/* Up to @count GinSaveInfo, the last played first, after skipping @offset. An online match in
 * progress is left out, since its seat stands for it. */
GArray *gin_archive_list (GinArchive *self, bool finished, int offset, int count);
int gin_archive_count (GinArchive *self, bool finished);

/* Every attempt at a daily deal from @first to @last, as GinSaveInfo, the oldest first. */
GArray *gin_archive_list_days (GinArchive *self, GinDay first, GinDay last);

/* Small facts that belong with the matches. A NULL @value removes the note, and a missing one reads
 * as NULL. */
char *gin_archive_get_note (GinArchive *self, const char *key);
bool gin_archive_set_note (GinArchive *self, const char *key, const char *value);

/* For the other files of the store, which have queries of their own. */
sqlite3 *gin_archive_get_database (GinArchive *self);

/* Runs a script of theirs that deletes finished matches, as one transaction, and leaves no trace of
 * those in the file. */
bool gin_archive_purge (GinArchive *self, const char *sql);
