#include "store/gin-match-lock.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* Each match is one byte of an empty file, so no file is left behind for it. */
struct GinMatchLock
{
  int file;
  off_t byte; /* -1 for none */
};

GinMatchLock *
gin_match_lock_new (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "matches.lock", NULL);
  GinMatchLock *lock = g_new (GinMatchLock, 1);

  *lock = (GinMatchLock){ open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600), -1 };
  return lock;
}

void
gin_match_lock_free (GinMatchLock *lock)
{
  if (lock->file >= 0)
    close (lock->file);
  g_free (lock);
}

/* A file system with no locks must not stop play, so only a conflict counts as failing. */
static bool
set_byte (const GinMatchLock *lock, off_t byte, short type)
{
  const struct flock range = { .l_type = type, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1 };

  return byte < 0 || fcntl (lock->file, F_OFD_SETLK, &range) == 0 || errno != EAGAIN;
}

bool
gin_match_lock_move (GinMatchLock *lock, const GinSaveId *id)
{
  const off_t byte = id != NULL ? (off_t) (g_str_hash (id->text) >> 1) : -1;

  if (!set_byte (lock, byte, F_WRLCK))
    return false;
  if (byte != lock->byte)
    set_byte (lock, lock->byte, F_UNLCK);
  lock->byte = byte;
  return true;
}
