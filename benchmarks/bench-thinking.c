/* How long the expert thinks, in processor time, and in how much memory. Fails past the targets. */
#include "bench-clock.h"
#include "bench-percentile.h"

#include "bot/gin-bot.h"
#include "engine/gin-autoplay.h"

#include <string.h>

enum
{
  MATCHES = 60,
  FIRST_SEED = 3000000,
  MEAN_TARGET_MS = 50,
  TAIL_TARGET_MS = 250,
  MEMORY_TARGET_MB = 20
};

static GinMove
choose (const GinMatch *match, const GinView *view, gpointer times)
{
  const double start = bench_thread_ms ();
  const GinMove move = gin_bot_choose (GIN_LEVEL_EXPERT, view, 0);
  const double spent = bench_thread_ms () - start;

  g_array_append_val (times, spent);
  return move;
}

static bool
meets_targets (const GinVariant *variant)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  double mean = 0;

  for (int i = 0; i < MATCHES; i++)
    {
      const GinRules rules = gin_rules_for_table (variant, GIN_MIN_SEATS + i % 3);

      gin_autoplay (&rules, (uint64_t) FIRST_SEED + (uint64_t) i, choose, times);
    }

  for (guint i = 0; i < times->len; i++)
    mean += g_array_index (times, double, i) / times->len;

  const double tail = bench_percentile (times, 99);

  g_print ("%-8s %6u moves: mean %.3f ms, 99th percentile %.3f ms, worst %.3f ms\n", variant->name,
           times->len, mean, tail, bench_percentile (times, 100));
  return mean <= MEAN_TARGET_MS && tail <= TAIL_TARGET_MS;
}

/* Not getrusage(), which counts the program that started this one too. */
static double
get_peak_mb (void)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

int
main (void)
{
  int misses = 0;

  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    misses += !meets_targets (gin_variant_get (game));

  const double peak_mb = get_peak_mb ();

  g_print ("Peak memory of the whole process: %.1f MB\n", peak_mb);
  return misses > 0 || peak_mb >= MEMORY_TARGET_MB;
}
