/* gin-rummy-train-forecaster gin|rummy MATCHES FOLDER: trains the network that values positions for
 * the analysis of luck. It goes on from the one that was built in. docs/bots.md has the method. */
#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "model/analysis/gin-forecast.h"
#include "train/gin-optimizer.h"
#include "train/gin-sparring-partner.h"
#include "train/gin-training-rules.h"

enum
{
  /* Playing a match costs far more than learning from it, so each is kept and used again. */
  MATCHES_KEPT = 1500,
  MATCHES_A_STEP = 8,
  MAX_HANDS = 60
};

static const float FIRST_RATE = 6e-4F;
/* How far a forecast trusts what happened later over the next forecast (the lambda of TD). */
static const float TRUST = 0.5F;
/* The expert's search is too slow for this. It differs from the networks about as much as a slip of
 * this many points does. */
static const float SEARCH_SLIP = 0.3F;
/* Its hands score so much more than Rummy's that they would drown those out. */
static const float WEIGHT_OF_500_RUM = 0.5F;

typedef struct
{
  GinLevel level; /* or GIN_N_LEVELS for the sparring partner */
  GinSparringPartner sparring;
} Player;

/* A position after a deal or a draw, or else the end of a hand, which has only one outlook. */
typedef struct
{
  GinForecast forecast;
  GinSeat seat;
  bool is_end;
  bool has_finished;          /* in the same turn */
  float leads[GIN_MAX_SEATS]; /* of the end of a hand */
  GinRules rules;
} Example;

static GinNetwork forecaster;
static GinOptimizer optimizer;

static Player
pick_player (const GinVariant *variant, uint64_t *random)
{
  static const int shares[GIN_N_LEVELS + 1] = { 18, 32, 17, 18, 15 };
  Player player = { 0 };

  for (int lot = gin_random_below (random, 100); (lot -= shares[player.level]) >= 0;)
    player.level++;
  while (player.sparring.kind != GIN_SPARRING_PARTNER_MIXED)
    player.sparring = gin_sparring_partner_pick (variant, random);

  return player;
}

static GinMove
choose (const Player *player, const GinView *view, uint64_t *random)
{
  if (player->level == GIN_N_LEVELS)
    return gin_sparring_partner_choose (&player->sparring, view, random);

  return player->level == GIN_LEVEL_EXPERT
             ? gin_expert_best_quickly (view, SEARCH_SLIP, gin_random_next (random))
             : gin_bot_choose (player->level, view, gin_random_next (random));
}

static Example *
add_example (GArray *examples, const GinTable *table, GinSeat seat)
{
  const Example example = { .seat = seat, .rules = table->rules };

  g_array_append_val (examples, example);

  return &g_array_index (examples, Example, examples->len - 1);
}

static void
play_hand (GinPosition *position, const Player *players, GinTendencies *tendencies,
           GArray *examples, uint64_t *random)
{
  const GinTable *table = &position->match.table;
  GinMove move = gin_move (GIN_MOVE_DRAW, GIN_NO_SEAT, GIN_NO_CARD);
  Example *of_turn = NULL;

  while (table->to_move != GIN_NO_SEAT)
    {
      const GinView *view = gin_position_get_mover (position);

      if (move.type == GIN_MOVE_DRAW)
        {
          of_turn = add_example (examples, table, view->seat);
          gin_forecast_describe (&of_turn->forecast, position, tendencies);
        }
      else if (move.seat != view->seat)
        of_turn = NULL;
      move = choose (&players[view->seat], view, random);
      gin_tendencies_note (&tendencies[view->seat], view, &move);
      gin_position_play (position, move);
    }
  if (of_turn != NULL)
    of_turn->has_finished = move.type == GIN_MOVE_KNOCK || table->hand_sizes[move.seat] == 0;

  Example *end = add_example (examples, table, move.seat);

  end->is_end = true;
  gin_forecast_describe_end (&end->forecast.finishing, table, move.seat, tendencies);
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    end->leads[seat] = gin_outcome_lead (table, seat);
}

/* A match of Rummy has three times as many hands as one of 500 Rum, so it gets fewer. */
static GinRules
pick_rules (bool open_melds, uint64_t *random)
{
  const GinRules rules = gin_training_rules_pick (open_melds, random);

  return rules.variant->id == GIN_VARIANT_RUMMY ? gin_training_rules_pick (open_melds, random)
                                                : rules;
}

