/* Puts the handbook's advice to the test. A bot is given one habit that the handbook warns against,
 * and plays its unspoilt self on paired deals. The advice holds if the habit surely loses.
 * Usage: bench-advice [HABIT] */
#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "bot/gin-policy.h"
#include "engine/gin-autoplay.h"
#include "engine/gin-knock.h"
#include "engine/gin-plays.h"
#include "engine/gin-solver.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

enum
{
  FIRST_DEALS = 2000000, /* no training or tuning uses these */
  EARLY_TURNS = 4,
};

/* Gives the move that the habit makes of the @usual one. */
typedef GinMove (*Habit) (GinLevel level, const GinView *view, GinMove usual);

typedef struct
{
  const char *name;
  Habit habit;
  GinVariantId game;
  GinLevel level;
  int matches;
} Trial;

static GinCards
loose_cards (const GinView *view)
{
  const GinLayout layout = gin_view_arrange (view, view->hand);

  return gin_layout_loose (&layout);
}

/* The bot's own choice, if it may do nothing but discard. */
static GinMove
plain_discard (GinLevel level, const GinView *view)
{
  GinMove best = gin_move (GIN_MOVE_DISCARD, view->seat, GIN_NO_CARD);
  float lowest = FLT_MAX;

  if (level == GIN_LEVEL_MEDIUM)
    best.card = view->table.rules.variant->open_melds
                    ? gin_melding_medium.pick_discard (view)
                    : gin_knocking_medium.pick_discard (view, NULL);
  else
    for (GinCards left = gin_view_discardable (view); left && lowest > 0;)
      {
        const GinMove move = gin_move (GIN_MOVE_DISCARD, view->seat, gin_cards_pop (&left));
        const float cost = gin_expert_judge (view, &move).cost;

        if (cost < lowest)
          {
            lowest = cost;
            best = move;
          }
      }
  return best;
}

static GinMove
takes_for_a_pair (GinLevel level, const GinView *view, GinMove usual)
{
  if (!gin_view_may (view, GIN_MOVE_TAKE))
    return usual;

  const GinCard upcard = gin_table_upcard (&view->table);
  const GinCards self = gin_cards_of (upcard);
  const GinCards partners = (self << 1) | (self >> 1) | gin_cards_of_rank (gin_card_rank (upcard));

  return partners & loose_cards (view) ? gin_move (GIN_MOVE_TAKE, view->seat, upcard) : usual;
}

static GinMove
throws_highest (GinLevel level, const GinView *view, GinMove usual)
{
  if (usual.type == GIN_MOVE_DISCARD)
    usual.card = gin_view_best_discard (view, view->hand, gin_view_discardable (view));
  return usual;
}

/* Of the loose cards that are in no pair or sequence, it throws the lowest. */
static GinMove
keeps_high_cards (GinLevel level, const GinView *view, GinMove usual)
{
  const GinCards loose = loose_cards (view);
  GinCards left = usual.type == GIN_MOVE_DISCARD ? loose & gin_view_discardable (view) : 0;

  while (left)
    {
      const GinCard card = gin_cards_pop_lowest (&left);

      if (gin_policy_melding_cards (GIN_ACES_LOW, gin_cards_without (loose, card))
          == gin_policy_melding_cards (GIN_ACES_LOW, loose))
        return gin_move (GIN_MOVE_DISCARD, view->seat, card);
    }
  return usual;
}

static GinMove
forgets_discards (GinLevel level, const GinView *view, GinMove usual)
{
  GinView forgetful = *view;

  forgetful.table.pile_count = 0;
  return usual.type == GIN_MOVE_DISCARD ? gin_bot_choose (level, &forgetful, 0) : usual;
}

static GinMove
forgets_pickups (GinLevel level, const GinView *view, GinMove usual)
{
  GinView forgetful = *view;

  forgetful.table.picked_up[gin_view_opponent (view)] = 0;
  return usual.type == GIN_MOVE_DISCARD ? gin_bot_choose (level, &forgetful, 0) : usual;
}

static bool
is_early (const GinView *view)
{
  return (view->turn_count + 1) / 2 <= EARLY_TURNS;
}

static GinMove
waits_for_gin (GinLevel level, const GinView *view, GinMove usual)
{
  if (usual.type == GIN_MOVE_KNOCK
      && gin_solver_deadwood (GIN_ACES_LOW, gin_cards_without (view->hand, usual.card)) > 0)
    return plain_discard (level, view);
  return usual;
}

static GinMove
never_knocks_early (GinLevel level, const GinView *view, GinMove usual)
{
  return is_early (view) ? waits_for_gin (level, view, usual) : usual;
}

static GinMove
never_knocks_late (GinLevel level, const GinView *view, GinMove usual)
{
  return is_early (view) ? usual : waits_for_gin (level, view, usual);
}

static GinMove
always_knocks_late (GinLevel level, const GinView *view, GinMove usual)
{
  if (usual.type != GIN_MOVE_DISCARD || is_early (view) || gin_knocks_find (view).count == 0)
    return usual;
  return gin_bot_choose (GIN_LEVEL_EASY, view, 0);
}

