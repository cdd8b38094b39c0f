#include "util/gin-seeds.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <unistd.h>

GinSeed
gin_seed_new_secret (void)
{
  GinSeed seed;

  /* A weaker fallback would deal cards that can be predicted, so there is none. */
  if (getentropy (seed.bytes, sizeof seed.bytes) != 0)
    g_error ("The system gave no randomness: %s", g_strerror (errno));
  return seed;
}

GinSeed
gin_seed_hash (const GinSeed *seeds, int count)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  GinSeed hash;
  gsize size = sizeof hash.bytes;

  for (int i = 0; i < count; i++)
    g_checksum_update (checksum, seeds[i].bytes, GIN_SEED_SIZE);
  g_checksum_get_digest (checksum, hash.bytes, &size);
  return hash;
}

GinSeed
gin_seed_for_deal (const GinSeed *server, const GinSeed entropy[GIN_MAX_SEATS], int players)
{
  GinSeed parts[1 + GIN_MAX_SEATS] = { *server };

  memcpy (parts + 1, entropy, (size_t) players * sizeof *entropy);
  return gin_seed_hash (parts, 1 + players);
}

bool
gin_seed_equal (const GinSeed *a, const GinSeed *b)
{
  return memcmp (a->bytes, b->bytes, GIN_SEED_SIZE) == 0;
}

GinSeedHex
gin_seed_to_hex (const GinSeed *seed)
{
  GinSeedHex hex;

  for (size_t i = 0; i < GIN_SEED_SIZE; i++)
    g_snprintf (hex.text + 2 * i, 3, "%02x", seed->bytes[i]);
  return hex;
}

bool
gin_seed_from_hex (const char *text, GinSeed *seed)
{
  const size_t digits = sizeof (GinSeedHex) - 1;

  if (text == NULL || strlen (text) != digits || strspn (text, "0123456789abcdefABCDEF") != digits)
    return false;
  for (size_t i = 0; i < GIN_SEED_SIZE; i++)
    seed->bytes[i] = (uint8_t) (g_ascii_xdigit_value (text[2 * i]) * 16
                                + g_ascii_xdigit_value (text[2 * i + 1]));
  return true;
}
