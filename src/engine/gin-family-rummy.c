/* Rummy and 500 Rum: melds go on the table, and the first with no cards ends the hand. */
#include "engine/gin-family.h"

#include "engine/gin-planner.h"

static void
start (GinTable *table)
{
  table->phase = GIN_PHASE_DRAW;
}

static GinRefusal
check_moment (const GinTable *table, GinMoveType type)
{
  const bool drawn = table->phase == GIN_PHASE_DISCARD;
  const bool blocked = table->rules.variant->spread_pile && table->stock_count == 0;

  if (type == GIN_MOVE_KNOCK)
    return GIN_REFUSED_NOT_IN_GAME;
  if (type == GIN_MOVE_DISCARD || gin_move_lays_cards (type))
    return drawn ? GIN_ALLOWED : GIN_REFUSED_DRAW_FIRST;
  if (type == GIN_MOVE_PASS)
    return blocked && !drawn ? GIN_ALLOWED : GIN_REFUSED_NOTHING_TO_PASS;
  if (drawn)
    return GIN_REFUSED_ALREADY_DRAWN;
  return type == GIN_MOVE_DRAW && blocked ? GIN_REFUSED_STOCK_EMPTY : GIN_ALLOWED;
}

static bool
can_go_out (const GinRules *rules, const GinTableMelds *table_melds, GinCards hand)
{
  if (hand == 0
      || (!rules->options[GIN_OPTION_MUST_DISCARD]
          && gin_planner_arrange (rules, table_melds, hand, GIN_NO_CARD).deadwood == 0))
    return true;

  for (GinCards left = hand; left;)
    {
      const GinCards kept = gin_cards_without (hand, gin_cards_pop (&left));

      if (gin_planner_arrange (rules, table_melds, kept, GIN_NO_CARD).deadwood == 0)
        return true;
    }

  return false;
}

/* Whether @card of @hand can reach the table, and leave a discard if one is needed. */
static bool
can_play (const GinRules *rules, const GinTableMelds *table_melds, GinCards hand, GinCard card)
{
  if (!rules->options[GIN_OPTION_MUST_DISCARD])
    return gin_cards_has (gin_planner_playable (rules, table_melds, hand), card);

  for (GinCards left = gin_cards_without (hand, card); left;)
    if (gin_cards_has (gin_planner_playable (rules, table_melds,
                                             gin_cards_without (hand, gin_cards_pop (&left))),
                       card))
      return true;

  return false;
}

static GinRefusal
check_fit (const GinTable *table, GinCards hand, const GinMove *move)
{
  const GinAces aces = gin_rules_aces (&table->rules);
  const GinCards cards = gin_move_cards_laid (move);
  const GinJokerNames names = gin_table_melds_names_with (&table->table_melds, move);
  const GinCards onto = gin_melds_find (&table->table_melds.melds, move->onto);

  if (!gin_joker_names_cover (names, cards))
    return GIN_REFUSED_UNNAMED_JOKER;
  if (move->type == GIN_MOVE_MELD)
    {
      if (move->melds.count != 1 || !gin_meld_is_valid (gin_joker_read_meld (names, cards), aces))
        return GIN_REFUSED_NOT_A_MELD;
      return cards & ~hand ? GIN_REFUSED_MELD_NOT_HELD : GIN_ALLOWED;
    }
  if (!gin_cards_has (hand, move->card))
    return GIN_REFUSED_NOT_HELD;
  if (onto == 0)
    return GIN_REFUSED_NO_SUCH_MELD;
  if (!gin_meld_is_valid (gin_joker_read_meld (names, onto | cards), aces))
    return GIN_REFUSED_DOES_NOT_FIT;
  return gin_table_may_lay_off (table, move->seat) ? GIN_ALLOWED : GIN_REFUSED_MELD_FIRST;
}

/* Whether the turn can still be finished after the play. */
static GinRefusal
check_what_follows (const GinTable *table, GinCards hand, const GinMove *move)
{
  const GinRules *rules = &table->rules;
  const GinCards rest = hand & ~gin_move_cards_laid (move);
  const int held = table->hand_sizes[move->seat] - gin_cards_count (gin_move_cards_laid (move));
  const int melds = table->melds_this_turn + (move->type == GIN_MOVE_MELD);
  GinTableMelds table_melds = table->table_melds;

  gin_table_melds_lay (&table_melds, move);
  if (held < 0)
    return GIN_REFUSED_MELD_NOT_HELD;
  if (held == 0 && rules->options[GIN_OPTION_MUST_DISCARD])
    return GIN_REFUSED_MUST_DISCARD;
  if (gin_cards_has (rest, table->must_play)
      && !can_play (rules, &table_melds, rest, table->must_play))
    return GIN_REFUSED_STRANDS_CARD;
  if (melds < 2 || !rules->options[GIN_OPTION_ONE_MELD])
    return GIN_ALLOWED;

  /* A view that checks another seat's move knows only which cards it might hold. */
  const bool hidden = gin_cards_count (rest) != held;

  if (gin_table_could_go_rummy (table, move->seat)
      && (hidden || can_go_out (rules, &table_melds, rest)))
    return GIN_ALLOWED;
  return table->melds_this_turn < 2 ? GIN_REFUSED_ONE_MELD : GIN_REFUSED_MUST_GO_RUMMY;
}

