/* Randomness that is the same on every machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum
{
  GIN_SEED_SIZE = 32
};

typedef struct
{
  uint8_t bytes[GIN_SEED_SIZE];
} GinSeed;

/* The stream that shuffles cards: SHA-256 of the seed and a block counter (docs/record.md). */
typedef struct
{
  GinSeed seed;
  uint64_t counter;
  uint8_t block[GIN_SEED_SIZE];
  int unread;
} GinStream;

/* The seed that stands for a number, for deals that must be repeatable. */
GinSeed gin_seed_from_number (uint64_t number);

GinStream gin_stream_start (const GinSeed *seed);

/* A number from 0 to @bound - 1, each as likely as the next. @bound is from 1 to 256. */
int gin_stream_below (GinStream *stream, int bound);

/* A fast generator (SplitMix64) for bots, where nothing needs to stay secret. */
uint64_t gin_random_next (uint64_t *state);
int gin_random_below (uint64_t *state, int bound);
bool gin_random_one_in (uint64_t *state, int count);
