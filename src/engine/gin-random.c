#include "engine/gin-random.h"

#include <glib.h>

static void
hash_with_counter (const uint8_t *prefix, gsize length, uint64_t counter,
                   uint8_t digest[GIN_SEED_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  const uint64_t big_endian = GUINT64_TO_BE (counter);
  gsize size = GIN_SEED_SIZE;

  g_checksum_update (checksum, prefix, (gssize) length);
  g_checksum_update (checksum, (const guchar *) &big_endian, sizeof big_endian);
  g_checksum_get_digest (checksum, digest, &size);
}

GinSeed
gin_seed_from_number (uint64_t number)
{
  static const uint8_t label[] = "gin-rummy seed";
  GinSeed seed;

  hash_with_counter (label, sizeof label - 1, number, seed.bytes);
  return seed;
}

GinStream
gin_stream_start (const GinSeed *seed)
{
  return (GinStream){ .seed = *seed };
}

static int
next_byte (GinStream *stream)
{
  if (stream->unread == 0)
    {
      hash_with_counter (stream->seed.bytes, GIN_SEED_SIZE, stream->counter++, stream->block);
      stream->unread = GIN_SEED_SIZE;
    }
  return stream->block[GIN_SEED_SIZE - stream->unread--];
}

int
gin_stream_below (GinStream *stream, int bound)
{
  /* Bytes past the last whole multiple of the bound would favour the small results. */
  const int limit = 256 - 256 % bound;
  int byte = next_byte (stream);

  while (byte >= limit)
    byte = next_byte (stream);
  return byte % bound;
}

uint64_t
gin_random_next (uint64_t *state)
{
  uint64_t z = (*state += UINT64_C (0x9E3779B97F4A7C15));

  z = (z ^ (z >> 30)) * UINT64_C (0xBF58476D1CE4E5B9);
  z = (z ^ (z >> 27)) * UINT64_C (0x94D049BB133111EB);
  return z ^ (z >> 31);
}

int
gin_random_below (uint64_t *state, int bound)
{
  return (int) (gin_random_next (state) % (uint64_t) bound);
}

bool
gin_random_one_in (uint64_t *state, int count)
{
  return gin_random_below (state, count) == 0;
}
