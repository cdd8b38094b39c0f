/* gin-rummy-calibrate gin|rummy MATCHES FOLDER: trains the network that corrects one family's
 * chances for the coach. Run it on a build that has the other two networks. */
#include "bot/gin-odds.h"
#include "engine/gin-random.h"
#include "train/gin-odds-cases.h"
#include "train/gin-optimizer.h"

enum
{
  MATCHES_A_STEP = 4,
  UNLIKELY_ONE_IN = 16
};

/* Cards that are less likely than this to be used are so common that a sample of them will do. */
static const float LIKELY = 0.4F;
static const float FIRST_RATE = 1e-3F;

/* A person has no level, so in this percentage of cases the rival is judged without one. They are
 * set so that such a guess errs as much against a middling rival as against a strong one. */
static const int untold_percents[GIN_N_VARIANTS][GIN_N_LEVELS] = {
  { 10, 55, 20, 25 }, { 10, 58, 15, 20 }, { 30, 35, 30, 30 },
  { 10, 45, 20, 25 }, { 10, 29, 35, 47 },
};

static GinNetwork corrector;
static GinOptimizer optimizer;

static void
learn (const GinView *view, GinRival bot, GinOddsKind kind, GinCard card, bool truth,
       gpointer random)
{
  float errors[GIN_OUTPUTS] = { 0 };
  GinInputs inputs;
  GinActivity activity;

  const int untold = untold_percents[view->table.rules.variant->id][bot.level];
  const GinRival rival = gin_random_below (random, 100) < untold ? (GinRival){ 0 } : bot;
  const float said = (kind == GIN_ODDS_USE ? gin_odds_use : gin_odds_undercut) (view, rival, card);

  if (said == 0 || said == 1
      || (kind == GIN_ODDS_USE && said < LIKELY && gin_random_below (random, UNLIKELY_ONE_IN) > 0))
    return;

  const float guess = gin_odds_guess (view, rival, kind, card, &inputs);

  gin_network_run (&corrector, &inputs, &activity);
  errors[kind] = gin_network_chance (guess + activity.outputs[kind]) - (float) truth;
  gin_optimizer_correct (&optimizer, &inputs, &activity, errors);
}

/* At the rummy games medium seldom holds many cards, so it takes more matches to learn about those.
 */
static GinLevel
pick_rival (bool open_melds, uint64_t *random)
{
  static const int shares[2][GIN_N_LEVELS] = { { 10, 42, 10, 38 }, { 6, 68, 6, 20 } };
  int lot = gin_random_below (random, 100);
  GinLevel level = 0;

  while ((lot -= shares[open_melds][level]) >= 0)
    level++;
  return level;
}

static void
play (bool open_melds, uint64_t number, uint64_t *random)
{
  static const GinVariantId games[2][5] = {
    { GIN_VARIANT_GIN, GIN_VARIANT_GIN, GIN_VARIANT_OKLAHOMA, GIN_VARIANT_OKLAHOMA,
      GIN_VARIANT_STRAIGHT },
    { GIN_VARIANT_RUMMY, GIN_VARIANT_RUMMY, GIN_VARIANT_RUMMY, GIN_VARIANT_500_RUM,
      GIN_VARIANT_500_RUM },
  };
  const GinVariant *variant = gin_variant_get (games[open_melds][gin_random_below (random, 5)]);
  const bool crowded = open_melds && gin_random_one_in (random, 10);
  const GinRules rules =
      gin_rules_for_table (variant, crowded ? 3 + gin_random_below (random, 2) : GIN_MIN_SEATS);
  const GinLevel coached = gin_random_one_in (random, 10) ? GIN_LEVEL_EASY : GIN_LEVEL_MEDIUM;

  gin_odds_cases_play (&rules, number, coached, pick_rival (open_melds, random), true, learn,
                       random);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  guint64 matches = 0;
  uint64_t random = 1;

  if (argc != 4 || !(g_str_equal (argv[1], "gin") || g_str_equal (argv[1], "rummy"))
      || !g_ascii_string_to_unsigned (argv[2], 10, 1, 1000000, &matches, NULL))
    {
      g_printerr ("Usage: gin-rummy-calibrate gin|rummy MATCHES FOLDER\n");
      return 2;
    }
  gin_optimizer_init (&optimizer, &corrector, GIN_BLOCK_UNITS, &random);
  for (guint64 number = 1; number <= matches; number++)
    {
      play (g_str_equal (argv[1], "rummy"), number, &random);
      if (number % MATCHES_A_STEP == 0)
        gin_optimizer_step (&optimizer, FIRST_RATE * (1 - (float) number / (float) matches));
    }

  g_autofree char *path = g_strdup_printf ("%s/%s-corrector.inc", argv[3], argv[1]);

  if (gin_optimizer_write (&optimizer, path, &error))
    return 0;
  g_printerr ("%s\n", error->message);
  return 1;
}
