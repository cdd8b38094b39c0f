/* Times the solver on four kinds of hand, alone or beside another solver, and the planner on hands
 * with jokers.
 *
 *     bench-solver [PEER [ARGUMENT...]]
 *
 * The peer is run once for each kind, with the hands on its standard input, one a line. It prints
 * its nanoseconds a hand and the sum of the deadwoods, which must equal ours. */
#include "bench-clock.h"
#include "engine/gin-planner.h"
#include "engine/gin-solver.h"
#include "support/gin-test.h"

#include <gio/gio.h>

enum
{
  HANDS = 100000,
  ROUNDS = 25,
  TARGET_RATIO = 10,
  HANDS_WITH_JOKERS = 200, /* of each size */
  LARGEST_RUMMY_HAND = 11, /* and only Rummy has both jokers and runs round the corner */
  FRAME_MS = 16
};

typedef struct
{
  const char *name;
  int size;
  bool dense;
} Kind;

typedef struct
{
  double nanoseconds;
  gint64 sum;
} Timing;

/* The fastest round is the one least disturbed. */
static Timing
time_solver (const GinCards *hands, GinAces aces, int (*solve) (GinAces aces, GinCards hand))
{
  Timing best = { G_MAXDOUBLE, 0 };

  for (int round = 0; round < ROUNDS; round++)
    {
      const gint64 start = g_get_monotonic_time ();

      best.sum = 0;
      for (int i = 0; i < HANDS; i++)
        best.sum += solve (aces, hands[i]);

      const double nanoseconds = (double) (g_get_monotonic_time () - start) * 1000 / HANDS;

      best.nanoseconds = MIN (best.nanoseconds, nanoseconds);
    }
  return best;
}

static bool
time_peer (const GinCards *hands, const char *const *command, Timing *timing, GError **error)
{
  g_autoptr (GSubprocess) peer = g_subprocess_newv (
      command, G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE, error);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *output = NULL;
  char *rest = NULL;

  for (int i = 0; i < HANDS; i++)
    {
      gin_cards_write (hands[i], input);
      g_string_append_c (input, '\n');
    }
  if (peer == NULL || !g_subprocess_communicate_utf8 (peer, input->str, NULL, &output, NULL, error))
    return false;
  timing->nanoseconds = g_ascii_strtod (output, &rest);
  timing->sum = g_ascii_strtoll (rest, NULL, 10);
  return true;
}

static bool
compare (const GinCards *hands, Timing ours, const char *const *command)
{
  g_autoptr (GError) error = NULL;
  Timing theirs = { 0 };

  if (!time_peer (hands, command, &theirs, &error))
    {
      g_print ("  the peer failed: %s", error->message);
      return false;
    }
  g_print ("  peer %7.1f ns  ratio %5.1f%s", theirs.nanoseconds,
           theirs.nanoseconds / ours.nanoseconds,
           theirs.sum == ours.sum ? "" : "  THE ANSWERS DIFFER");
  return theirs.sum == ours.sum && theirs.nanoseconds >= TARGET_RATIO * ours.nanoseconds;
}

/* By the thread's own clock, or the slowest of so many would be one that was paused. */
static bool
time_jokers (uint64_t *random)
{
  double slowest = 0;

  for (int size = 1; size <= GIN_DECK_SIZE; size++)
    for (int i = 0; i < HANDS_WITH_JOKERS; i++)
      {
        GinRules rules =
            gin_rules_standard (gin_variant_get (i % 2 ? GIN_VARIANT_500_RUM : GIN_VARIANT_RUMMY));
        const GinCards hand = gin_test_random_hand (random, size, false) | GIN_JOKERS;
        const double start = bench_thread_ms ();

        rules.options[GIN_OPTION_JOKERS] = true;
        rules.options[GIN_OPTION_ACES] = i % 2 == 0 && size + GIN_N_JOKERS <= LARGEST_RUMMY_HAND
                                             ? GIN_ACES_CORNER
                                             : GIN_ACES_LOW;
        gin_planner_arrange (&rules, &(GinTableMelds){ 0 }, hand, GIN_NO_CARD);

        const double taken = bench_thread_ms () - start;

        slowest = MAX (slowest, taken);
      }
  g_print ("with both jokers, 3 to 54 cards: at most %.2f ms\n", slowest);
  return slowest < FRAME_MS;
}

int
main (int argc, char **argv)
{
  static const Kind kinds[] = { { "random 10", 10, false },
                                { "dense 10", 10, true },
                                { "random 11", 11, false },
                                { "dense 11", 11, true } };
  g_autofree GinCards *hands = g_new (GinCards, HANDS);
  uint64_t random = 1;
  bool met = true;

  for (size_t k = 0; k < G_N_ELEMENTS (kinds); k++)
    {
      for (int i = 0; i < HANDS; i++)
        hands[i] = gin_test_random_hand (&random, kinds[k].size, kinds[k].dense);

      int (*const solve) (GinAces, GinCards) =
          kinds[k].size == 10 ? gin_solver_deadwood : gin_solver_deadwood_after_discard;
      const Timing ours = time_solver (hands, GIN_ACES_LOW, solve);
      const double high = time_solver (hands, GIN_ACES_HIGH_LOW, solve).nanoseconds;
      const double corner = time_solver (hands, GIN_ACES_CORNER, solve).nanoseconds;

      g_print ("%-10s %5.1f ns, high aces %5.1f, corner %5.1f", kinds[k].name, ours.nanoseconds,
               high, corner);
      met &= MAX (high, corner) <= 2 * ours.nanoseconds;
      if (argc > 1)
        met &= compare (hands, ours, (const char *const *) argv + 1);
      g_print ("\n");
    }
  return time_jokers (&random) && met ? 0 : 1;
}
