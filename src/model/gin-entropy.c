#include "model/gin-entropy.h"

#include <errno.h>
#include <glib.h>
#include <unistd.h>

GinSeed
gin_entropy_seed (void)
{
  GinSeed seed;

  /* A weaker fallback would deal cards that can be predicted, so there is none. */
  if (getentropy (seed.bytes, sizeof seed.bytes) != 0)
    g_error ("The system gave no randomness: %s", g_strerror (errno));
  return seed;
}
