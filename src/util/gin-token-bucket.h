/* An allowance that is spent in bursts and comes back at a steady rate. Zeroed, it is full. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct
{
  gint64 full_at; /* monotonic */
} GinTokenBucket;

/* So many in a burst, and as many again in so many seconds. */
typedef struct
{
  int count;
  int seconds;
} GinRate;

static inline gint64
gin_rate_interval (GinRate rate)
{
  return rate.seconds * G_TIME_SPAN_SECOND / rate.count;
}

static inline bool
gin_token_bucket_is_full (const GinTokenBucket *bucket)
{
  return bucket->full_at <= g_get_monotonic_time ();
}

static inline bool
gin_token_bucket_holds (const GinTokenBucket *bucket, GinRate rate, int amount)
{
  return bucket->full_at - g_get_monotonic_time ()
         <= (rate.count - amount) * gin_rate_interval (rate);
}

/* Takes @amount if there is that much. A negative one gives it back. */
static inline bool
gin_token_bucket_take (GinTokenBucket *bucket, GinRate rate, int amount)
{
  const gint64 now = g_get_monotonic_time ();

  if (!gin_token_bucket_holds (bucket, rate, amount))
    return false;
  bucket->full_at = MAX (bucket->full_at, now) + amount * gin_rate_interval (rate);
  return true;
}
