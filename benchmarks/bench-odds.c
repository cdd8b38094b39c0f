/* bench-odds [MATCHES [GAME]]: checks the coach's chances against the hidden cards. Medium plays
 * the coached seat, since a person is not the expert, and at each of its discards every card and
 * every knock is put to the test. Fails if any tenth is more than 5 points out, whether the coach
 * knows the bot's level or takes it for a person. */
#include "bot/gin-odds.h"
#include "train/gin-odds-cases.h"

#include <math.h>

enum
{
  N_TENTHS = 10,
  TOLERANCE = 5,
  FIRST_SEED = 2000000,
  /* A match has few knocks, and those of one hand end alike, so they need more matches. */
  TIMES_FOR_KNOCKS = 4
};

typedef struct
{
  double said[N_TENTHS];
  int happened[N_TENTHS];
  int cases[N_TENTHS];
} Stats;

typedef struct
{
  Stats named[GIN_N_ODDS];
  Stats unnamed[GIN_N_ODDS];
  bool counts_only_knocks;
} Tallies;

static void
count (Stats *stats, float chance, bool truth)
{
  const int tenth = MIN ((int) (chance * N_TENTHS), N_TENTHS - 1);

  stats->said[tenth] += chance;
  stats->happened[tenth] += truth;
  stats->cases[tenth]++;
}

static void
note (const GinView *view, GinRival rival, GinOddsKind kind, GinCard card, bool truth,
      gpointer data)
{
  float (*const odds) (const GinView *, GinRival, GinCard) =
      kind == GIN_ODDS_USE ? gin_odds_use : gin_odds_undercut;
  Tallies *tallies = data;

  if (kind == GIN_ODDS_USE && tallies->counts_only_knocks)
    return;

  count (&tallies->named[kind], odds (view, rival, card), truth);
  count (&tallies->unnamed[kind], odds (view, (GinRival){ 0 }, card), truth);
}

/* Prints each tenth as what happened less what was said, and returns the worst. */
static double
report (const Stats *stats, const GinRules *rules, GinLevel rival, const char *chance)
{
  double worst = 0;

  g_print ("%-8s %-6s %-8s", rules->variant->name, gin_level_name (rival), chance);
  for (int i = 0; i < N_TENTHS; i++)
    {
      const double gap = 100 * (stats->happened[i] - stats->said[i]) / MAX (stats->cases[i], 1);

      g_print (" %+5.1f/%-6d", gap, stats->cases[i]);
      worst = MAX (worst, fabs (gap));
    }
  g_print (" worst %.1f\n", worst);
  return worst;
}

int
main (int argc, char **argv)
{
  static const GinLevel rivals[] = { GIN_LEVEL_MEDIUM, GIN_LEVEL_EXPERT };
  const GinVariant *only = argc > 2 ? gin_variant_find (argv[2]) : NULL;
  guint64 matches = 2000;
  int misses = 0;

  if ((argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, G_MAXINT, &matches, NULL))
      || (argc > 2 && only == NULL))
    g_error ("Usage: bench-odds [MATCHES [GAME]]");
  for (GinVariantId game = 0; game < GIN_N_VARIANTS; game++)
    for (size_t i = 0; i < G_N_ELEMENTS (rivals) && (only == NULL || only->id == game); i++)
      {
        const GinRules rules = gin_rules_standard (gin_variant_get (game));
        const bool has_knocks = rules.variant->knock_limit > 0;
        Tallies tallies = { 0 };

        for (guint64 number = 0; number < matches * (has_knocks ? TIMES_FOR_KNOCKS : 1); number++)
          {
            tallies.counts_only_knocks = number >= matches;
            gin_odds_cases_play (&rules, FIRST_SEED + number, GIN_LEVEL_MEDIUM, rivals[i], false,
                                 note, &tallies);
          }
        for (GinOddsKind kind = 0; kind < (has_knocks ? GIN_N_ODDS : 1); kind++)
          {
            const char *chance = kind == GIN_ODDS_USE ? "use" : "undercut";

            misses += report (&tallies.named[kind], &rules, rivals[i], chance) > TOLERANCE;
            misses += report (&tallies.unnamed[kind], &rules, rivals[i], "(untold)") > TOLERANCE;
          }
      }
  return misses > 0;
}
