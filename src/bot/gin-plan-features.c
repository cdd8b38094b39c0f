#include "bot/gin-plan-features.h"

#include "bot/gin-hand-features.h"
#include "bot/gin-outcome-values.h"
#include "bot/gin-policy.h"

#include <math.h>

enum
{
  USUAL_BONUS = 25
};

static void
describe_score (const GinView *view, GinInputs *inputs)
{
  const GinTable *table = &view->table;
  const float stake = table->doubled || table->rules.variant->scores_melds ? 2 : 1;
  const float own = sqrtf ((float) gin_outcome_values_needed (table, view->seat) / stake);
  const float theirs = sqrtf ((float) gin_outcome_values_rivals_need (table, view->seat) / stake);

  gin_inputs_add_scale (inputs, own - 1, 13);
  gin_inputs_add_scale (inputs, theirs - 1, 13);
  gin_inputs_add (inputs, (theirs - own) / (theirs + own));
}

static float
bonus_change (const GinRules *rules, GinOption option)
{
  return (float) (MIN (rules->options[option], 2 * USUAL_BONUS) - USUAL_BONUS) / USUAL_BONUS;
}

static void
describe_gin_rules (const GinTable *table, GinInputs *inputs)
{
  gin_inputs_add_flag (inputs, table->doubled);
  gin_inputs_add_flag (inputs, table->knock_limit == 0);
  gin_inputs_add (inputs, bonus_change (&table->rules, GIN_OPTION_GIN_BONUS));
  gin_inputs_add (inputs, bonus_change (&table->rules, GIN_OPTION_UNDERCUT_BONUS));
}

static void
describe_rummy_rules (const GinView *view, GinInputs *inputs)
{
  const GinTable *table = &view->table;
  int fewest = GIN_MAX_CARDS;

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (seat != view->seat)
      fewest = MIN (fewest, table->hand_sizes[seat]);
  gin_inputs_add_scale (inputs, 2 * sqrtf ((float) fewest) - 2, 6);
  for (GinOption option = GIN_OPTION_ONE_MELD; option <= GIN_OPTION_MUST_DISCARD; option++)
    gin_inputs_add_flag (inputs, table->rules.options[option] != 0);
}

void
gin_plan_features_describe_table (const GinOpponentFeatures *opponent_features,
                                  const GinCardBeliefs *beliefs, GinInputs *inputs)
{
  const GinTable *table = &opponent_features->view->table;

  gin_opponent_features_describe_rival (opponent_features, inputs);
  describe_score (opponent_features->view, inputs);
  /* The last cards of the stock each count, since they decide who has the last turn. */
  gin_inputs_add_scale (
      inputs, (float) MIN (table->stock_count, 6) + (float) MAX (table->stock_count - 6, 0) / 4,
      14);
  gin_inputs_add_scale (
      inputs, sqrtf (gin_card_beliefs_value (beliefs, GIN_BELIEF_IDLE, beliefs->unseen)), 9);
  gin_inputs_add_scale (
      inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_IDLE, beliefs->unseen) / 1.5F, 7);
  if (table->rules.variant->open_melds)
    describe_rummy_rules (opponent_features->view, inputs);
  else
    describe_gin_rules (table, inputs);
}

static void
describe_discard (const GinCardBeliefs *beliefs, GinCard card, GinInputs *inputs)
{
  static const float nothing[GIN_N_BELIEFS];
  const float *chances = card != GIN_NO_CARD ? beliefs->chances[card] : nothing;
  const float value = card != GIN_NO_CARD ? (float) gin_card_value (card) / GIN_TEN : 0;
  const GinCards beside = gin_card_near_cards (card) & beliefs->unseen;

  gin_inputs_add_scale (inputs, 4 * sqrtf (chances[GIN_BELIEF_USED]), 5);
  gin_inputs_add (inputs, 2 * chances[GIN_BELIEF_FITS]);
  gin_inputs_add (inputs, 2 * (chances[GIN_BELIEF_USED] - chances[GIN_BELIEF_FITS]) * value);
  gin_inputs_add_scale (inputs, 3 * value, 4);
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_IDLE, beside));
}

/* A rival that watches the pile holds back the cards next to those that it saw go. */
static void
describe_exposure (const GinOpponentFeatures *opponent_features, const GinCardBeliefs *beliefs,
                   const GinPlan *plan, GinInputs *inputs)
{
  const GinView *view = opponent_features->view;
  const GinCards shown = (view->table.picked_up[view->seat] | plan->taken) & plan->kept;
  const GinCards outs = gin_policy_melding_cards (beliefs->aces, plan->kept) & beliefs->unseen;
  const GinCards beside = gin_card_near_cards (plan->discard);

  gin_inputs_add_share (inputs, gin_cards_count (shown), 3);
  gin_inputs_add_share (inputs, gin_cards_count (shown & plan->loose), 2);
  gin_inputs_add_share (inputs, gin_cards_count (outs & (shown << 1 | shown >> 1)), 2);
  gin_inputs_add_share (inputs, gin_cards_count (outs & beside), 2);
}

GinOpenings
gin_plan_features_openings (const GinOpenings *before, GinCards cards)
{
  const GinCards sets = gin_cards_in_sets (cards);
  GinOpenings after = *before;

  after.runs |= cards & GIN_DECK & ~sets & ~before->set_fits;
  after.set_fits = (before->set_fits | sets) & ~cards;
  return after;
}

