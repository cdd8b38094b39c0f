#include "engine/gin-referee.h"
#include "engine/gin-view.h"

/* Every card that @seat could be holding, for all that the view knows. */
static GinCards
possible_hand (const GinView *view, GinSeat seat)
{
  return seat == view->seat ? view->hand : gin_view_unseen (view) | view->table.picked_up[seat];
}

static bool
accepts_deal (const GinView *view, const GinDealEvent *deal)
{
  const GinRules *rules = &view->table.rules;

  if (gin_referee_check_deal (&view->table) != GIN_ALLOWED || deal->dealer < 0
      || deal->dealer >= rules->players
      || (gin_rules_has_upcard (rules) ? !gin_cards_has (gin_rules_deck (rules), deal->upcard)
                                       : deal->upcard != GIN_NO_CARD)
      || !gin_referee_allows_seats (&view->table, deal->dealer, gin_deal_event_seats (deal)))
    return false;
  for (GinSeat seat = 0; seat < rules->players; seat++)
    if ((deal->hand_sizes[seat] != 0
         && deal->hand_sizes[seat] != gin_rules_dealt_size (rules, deal->dealer, seat))
        || (deal->hands[seat] & ~gin_rules_deck (rules))
        || gin_cards_has (deal->hands[seat], deal->upcard)
        || gin_cards_count (deal->hands[seat]) != (seat == view->seat ? deal->hand_sizes[seat] : 0))
      return false;
  return true;
}

static bool
accepts_card (const GinView *view, const GinMove *move)
{
  const bool own = move->seat == view->seat;

  switch (move->type)
    {
    case GIN_MOVE_DRAW:
      if (own && view->table.stock_count == 0)
        return move->card == view->table.pile[0];
      return own ? gin_cards_has (gin_view_unseen (view), move->card) : move->card == GIN_NO_CARD;
    case GIN_MOVE_TAKE:
    case GIN_MOVE_DISCARD:
    case GIN_MOVE_LAYOFF:
      return move->card != GIN_NO_CARD;
    case GIN_MOVE_KNOCK:
      return own || move->card == GIN_NO_CARD;
    default:
      return move->card == GIN_NO_CARD;
    }
}

static bool
accepts_move (const GinView *view, const GinMove *move)
{
  if (gin_referee_check_turn (&view->table, move->seat, move->type) != GIN_ALLOWED
      || !accepts_card (view, move)
      || (move->melds.count > 0) != (move->type == GIN_MOVE_KNOCK || move->type == GIN_MOVE_MELD))
    return false;
  /* Another seat's deadwood can be checked only at the showdown. */
  if (move->type == GIN_MOVE_KNOCK && move->seat != view->seat)
    return gin_referee_check_melds (&view->table.rules, possible_hand (view, move->seat),
                                    &move->melds)
           == GIN_ALLOWED;
  return gin_referee_check (&view->table, possible_hand (view, move->seat), move) == GIN_ALLOWED;
}

static bool
accepts_shown_hand (const GinView *view, GinSeat seat, GinCards shown)
{
  const GinTable *table = &view->table;
  const GinCards melded = gin_melds_cards (&table->knock_melds);
  const bool big_gin = shown == melded && table->rules.options[GIN_OPTION_BIG_GIN]
                       && gin_cards_count (shown) == table->hand_sizes[seat];

  if ((shown & ~possible_hand (view, seat)) || (seat == view->seat && shown != view->hand))
    return false;
  if (seat != table->knocker)
    return gin_cards_count (shown) == table->hand_sizes[seat]
           && (table->picked_up[seat] & ~shown) == 0;
  return (big_gin || gin_cards_count (shown) == table->hand_sizes[seat] - 1)
         && (melded & ~shown) == 0
         && gin_rules_value (&table->rules, shown & ~melded) <= table->knock_limit;
}

static bool
accepts_showdown (const GinView *view, const GinCards shown[GIN_MAX_SEATS])
{
  GinCards all = 0;

  for (GinSeat seat = 0; seat < view->table.rules.players; seat++)
    {
      if ((all & shown[seat]) || !accepts_shown_hand (view, seat, shown[seat]))
        return false;
      all |= shown[seat];
    }
  return view->table.phase == GIN_PHASE_SHOWDOWN;
}

bool
gin_view_accepts (const GinView *view, const GinEvent *event)
{
  switch (event->type)
    {
    case GIN_EVENT_DEAL:
      return accepts_deal (view, &event->deal);
    case GIN_EVENT_MOVE:
      return view->table.phase != GIN_PHASE_SHOWDOWN && accepts_move (view, &event->move);
    case GIN_EVENT_SHOWDOWN:
      return accepts_showdown (view, event->shown);
    default:
      return gin_referee_check_deal (&view->table) == GIN_ALLOWED;
    }
}