static GinRefusal
check_take (const GinTable *table, GinCards hand, GinCard card)
{
  const GinCards taken = gin_table_pile_from (table, card);

  if ((gin_cards_count (taken) == 1 && !table->rules.options[GIN_OPTION_MELD_TOP])
      || can_play (&table->rules, &table->table_melds, hand | taken,
                   card != GIN_NO_CARD ? card : gin_table_upcard (table)))
    return GIN_ALLOWED;

  return GIN_REFUSED_UNPLAYABLE_TAKE;
}

static GinRefusal
check_discard (const GinTable *table, GinSeat seat)
{
  if (table->must_play != GIN_NO_CARD)
    return GIN_REFUSED_MUST_PLAY;
  return gin_table_must_go_rummy (table) && table->hand_sizes[seat] > 1 ? GIN_REFUSED_MUST_GO_RUMMY
                                                                        : GIN_ALLOWED;
}

static GinRefusal
check_cards (const GinTable *table, GinCards hand, const GinMove *move)
{
  if (move->type == GIN_MOVE_TAKE)
    return check_take (table, hand, move->card);
  if (move->type == GIN_MOVE_DISCARD)
    return check_discard (table, move->seat);
  if (!gin_move_lays_cards (move->type))
    return GIN_ALLOWED;

  const GinRefusal refusal = check_fit (table, hand, move);

  return refusal != GIN_ALLOWED ? refusal : check_what_follows (table, hand, move);
}

static void
lay (GinTable *table, const GinMove *move)
{
  const GinCards cards = gin_move_cards_laid (move);

  gin_table_melds_lay (&table->table_melds, move);
  table->hand_sizes[move->seat] -= gin_cards_count (cards);
  table->picked_up[move->seat] &= ~cards;
  table->laid_this_turn |= cards;
  table->melds_this_turn += move->type == GIN_MOVE_MELD;
  if (gin_cards_has (cards, table->must_play))
    table->must_play = GIN_NO_CARD;
  if (gin_cards_has (cards, table->just_taken) || table->hand_sizes[move->seat] == 1)
    table->just_taken = GIN_NO_CARD;
}

static bool
follow (GinTable *table, const GinMove *move)
{
  if (gin_move_lays_cards (move->type))
    lay (table, move);
  if (table->hand_sizes[move->seat] == 0)
    {
      table->doubled =
          !table->rules.variant->scores_melds && gin_table_could_go_rummy (table, move->seat);
      return true;
    }
  table->blocked = move->type == GIN_MOVE_PASS;
  if (move->type != GIN_MOVE_DISCARD)
    return table->blocked;
  table->laid_this_turn = 0;
  table->melds_this_turn = 0;
  return false;
}

static bool
is_stock_spent (const GinTable *table)
{
  return table->stock_turned && table->stock_count == 0;
}

static GinResult
count (const GinTable *table, const GinCards shown[GIN_MAX_SEATS])
{
  const GinVariant *variant = table->rules.variant;
  GinResult result = gin_result_void ();
  int held = 0;

  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    {
      result.hands[seat] = (GinLayout){ .cards = shown[seat],
                                        .deadwood = gin_rules_value (&table->rules, shown[seat]) };
      held += result.hands[seat].deadwood;
      if (shown[seat] == 0)
        result.winner = seat;
    }
  if (result.winner == GIN_NO_SEAT && !table->blocked)
    return result;

  result.outcome = table->blocked ? GIN_OUTCOME_BLOCKED : GIN_OUTCOME_OUT;
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    if (variant->scores_melds)
      result.points[seat] = gin_table_melds_points (&table->rules, &table->table_melds, seat)
                            - result.hands[seat].deadwood;
    else if (seat == result.winner)
      result.points[seat] = table->doubled ? 2 * held : held;
  return result;
}

const GinFamily gin_family_rummy = {
  start, check_moment, check_cards, follow, is_stock_spent, count
};