/* What the rival could do with the pile and the table as the plan leaves them. */
static void
describe_offer (const GinOpponentFeatures *opponent_features, const GinCardBeliefs *beliefs,
                const GinPlan *plan, GinCards pile, GinInputs *inputs)
{
  const GinOpenings openings =
      gin_plan_features_openings (&opponent_features->openings, plan->laid);
  const GinCards sure = gin_openings_playable (&openings, pile | opponent_features->known) & pile;
  GinCards fitting = 0;
  float completing = 0;

  for (GinCards left = beliefs->unseen; left;)
    {
      const GinCard card = gin_cards_pop (&left);
      const GinCards self = gin_cards_of (card);
      const GinCards freed =
          gin_openings_playable (&openings, pile | opponent_features->known | self);

      fitting |= gin_openings_playable (&openings, self);
      completing +=
          beliefs->chances[card][GIN_BELIEF_HELD] * (float) gin_cards_value (freed & pile & ~sure);
    }
  gin_inputs_add_scale (inputs, sqrtf ((float) gin_cards_count (pile)), 5);
  gin_inputs_add_scale (inputs, sqrtf ((float) gin_cards_value (sure)) / 2, 4);
  gin_inputs_add_scale (inputs, sqrtf (completing) / 2, 4);
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_USED, pile));
  gin_inputs_add (inputs, gin_card_beliefs_value (beliefs, GIN_BELIEF_USED, pile) / GIN_TEN);
  gin_inputs_add (inputs, gin_card_beliefs_count (beliefs, GIN_BELIEF_HELD, fitting));
  gin_inputs_add (inputs, gin_card_beliefs_value (beliefs, GIN_BELIEF_HELD, fitting) / GIN_TEN);
  gin_inputs_add_share (inputs, gin_cards_count (fitting), 4);
}

static void
describe_rummy_plan (const GinOpponentFeatures *opponent_features, const GinCardBeliefs *beliefs,
                     const GinPlan *plan, GinInputs *inputs)
{
  const GinTable *table = &opponent_features->view->table;
  const GinCards buried =
      table->rules.variant->spread_pile ? gin_table_pile_cards (table) & ~plan->taken : 0;
  const GinCards pile = buried | gin_cards_of (plan->discard);
  const GinOpenings openings = gin_plan_features_openings (
      &opponent_features->openings, plan->laid | (plan->kept & ~plan->loose));
  const GinCards laid = table->table_melds.laid[opponent_features->view->seat];
  const GinCards shown =
      plan->kind == GIN_PLAN_FINISH ? laid & ~table->laid_this_turn : laid | plan->laid;

  /* Going out with nothing laid on an earlier turn doubles the score. */
  gin_inputs_add_flag (inputs, shown == 0);
  gin_inputs_add (inputs, gin_plan_features_banked (opponent_features->view, plan) / 100);
  gin_hand_features_describe_rummy (&table->rules, &openings, plan->kept, plan->loose,
                                    table->rules.variant->spread_pile ? pile : 0, beliefs, inputs);
  describe_offer (opponent_features, beliefs, plan, pile, inputs);
}

void
gin_plan_features_describe_plan (const GinOpponentFeatures *opponent_features,
                                 const GinCardBeliefs *beliefs, const GinPlan *plan,
                                 GinInputs *inputs)
{
  const GinTable *table = &opponent_features->view->table;

  /* To pass the last card ends the hand, as a last discard does where there is no such rule. */
  gin_inputs_add_choice (inputs,
                         plan->kind == GIN_PLAN_PASS && table->phase == GIN_PHASE_LAST_CARD
                             ? GIN_PLAN_DISCARD
                             : (int) plan->kind,
                         GIN_N_PLAN_KINDS);
  gin_inputs_add_flag (inputs, plan->kind == GIN_PLAN_FINISH && plan->loose == 0);
  describe_discard (beliefs, plan->kind == GIN_PLAN_FINISH ? GIN_NO_CARD : plan->discard, inputs);
  describe_exposure (opponent_features, beliefs, plan, inputs);
  if (table->rules.variant->open_melds)
    describe_rummy_plan (opponent_features, beliefs, plan, inputs);
  else
    gin_hand_features_describe_gin (plan->kept, plan->loose, table->knock_limit, beliefs, inputs);
}

float
gin_plan_features_banked (const GinView *view, const GinPlan *plan)
{
  const GinTable *table = &view->table;
  const GinRules *rules = &table->rules;
  const int rivals = table->rules.players - 1;

  if (!rules->variant->scores_melds)
    return 0;

  /* An ace beside its two is low. */
  const GinCards near = plan->laid | gin_melds_cards (&table->table_melds.melds);
  const GinCards low = plan->laid & GIN_ACES & near >> 1 & ~gin_cards_in_sets (plan->laid);
  int lead = rivals
             * (gin_rules_value (rules, plan->laid & ~low)
                + gin_rules_low_ace_value (rules) * gin_cards_count (low));

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    lead += (seat == view->seat ? rivals : -1)
            * gin_table_melds_points (rules, &table->table_melds, seat);
  return (float) lead / (float) rivals;
}
