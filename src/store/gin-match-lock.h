/* Keeps two programs on one data folder from playing the same match. */
#pragma once

#include "store/gin-save.h"

typedef struct GinMatchLock GinMatchLock;

GinMatchLock *gin_match_lock_new (const char *folder);
void gin_match_lock_free (GinMatchLock *lock);

/* Moves the lock to the match, or lets go if @id is NULL. If another holds that match, it returns
 * false and stays where it was. The system lets go however the process ends. */
bool gin_match_lock_move (GinMatchLock *lock, const GinSaveId *id);
