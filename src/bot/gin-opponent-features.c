#include "bot/gin-opponent-features.h"

#include "bot/gin-policy.h"
#include "engine/gin-solver.h"

#include <math.h>

/* The most telling thing known about a card. A rival that lets a card go has no use for it. */
typedef enum
{
  NO_SUCH_CARD,
  UNSEEN,
  ELSEWHERE,
  HELD_BY_RIVAL,
  ON_TABLE,
  THROWN_LAST,
  THROWN_LATELY,
  THROWN_LONG_AGO,
  REFUSED_LATELY,
  REFUSED_LONG_AGO,
  N_FATES
} Fate;

enum
{
  LATELY = 3, /* of the rival's turns */
  MAX_MELDS_THROUGH = 6
};

/* About how likely an unseen card is to be in the rival's hand, before any clue. */
static const float HELD_AT_RANDOM = 0.3F;

static Fate
fate_of (const GinOpponentFeatures *opponent_features, int card)
{
  return opponent_features->fates[GIN_FEATURE_REACH + card];
}

static void
set_fates (GinOpponentFeatures *opponent_features, GinCards cards, Fate fate)
{
  for (cards &= GIN_DECK; cards;)
    opponent_features->fates[GIN_FEATURE_REACH + gin_cards_pop (&cards)] = (uint8_t) fate;
}

static bool
refused_first_upcard (const GinOpponentFeatures *opponent_features)
{
  const GinTable *table = &opponent_features->view->table;

  return opponent_features->turns > 0
         || (!table->rules.variant->open_melds
             && (opponent_features->rival != table->dealer || table->phase != GIN_PHASE_OFFER));
}

static void
follow_turns (GinOpponentFeatures *opponent_features)
{
  const GinView *view = opponent_features->view;
  int age = opponent_features->turns;

  if (view->first_upcard != GIN_NO_CARD && view->table.pile_count > 0
      && refused_first_upcard (opponent_features))
    set_fates (opponent_features, gin_cards_of (view->table.pile[0]),
               age < LATELY ? REFUSED_LATELY : REFUSED_LONG_AGO);
  for (int i = 0; i < view->turn_count; i++)
    {
      const GinTurn *turn = &view->turns[i];

      if (turn->seat != opponent_features->rival)
        continue;
      age--;
      if (i > 0 && turn->from_pile == 0)
        set_fates (opponent_features, gin_cards_of (view->turns[i - 1].discarded),
                   age < LATELY ? REFUSED_LATELY : REFUSED_LONG_AGO);
      set_fates (opponent_features, gin_cards_of (turn->discarded),
                 age == 0 ? THROWN_LAST : (age < LATELY ? THROWN_LATELY : THROWN_LONG_AGO));
      if (age < GIN_RECENT_DISCARDS && turn->discarded != GIN_NO_CARD)
        opponent_features->thrown[age] = gin_card_value (turn->discarded);
    }
}

/* The melds of three with @card whose other cards are all @available. */
static int
find_melds (GinCard card, GinCards available, GinCards melds[MAX_MELDS_THROUGH])
{
  const GinCards self = gin_cards_of (card);
  const GinCards rank = gin_cards_of_rank (gin_card_rank (card));
  int count = 0;

  for (int low = MAX (card - 2, 0); low <= card; low++)
    if ((UINT64_C (7) << low & ~(available | self)) == 0)
      melds[count++] = UINT64_C (7) << low;
  for (GinCards left = rank & ~self; left;)
    {
      const GinCards set = gin_cards_without (rank, gin_cards_pop (&left));

      if ((set & ~(available | self)) == 0)
        melds[count++] = set;
    }
  return count;
}

static void
raise_chances (float chances[GIN_CARD_SLOTS], GinCards cards, float chance)
{
  while (cards)
    chances[gin_cards_pop (&cards)] += chance;
}

static void
explain_take (GinOpponentFeatures *opponent_features, GinCard card)
{
  GinCards melds[MAX_MELDS_THROUGH];
  float odds[MAX_MELDS_THROUGH];
  const int count =
      find_melds (card, (opponent_features->unseen | opponent_features->known) & GIN_DECK, melds);
  float sum = 0;

  for (int i = 0; i < count; i++)
    {
      odds[i] = 1;
      for (GinCards left = melds[i] & opponent_features->unseen; left; left &= left - 1)
        odds[i] *= HELD_AT_RANDOM;
      sum += odds[i];
    }
  for (int i = 0; i < count; i++)
    {
      raise_chances (opponent_features->in_meld, melds[i], odds[i] / sum);
      raise_chances (opponent_features->on_meld, gin_meld_extensions (GIN_ACES_LOW, melds[i]),
                     odds[i] / sum);
    }
}

