#include "bot/gin-hint.h"

#include "bot/gin-endgame.h"
#include "bot/gin-expert.h"
#include "bot/gin-policy.h"
#include "engine/gin-planner.h"

GinMove
gin_hint_choose (const GinView *view)
{
  GinMove move = gin_expert_best (view);

  /* Where only the upcard can be taken, a hint is written as a plain "take". */
  if (move.type == GIN_MOVE_TAKE && !view->table.rules.variant->open_melds)
    move.card = GIN_NO_CARD;
  return move;
}

static bool
makes_run (const GinView *view, GinCards cards, GinCard card)
{
  return gin_cards_has (
      gin_cards_in_any_run (gin_rules_aces (&view->table.rules), cards | gin_cards_of (card)),
      card);
}

static bool
makes_meld (const GinView *view, GinCards cards, GinCard card)
{
  return gin_cards_has (
      gin_planner_playable (&view->table.rules, &(GinTableMelds){ 0 }, cards | gin_cards_of (card)),
      card);
}

/* What other players hold or could come by. */
static GinCards
within_reach (const GinView *view)
{
  const GinTable *table = &view->table;
  const GinCards buried = table->rules.variant->spread_pile ? 0 : gin_table_pile_cards (table);

  return gin_rules_deck (&table->rules)
         & ~(view->hand | buried | gin_melds_cards (&table->table_melds.melds));
}

static bool
could_be_laid_off (const GinView *view, GinCards with, GinCard card)
{
  return gin_cards_has (gin_planner_playable (&view->table.rules, &view->table.table_melds,
                                              with | gin_cards_of (card)),
                        card);
}

static bool
could_meld_or_lay_off (const GinView *view, GinCards with, GinCard card)
{
  return view->table.rules.variant->open_melds ? could_be_laid_off (view, with, card)
                                               : makes_meld (view, with, card);
}

/* A seat that may not lay off yet could come to, by melding other cards first. */
static bool
can_surely_use (const GinView *view, GinCards hand, GinCard card)
{
  return gin_table_may_lay_off (&view->table, gin_view_opponent (view))
             ? could_meld_or_lay_off (view, hand, card)
             : makes_meld (view, hand, card);
}

GinCertainty
gin_hint_is_used (const GinView *view, GinCard card)
{
  const GinUse use = gin_hint_use_of (view, card);

  if (use == GIN_USE_NONE || gin_table_is_last_turn (&view->table))
    return GIN_NEVER;
  if (use == GIN_USE_CERTAIN)
    return GIN_ALWAYS;

  g_autoptr (GArray) hands = gin_endgame_list_hands (view);
  bool always = hands != NULL;
  bool never = hands != NULL;

  for (guint i = 0; (always || never) && i < hands->len; i++)
    {
      always = always && can_surely_use (view, g_array_index (hands, GinCards, i), card);
      never = never && !could_meld_or_lay_off (view, g_array_index (hands, GinCards, i), card);
    }
  return always ? GIN_ALWAYS : never ? GIN_NEVER : GIN_SOMETIMES;
}

GinCertainty
gin_hint_is_undercut (const GinView *view, GinCard card)
{
  if (gin_view_deadwood (view, gin_cards_without (view->hand, card)) == 0)
    return GIN_NEVER;

  g_autoptr (GArray) hands = gin_endgame_list_hands (view);
  bool always = hands != NULL;
  bool never = hands != NULL;

  for (guint i = 0; (always || never) && i < hands->len; i++)
    {
      const bool wins =
          gin_endgame_knock_points (view, card, g_array_index (hands, GinCards, i)) > 0;

      always = always && !wins;
      never = never && wins;
    }
  return always ? GIN_ALWAYS : never ? GIN_NEVER : GIN_SOMETIMES;
}

GinUse
gin_hint_use_of (const GinView *view, GinCard card)
{
  const GinCards known = view->table.picked_up[gin_view_opponent (view)];
  const GinCards reach = within_reach (view);
  const GinCards suit = gin_cards_of_suit (gin_card_suit (card));
  const bool open = view->table.rules.variant->open_melds;
  const bool set = gin_meld_set_through (reach | gin_cards_of (card), card) != 0;
  const bool run =
      open ? could_be_laid_off (view, reach & suit, card) : makes_run (view, reach, card);

  if (can_surely_use (view, known, card))
    return GIN_USE_CERTAIN;
  if (could_meld_or_lay_off (view, known, card))
    return GIN_USE_POSSIBLE;
  if ((reach & GIN_JOKERS) || gin_card_is_joker (card))
    return GIN_USE_POSSIBLE;
  if (!set && !run)
    return GIN_USE_NONE;
  if (gin_policy_danger (view, card) > 0)
    return GIN_USE_NEAR;
  if (set && run)
    return GIN_USE_POSSIBLE;
  return set ? GIN_USE_SET_ONLY : GIN_USE_RUN_ONLY;
}
