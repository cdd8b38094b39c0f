#include "train/gin-sparring-partner.h"

#include "bot/gin-bot.h"
#include "bot/gin-policy.h"
#include "engine/gin-knock.h"
#include "engine/gin-random.h"
#include "engine/gin-solver.h"

#include <float.h>
#include <math.h>

static float
up_to (float maximum, uint64_t *random)
{
  return maximum * (float) gin_random_below (random, 1000) / 1000;
}

static GinSparringPartner
pick_traits (uint64_t *random)
{
  static const int late_knocks[] = { 0, 0, 0, 0, 0, 30, 100, 100 };
  GinSparringPartner sparring = { GIN_SPARRING_PARTNER_MIXED };

  sparring.knock_turns = 2 + gin_random_below (random, 4);
  sparring.late_knocks = late_knocks[gin_random_below (random, G_N_ELEMENTS (late_knocks))];
  sparring.low_takes = gin_random_below (random, 12) - 8;
  sparring.window = 3 + gin_random_below (random, 7);
  sparring.haste = 0.3F + up_to (0.7F, random);
  sparring.hope = up_to (0.2F, random);
  sparring.caution = up_to (3, random);
  sparring.whim = up_to (2, random);
  return sparring;
}

GinSparringPartner
gin_sparring_partner_pick (const GinVariant *variant, uint64_t *random)
{
  static const int shares[2][GIN_N_SPARRING_PARTNER_KINDS] = { { 14, 17, 27, 42 },
                                                               { 10, 40, 15, 35 } };
  int lot = gin_random_below (random, 100);
  GinSparringPartnerKind kind = 0;

  while ((lot -= shares[variant->open_melds][kind]) >= 0)
    kind++;
  if (kind == GIN_SPARRING_PARTNER_MIXED && variant->open_melds)
    return (GinSparringPartner){ kind, .lays_at = 2 + gin_random_below (random, 5) };
  if (kind == GIN_SPARRING_PARTNER_MIXED)
    return pick_traits (random);
  return (GinSparringPartner){ kind, .late_knocks = kind == GIN_SPARRING_PARTNER_EASY ? 100 : 0 };
}

static bool
wants_upcard (const GinSparringPartner *sparring, const GinView *view)
{
  const GinCard card = gin_table_upcard (&view->table);
  const GinCards cards = view->hand | gin_cards_of (card);
  const int gain = gin_solver_deadwood (GIN_ACES_LOW, view->hand)
                   - gin_solver_deadwood_after_discard (GIN_ACES_LOW, cards);

  return gain > 0
         && (!gin_cards_has (gin_solver_loose (GIN_ACES_LOW, cards), card)
             || gin_card_value (card) <= MIN (sparring->low_takes, gain));
}

static int
promise (GinCards hand, GinCards unseen)
{
  const int deadwood = gin_solver_deadwood (GIN_ACES_LOW, hand);
  int gain = 0;

  for (GinCards outs = gin_policy_melding_cards (GIN_ACES_LOW, hand) & unseen; outs;)
    gain += deadwood
            - gin_solver_deadwood_after_discard (GIN_ACES_LOW,
                                                 hand | gin_cards_of (gin_cards_pop (&outs)));
  return gain;
}

static float
risk (const GinView *view, GinCard card, GinCards unseen)
{
  const GinCards self = gin_cards_of (card);
  const GinCards open = unseen | view->table.picked_up[gin_view_opponent (view)];
  const GinCards rank = gin_cards_of_rank (gin_card_rank (card));

  return (float) (2 * gin_policy_danger (view, card)
                  + gin_cards_count (open & (self << 1 | self >> 1 | rank))
                  + 2 * gin_cards_has (gin_cards_in_runs (open | self), card)
                  + 2 * (gin_cards_count (open & rank) > 1));
}