void
gin_opponent_features_gather (GinOpponentFeatures *opponent_features, const GinView *view)
{
  const GinTable *table = &view->table;
  const GinSeat rival = gin_view_opponent (view);

  *opponent_features =
      (GinOpponentFeatures){ .view = view,
                             .rival = rival,
                             .unseen = gin_view_unseen (view),
                             .known = table->picked_up[rival],
                             .openings = gin_openings_of (&table->rules, &table->table_melds.melds),
                             .thrown = { GIN_TEN, GIN_TEN, GIN_TEN, GIN_TEN } };
  for (int i = 0; i < view->turn_count; i++)
    opponent_features->turns += view->turns[i].seat == rival;

  set_fates (opponent_features, GIN_DECK, ELSEWHERE);
  follow_turns (opponent_features);
  set_fates (opponent_features, gin_melds_cards (&table->table_melds.melds), ON_TABLE);
  set_fates (opponent_features, opponent_features->known, HELD_BY_RIVAL);
  set_fates (opponent_features, opponent_features->unseen, UNSEEN);
  for (GinCards left = opponent_features->known & GIN_DECK; left;)
    explain_take (opponent_features, gin_cards_pop (&left));
}

static void
describe_play_style (const GinPlayStyle *play_style, GinInputs *inputs)
{
  const int chances = play_style->late_knocks + play_style->waits + 1;

  gin_inputs_add_share (inputs, play_style->shown, play_style->shown + 2);
  gin_inputs_add_share (inputs, play_style->gins, play_style->shown + 1);
  gin_inputs_add_share (inputs, play_style->high_holds, play_style->shown + 1);
  gin_inputs_add_share (inputs, play_style->late_knocks, chances);
  gin_inputs_add_share (inputs, play_style->waits, chances);
  gin_inputs_add_flag (inputs, play_style->late_knocks > 0);
  gin_inputs_add_flag (inputs, play_style->waits > 0);
  gin_inputs_add_flag (inputs, play_style->high_holds > 0);
}

static float
mean_thrown (const GinOpponentFeatures *opponent_features)
{
  int sum = 0;

  for (int i = 0; i < GIN_RECENT_DISCARDS; i++)
    sum += opponent_features->thrown[i];
  return (float) sum / GIN_RECENT_DISCARDS;
}

/* A rival that lays down turn after turn is holding nothing back. */
static void
describe_plays (const GinOpponentFeatures *opponent_features, GinInputs *inputs)
{
  const GinView *view = opponent_features->view;
  int with_plays = 0;
  int bare_takes = 0;
  int since = 0;

  for (int i = 0; i < view->turn_count; i++)
    if (view->turns[i].seat == opponent_features->rival)
      {
        with_plays += view->turns[i].plays > 0;
        bare_takes += view->turns[i].from_pile > 0 && view->turns[i].plays == 0;
        since = view->turns[i].plays > 0 ? 0 : since + 1;
      }
  gin_inputs_add_choice (inputs, with_plays, 4);
  gin_inputs_add_choice (inputs, bare_takes, 3);
  gin_inputs_add_scale (inputs, sqrtf ((float) since), 4);
}

static void
describe_melding_rival (const GinOpponentFeatures *opponent_features, GinInputs *inputs)
{
  const GinTable *table = &opponent_features->view->table;

  gin_inputs_add_flag (inputs, table->rules.variant->spread_pile);
  gin_inputs_add_flag (inputs, table->table_melds.laid[opponent_features->rival] == 0);
  gin_inputs_add_flag (inputs, table->stock_turned);
  describe_plays (opponent_features, inputs);
  gin_inputs_add_choice (inputs, table->rules.players - GIN_MIN_SEATS, 3);
  gin_inputs_add_scale (inputs, 2 * sqrtf ((float) table->hand_sizes[opponent_features->rival]) - 2,
                        8);
}

