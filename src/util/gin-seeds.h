/* 256-bit values as the protocol uses them: secrets, their hashes, and the seed of a fair deal. */
#pragma once

#include "engine/gin-random.h"
#include "engine/gin-rules.h"

typedef struct
{
  char text[2 * GIN_SEED_SIZE + 1];
} GinSeedHex;

/* From the operating system, so that nobody can guess it. */
GinSeed gin_seed_new_secret (void);

/* The SHA-256 of the seeds, one after another. */
GinSeed gin_seed_hash (const GinSeed *seeds, int count);

/* The seed that a hand is dealt from: the server's, mixed with each seat's entropy. */
GinSeed gin_seed_for_deal (const GinSeed *server, const GinSeed entropy[GIN_MAX_SEATS],
                           int players);

bool gin_seed_equal (const GinSeed *a, const GinSeed *b);

GinSeedHex gin_seed_to_hex (const GinSeed *seed);

/* Reads exactly 64 hex digits. @text may be NULL. */
bool gin_seed_from_hex (const char *text, GinSeed *seed);
