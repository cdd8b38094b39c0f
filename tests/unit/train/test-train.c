#include "train/gin-trainee.h"

#include "bot/gin-critic.h"
#include "bot/gin-evaluation.h"
#include "bot/gin-odds-private.h"
#include "model/analysis/gin-forecast.h"
#include "support/gin-test-saves.h"
#include "support/gin-test.h"

static float
loss (const GinNetwork *network, const GinInputs *inputs)
{
  GinActivity activity;

  gin_network_run (network, inputs, &activity);
  return activity.outputs[0] - 2 * activity.outputs[3];
}

static void
test_gradient_matches_the_slope (void)
{
  static GinOptimizer optimizer;
  static GinNetwork network;
  const float nudge = 1e-3F;
  uint64_t random = 3;
  GinInputs inputs = { 0 };
  GinActivity activity;
  int sloping = 0;

  gin_optimizer_init (&optimizer, &network, GIN_WIDE_UNITS, &random);
  for (int i = 0; i < 8; i++)
    gin_inputs_add (&inputs, (float) (i - 3));
  gin_network_run (&network, &inputs, &activity);
  gin_optimizer_correct (&optimizer, &inputs, &activity, (const float[GIN_OUTPUTS]){ 1, 0, 0, -2 });
  for (int i = 0; i < GIN_NETWORK_SIZE - (GIN_MAX_INPUTS - inputs.width) * GIN_WIDE_UNITS; i += 7)
    {
      const float weight = network.weights[i];
      const float before = loss (&network, &inputs);

      network.weights[i] += nudge;
      g_assert_cmpfloat_with_epsilon ((loss (&network, &inputs) - before) / nudge,
                                      optimizer.gradient.weights[i], 2e-3);
      network.weights[i] = weight;
      sloping += ABS (optimizer.gradient.weights[i]) > 1e-2;
    }
  g_assert_cmpint (sloping, >, 50);
}

static float
worth_of_hand (const GinPointValues *stakes, int own, int theirs, int won, int lost)
{
  const GinRules rules = gin_rules_standard (NULL);
  GinTable before;

  gin_table_init (&before, &rules);
  before.playing = gin_seats_of (0) | gin_seats_of (1);
  gin_score_set (&before.score, &rules, (const int[GIN_MAX_SEATS]){ own, theirs });

  GinTable after = before;

  after.result = (GinResult){ GIN_OUTCOME_KNOCK, .winner = won == 0, .points = { won, lost } };
  gin_score_add (&after.score, &rules, &after.result, 1);
  return gin_point_values_worth (stakes, &before, &after, 0);
}

static void
test_points_are_worth_what_the_score_makes_them (void)
{
  static GinPointValues stakes;

  gin_point_values_init (&stakes);
  g_assert_cmpfloat_with_epsilon (worth_of_hand (&stakes, 0, 0, 25, 0), 25, 0.1);
  g_assert_cmpfloat_with_epsilon (worth_of_hand (&stakes, 0, 0, 0, 25), -25, 0.1);
  /* Five points win the match, so thirty more add only their small plain share. */
  g_assert_cmpfloat_with_epsilon (
      worth_of_hand (&stakes, 95, 95, 35, 0) - worth_of_hand (&stakes, 95, 95, 5, 0), 0.9, 0.01);
}

static int
width_of (const GinNetwork *network)
{
  static const float unused[GIN_WIDE_UNITS];
  int width = GIN_MAX_INPUTS;

  while (
      memcmp ((const char *) network->from_input[width - 1], (const char *) unused, sizeof unused)
      == 0)
    width--;
  return width;
}

static int
count_forecast_inputs (const char *text)
{
  g_autoptr (GinRecord) record = gin_test_record (text);
  GinPosition position;
  GinForecast forecast;

  gin_position_init (&position, &record->match.table.rules);
  gin_position_apply (&position, g_array_index (record->steps, GinStep, 0));
  gin_forecast_describe (&forecast, &position, (const GinTendencies[GIN_MAX_SEATS]){ 0 });

  return forecast.playing_on.inputs.width;
}