static GinMove
holds_melds_back (GinLevel level, const GinView *view, GinMove usual)
{
  if (!gin_move_lays_cards (usual.type) || view->table.must_play != GIN_NO_CARD
      || view->table.laid_this_turn != 0)
    return usual;

  return gin_cards_count (loose_cards (view)) <= 1 ? usual : plain_discard (level, view);
}

static GinMove
lays_down_at_once (GinLevel level, const GinView *view, GinMove usual)
{
  g_autoptr (GArray) plays = gin_plays_find (view);

  return usual.type == GIN_MOVE_DISCARD && plays->len > 0 ? g_array_index (plays, GinMove, 0)
                                                          : usual;
}

static GinMove
never_digs (GinLevel level, const GinView *view, GinMove usual)
{
  if (usual.type != GIN_MOVE_TAKE || usual.card == gin_table_upcard (&view->table))
    return usual;
  return gin_move (gin_view_may (view, GIN_MOVE_DRAW) ? GIN_MOVE_DRAW : GIN_MOVE_PASS, view->seat,
                   GIN_NO_CARD);
}

#define HABIT(function) #function, function

static const Trial trials[] = {
  { HABIT (takes_for_a_pair), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (takes_for_a_pair), GIN_VARIANT_GIN, GIN_LEVEL_EXPERT, 1000 },
  { HABIT (throws_highest), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (throws_highest), GIN_VARIANT_GIN, GIN_LEVEL_EXPERT, 1000 },
  { HABIT (keeps_high_cards), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (keeps_high_cards), GIN_VARIANT_GIN, GIN_LEVEL_EXPERT, 1000 },
  { HABIT (forgets_discards), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (forgets_pickups), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 40000 },
  { HABIT (never_knocks_early), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (never_knocks_late), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 20000 },
  { HABIT (always_knocks_late), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (always_knocks_late), GIN_VARIANT_GIN, GIN_LEVEL_EXPERT, 1000 },
  { HABIT (waits_for_gin), GIN_VARIANT_GIN, GIN_LEVEL_MEDIUM, 4000 },
  { HABIT (waits_for_gin), GIN_VARIANT_GIN, GIN_LEVEL_EXPERT, 1000 },
  { HABIT (lays_down_at_once), GIN_VARIANT_RUMMY, GIN_LEVEL_EXPERT, 600 },
  { HABIT (holds_melds_back), GIN_VARIANT_RUMMY, GIN_LEVEL_EXPERT, 200 },
  { HABIT (throws_highest), GIN_VARIANT_RUMMY, GIN_LEVEL_MEDIUM, 800 },
  { HABIT (throws_highest), GIN_VARIANT_RUMMY, GIN_LEVEL_EXPERT, 200 },
  { HABIT (never_digs), GIN_VARIANT_500_RUM, GIN_LEVEL_MEDIUM, 800 },
  { HABIT (holds_melds_back), GIN_VARIANT_500_RUM, GIN_LEVEL_MEDIUM, 800 },
};

typedef struct
{
  const Trial *trial;
  GinSeat seat; /* that has the habit */
} Pairing;

static GinMove
choose (const GinMatch *match, const GinView *view, gpointer data)
{
  const Pairing *pairing = data;
  const GinMove usual = gin_bot_choose (pairing->trial->level, view, 0);

  return view->seat == pairing->seat ? pairing->trial->habit (pairing->trial->level, view, usual)
                                     : usual;
}

/* The two matches of a pair share their luck, so the interval is taken over pairs. */
static bool
habit_loses (const Trial *trial)
{
  const GinRules rules = gin_rules_standard (gin_variant_get (trial->game));
  const int pairs = trial->matches / 2;
  double sum = 0;
  double squares = 0;

  for (int pair = 0; pair < pairs; pair++)
    {
      double share = 0;

      for (Pairing pairing = { trial, 0 }; pairing.seat < 2; pairing.seat++)
        if (gin_autoplay (&rules, FIRST_DEALS + (uint64_t) pair, choose, &pairing) == pairing.seat)
          share += 50;
      sum += share;
      squares += share * share;
    }

  const double mean = sum / pairs;
  const double margin = 1.96 * sqrt ((squares / pairs - mean * mean) / (pairs - 1));
  const bool loses = mean + margin < 50;

  printf ("%-8s %-19s %-7s wins %4.1f%% (%4.1f to %4.1f) of %d%s\n", rules.variant->name,
          trial->name, gin_level_name (trial->level), mean, mean - margin, mean + margin, 2 * pairs,
          loses ? "" : ": the advice fails");
  (void) fflush (stdout);
  return loses;
}

int
main (int argc, char **argv)
{
  bool holds = true;

  for (size_t i = 0; i < G_N_ELEMENTS (trials); i++)
    if (argc < 2 || g_str_equal (argv[1], trials[i].name))
      holds &= habit_loses (&trials[i]);
  return holds ? 0 : 1;
}