void
gin_opponent_features_describe_rival (const GinOpponentFeatures *opponent_features,
                                      GinInputs *inputs)
{
  const GinTable *table = &opponent_features->view->table;
  const int hidden =
      table->hand_sizes[opponent_features->rival] - gin_cards_count (opponent_features->known);

  gin_inputs_add_scale (inputs, (float) opponent_features->turns / 2, 9);
  gin_inputs_add_scale (
      inputs, 6 * (float) hidden / (float) (gin_cards_count (opponent_features->unseen) + 1), 6);
  gin_inputs_add_choice (inputs, gin_cards_count (opponent_features->known), 5);
  gin_inputs_add_scale (inputs, (float) (opponent_features->thrown[0] - 1) / 3, 4);
  gin_inputs_add_share (inputs, GIN_TEN - opponent_features->thrown[1], GIN_TEN);
  gin_inputs_add (inputs, (GIN_TEN - mean_thrown (opponent_features)) / 4);
  if (table->rules.variant->open_melds)
    describe_melding_rival (opponent_features, inputs);
  else
    gin_inputs_add_share (inputs, GIN_TEN - table->knock_limit, GIN_TEN);
  describe_play_style (&opponent_features->view->play_style[opponent_features->rival], inputs);
}

static void
describe_others (const GinOpponentFeatures *opponent_features, GinCards cards, GinInputs *inputs)
{
  while (cards)
    gin_inputs_put (inputs, (int) fate_of (opponent_features, gin_cards_pop (&cards)), 1);
  inputs->width += N_FATES;
}

/* A neighbour in the suit may be tied up in a set of its own. */
static void
describe_next_ranks (const GinOpponentFeatures *opponent_features, GinCard card, GinInputs *inputs)
{
  const GinCards rank = gin_cards_without (gin_cards_of_rank (gin_card_rank (card)), card);
  const GinCards sides[] = { rank << 1, rank >> 1 };

  for (size_t i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      gin_inputs_add_share (inputs, gin_cards_count (sides[i] & opponent_features->unseen), 3);
      gin_inputs_add_share (inputs, gin_cards_count (sides[i] & opponent_features->known), 1);
    }
}

void
gin_opponent_features_describe_card (const GinOpponentFeatures *opponent_features, GinCard card,
                                     GinInputs *inputs)
{
  const GinCards self = gin_cards_of (card);
  const int value = gin_card_value (card);
  GinCards melds[MAX_MELDS_THROUGH];

  gin_inputs_add_choice (inputs, gin_card_rank (card) - GIN_ACE, GIN_N_RANKS);
  for (int step = -GIN_FEATURE_REACH; step <= GIN_FEATURE_REACH; step++)
    gin_inputs_add_choice (inputs, (int) fate_of (opponent_features, card + step), N_FATES);
  describe_others (opponent_features, gin_cards_of_rank (gin_card_rank (card)) & ~self, inputs);
  describe_next_ranks (opponent_features, card, inputs);

  gin_inputs_add_choice (
      inputs,
      find_melds (card, (opponent_features->unseen | opponent_features->known) & GIN_DECK, melds),
      MAX_MELDS_THROUGH + 1);
  gin_inputs_add_scale (inputs, 4 * opponent_features->in_meld[card], 6);
  gin_inputs_add_scale (inputs, 4 * opponent_features->on_meld[card], 6);
  gin_inputs_add_flag (inputs,
                       (gin_openings_playable (&opponent_features->openings, self) & self) != 0);
  gin_inputs_add_flag (
      inputs,
      (gin_openings_playable (&opponent_features->openings, opponent_features->known | self) & self)
          != 0);

  gin_inputs_add_choice (inputs, value - opponent_features->thrown[0] + 2, 6);
  gin_inputs_add_choice (inputs, value - opponent_features->thrown[1] + 1, 3);
  gin_inputs_add_choice (inputs, value - opponent_features->thrown[2] + 1, 3);
  gin_inputs_add (inputs, ((float) value - mean_thrown (opponent_features)) / 5);
}

GinCards
gin_opponent_features_loose (const GinOpponentFeatures *opponent_features, GinCards hand)
{
  return opponent_features->view->table.rules.variant->open_melds
             ? hand & ~gin_openings_playable (&opponent_features->openings, hand)
             : gin_solver_loose (gin_policy_aces (opponent_features->view), hand);
}