static GinCard
pick_discard (const GinSparringPartner *sparring, const GinView *view, uint64_t *random)
{
  const GinCards allowed = gin_view_discardable (view);
  const GinCards loose = gin_solver_loose (GIN_ACES_LOW, view->hand) & allowed;
  const GinCards unseen = gin_view_unseen (view);
  const GinCard plain = gin_view_best_discard (view, view->hand, allowed);
  GinCard choice = plain;
  float best = -FLT_MAX;

  for (GinCards left = loose; left;)
    {
      const GinCard card = gin_cards_pop (&left);

      if (gin_card_value (card) + sparring->window < gin_card_value (plain))
        continue;

      const float worth =
          sparring->haste * (float) gin_card_value (card)
          + sparring->hope * (float) promise (gin_cards_without (view->hand, card), unseen)
          - sparring->caution * risk (view, card, unseen) + up_to (sparring->whim, random);

      if (worth > best)
        {
          best = worth;
          choice = card;
        }
    }
  return choice;
}

static GinMove
end_turn (const GinSparringPartner *sparring, const GinView *view, uint64_t *random)
{
  const GinKnocks knocks = gin_knocks_find (view);

  if (knocks.count > 0
      && (knocks.knocks[0].deadwood == 0 || view->turn_count <= 2 * sparring->knock_turns
          || gin_random_below (random, 100) < sparring->late_knocks))
    return gin_move (GIN_MOVE_KNOCK, view->seat, knocks.knocks[0].card);
  return gin_move (GIN_MOVE_DISCARD, view->seat, pick_discard (sparring, view, random));
}

static GinMove
choose_holding_back (const GinSparringPartner *sparring, const GinView *view)
{
  const GinMove move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0);

  if (!gin_move_lays_cards (move.type) || !gin_view_discardable (view)
      || view->table.hand_sizes[gin_view_opponent (view)] <= sparring->lays_at
      || view->table.stock_count <= sparring->lays_at)
    return move;

  const GinLayout layout = gin_view_arrange (view, view->hand);

  if (gin_cards_count (gin_layout_loose (&layout)) < 2)
    return move;
  return gin_move (GIN_MOVE_DISCARD, view->seat, gin_melding_medium.pick_discard (view));
}

GinMove
gin_sparring_partner_choose (const GinSparringPartner *sparring, const GinView *view,
                             uint64_t *random)
{
  if (sparring->kind != GIN_SPARRING_PARTNER_MIXED)
    return gin_bot_choose (sparring->kind == GIN_SPARRING_PARTNER_EASY ? GIN_LEVEL_EASY
                                                                       : GIN_LEVEL_MEDIUM,
                           view, gin_random_next (random));
  if (view->table.rules.variant->open_melds)
    return choose_holding_back (sparring, view);
  if (view->table.phase == GIN_PHASE_DISCARD)
    return end_turn (sparring, view, random);
  if (gin_view_may (view, GIN_MOVE_TAKE) && wants_upcard (sparring, view))
    return gin_move (GIN_MOVE_TAKE, view->seat, GIN_NO_CARD);
  return gin_move (gin_view_may (view, GIN_MOVE_PASS) ? GIN_MOVE_PASS : GIN_MOVE_DRAW, view->seat,
                   GIN_NO_CARD);
}

bool
gin_sparring_partner_is_eager (const GinSparringPartner *sparring)
{
  return sparring->late_knocks > 50;
}

bool
gin_sparring_partner_is_careful (const GinSparringPartner *sparring)
{
  return sparring->kind == GIN_SPARRING_PARTNER_MEDIUM
         || sparring->kind == GIN_SPARRING_PARTNER_SELF;
}

void
gin_sparring_partner_describe (const GinSparringPartner *sparring, const GinTable *table,
                               float style[GIN_STYLE_INPUTS])
{
  const float traits[] = { sqrtf ((float) sparring->late_knocks / 100),
                           (float) (table->discards + 2 <= 2 * sparring->knock_turns),
                           sparring->hope * 5, sparring->caution / 3 };

  G_STATIC_ASSERT (GIN_N_SPARRING_PARTNER_KINDS + G_N_ELEMENTS (traits) == GIN_STYLE_INPUTS);
  for (GinSparringPartnerKind kind = 0; kind < GIN_N_SPARRING_PARTNER_KINDS; kind++)
    style[kind] = (float) (kind == sparring->kind);
  memcpy (style + GIN_N_SPARRING_PARTNER_KINDS, traits, sizeof traits);
}