/* Fails when an input is added or dropped, and the networks are not trained again. */
static void
test_stored_networks_fit_their_inputs (void)
{
  static const char *const positions[] = { GIN_TEST_START,
                                           "game rummy\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C") };

  for (size_t i = 0; i < G_N_ELEMENTS (positions); i++)
    {
      const GinView view = gin_test_view (positions[i], 0);
      const GinNetworks *networks = gin_networks_for (view.table.rules.variant);
      GinInputs inputs = { 0 };
      GinEvaluation evaluation;
      GinCritic critic;
      GinPlans plans;

      gin_evaluation_begin (&evaluation, networks, &view);
      gin_plans_find (&plans, &view);
      gin_evaluation_weigh (&evaluation, &plans.plans[0]);
      gin_opponent_features_describe_rival (&evaluation.opponent_features, &inputs);
      gin_opponent_features_describe_card (&evaluation.opponent_features, 0, &inputs);
      g_assert_cmpint (width_of (&networks->player), ==, evaluation.runs.inputs.width);
      g_assert_cmpint (width_of (&networks->reader), ==, inputs.width);
      gin_critic_begin (
          &critic, &networks->critic, &evaluation.opponent_features,
          (const GinCards[GIN_MAX_SEATS]){ view.hand, gin_test_cards (GIN_TEST_JUNK) }, NULL);
      gin_critic_weigh (&critic, &plans.plans[0]);
      g_assert_cmpint (width_of (&networks->critic), ==, critic.runs.inputs.width);
      gin_odds_guess (&view, (GinRival){ 0 }, GIN_ODDS_USE, 0, &inputs);
      g_assert_cmpint (width_of (&networks->corrector), ==, inputs.width);
      g_assert_cmpint (width_of (&networks->forecaster), ==, count_forecast_inputs (positions[i]));
    }
}

static void
test_trainer_writes_networks (void)
{
  static const char *const families[] = { "gin", "rummy" };
  const char *folder = gin_test_folder ();

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  for (size_t i = 0; i < G_N_ELEMENTS (families); i++)
    {
      const char *command[] = { g_getenv ("GIN_RUMMY_TRAIN"), families[i], "20", folder, NULL };
      g_autofree char *path = g_strdup_printf ("%s/%s-player.inc", folder, families[i]);
      g_autofree char *report = NULL;
      g_autofree char *text = NULL;
      int status = -1;

      g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, 0, NULL, NULL, &report, NULL,
                                   &status, NULL));
      g_assert_cmpint (status, ==, 0);
      g_assert_true (g_str_has_prefix (report, "20 hands."));
      g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

      g_auto (GStrv) weights = g_strsplit (strstr (text, "*/"), ",", -1);
      const GinVariant *variant = gin_variant_find (families[i]);

      g_assert_cmpint (g_strv_length (weights) - 2, ==,
                       GIN_NETWORK_SIZE
                           - (GIN_MAX_INPUTS - width_of (&gin_networks_for (variant)->player))
                                 * GIN_WIDE_UNITS);
    }
}

static void
test_forecaster_is_trained_on (void)
{
  const char *folder = gin_test_folder ();
  const char *command[] = { g_getenv ("GIN_RUMMY_TRAIN_FORECASTER"), "gin", "4", folder, NULL };
  g_autofree char *path = g_build_filename (folder, "gin-forecaster.inc", NULL);
  const GinNetwork *before = &gin_networks_for (gin_variant_get (GIN_VARIANT_GIN))->forecaster;
  g_autofree char *text = NULL;
  int status = -1;
  int moved = 0;

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (
      g_spawn_sync (NULL, (char **) command, NULL, 0, NULL, NULL, NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));

  g_auto (GStrv) weights = g_strsplit (strstr (text, "*/"), ",", -1);

  for (int i = 0; i < 1000; i++)
    {
      const double change =
          g_ascii_strtod (weights[i + 1], NULL) - before->weights[i] * GIN_WEIGHT_STEPS;

      g_assert_cmpfloat (ABS (change), <=, 2);
      moved += change != 0;
    }
  g_assert_cmpint (moved, >, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/train/gradient-matches-the-slope", test_gradient_matches_the_slope);
  g_test_add_func ("/train/points-are-worth-what-the-score-makes-them",
                   test_points_are_worth_what_the_score_makes_them);
  g_test_add_func ("/train/stored-networks-fit-their-inputs",
                   test_stored_networks_fit_their_inputs);
  g_test_add_func ("/train/trainer-writes-networks", test_trainer_writes_networks);
  g_test_add_func ("/train/forecaster-is-trained-on", test_forecaster_is_trained_on);
  return g_test_run ();
}