static GArray *
play_match (bool open_melds, uint64_t *random)
{
  const GinRules rules = pick_rules (open_melds, random);
  const GinSeed seed = gin_seed_from_number (gin_random_next (random));
  GinStream stream = gin_stream_start (&seed);
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (Example));
  GinTendencies tendencies[GIN_MAX_SEATS] = { 0 };
  Player players[GIN_MAX_SEATS];
  GinPosition position;
  const GinTable *table = &position.match.table;

  for (GinSeat seat = 0; seat < GIN_MAX_SEATS; seat++)
    players[seat] = pick_player (rules.variant, random);
  gin_position_init (&position, &rules);
  while (table->phase != GIN_PHASE_MATCH_OVER && table->hand_number < MAX_HANDS)
    {
      gin_position_apply (&position,
                          (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (table, &stream) });
      play_hand (&position, players, tendencies, examples, random);
    }

  return examples;
}

/* Teaches the network that @example led to @later points, and returns what it had forecast. */
static float
teach (const Example *example, float later)
{
  const GinForecast *forecast = &example->forecast;
  const GinOutlook *outlook = example->is_end ? &forecast->finishing : &forecast->playing_on;
  const float weight = example->rules.variant->scores_melds ? WEIGHT_OF_500_RUM : 1;
  float errors[GIN_OUTPUTS] = { 0 };
  GinActivity activity;
  const float said = gin_forecast_weigh (forecast, &forecaster, &activity);

  if (outlook->inputs.count == 0)
    return said;

  if (!example->has_finished)
    errors[GIN_FORECAST_POINTS] =
        weight
        * (activity.outputs[GIN_FORECAST_POINTS] - (later - outlook->banked) / GIN_WORTH_UNIT);
  if (!example->is_end && forecast->finishing.is_open)
    errors[GIN_FORECAST_FINISH] =
        gin_network_chance (activity.outputs[GIN_FORECAST_FINISH]) - (float) example->has_finished;
  gin_optimizer_correct (&optimizer, &outlook->inputs, &activity, errors);

  return said;
}

static void
learn_from_match (const GArray *examples)
{
  float later[GIN_MAX_SEATS] = { 0 };

  for (guint i = examples->len; i-- > 0;)
    {
      const Example *example = &g_array_index (examples, Example, i);
      const bool is_pair = example->rules.players == GIN_MIN_SEATS;

      for (GinSeat seat = 0; seat < example->rules.players && example->is_end; seat++)
        later[seat] =
            example->leads[seat] + (gin_forecast_spans_match (&example->rules) ? later[seat] : 0);
      later[example->seat] +=
          (1 - TRUST) * (teach (example, later[example->seat]) - later[example->seat]);
      if (is_pair)
        later[1 - example->seat] = -later[example->seat];
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GError) error = NULL;
  guint64 matches = 0;
  uint64_t random = 0;

  if (argc != 4 || !(g_str_equal (argv[1], "gin") || g_str_equal (argv[1], "rummy"))
      || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &matches, NULL))
    {
      g_printerr ("Usage: gin-rummy-train-forecaster gin|rummy MATCHES FOLDER\n");
      return 2;
    }

  const GinVariant *variant = gin_variant_find (argv[1]);

  /* Runs of different lengths have different matches. */
  random = matches;
  forecaster = gin_networks_for (variant)->forecaster;
  gin_optimizer_init (&optimizer, &forecaster, GIN_WIDE_UNITS, &random);
  for (guint64 played = 0; played < matches; played++)
    {
      if (kept->len == MATCHES_KEPT)
        g_ptr_array_remove_index (kept, 0);
      g_ptr_array_add (kept, play_match (variant->open_melds, &random));
      for (int i = 0; i < MATCHES_A_STEP && (guint) i < kept->len; i++)
        learn_from_match (kept->pdata[gin_random_below (&random, (int) kept->len)]);
      gin_optimizer_step (&optimizer, FIRST_RATE * (1 - (float) played / (float) matches));
    }

  g_autofree char *path = g_strdup_printf ("%s/%s-forecaster.inc", argv[3], argv[1]);

  if (gin_optimizer_write (&optimizer, path, &error))
    return 0;
  g_printerr ("%s\n", error->message);

  return 1;
}
