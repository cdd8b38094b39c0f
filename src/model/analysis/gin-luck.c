#include "model/analysis/gin-luck.h"

#include "model/analysis/gin-forecast.h"

/* Forecasts in the rummy games are rough enough that their differences overstate a draw. This much
 * of them shows in results. */
static const float RUMMY_DRAW_SHARE = 0.8F;

/* What one side gains, the others that are playing lose between them. */
static void
share_out (const GinTable *table, GinSeat gainer, float points, float luck[GIN_MAX_SEATS])
{
  const GinRules *rules = &table->rules;
  const int rivals = gin_seats_count (table->playing) - 1;

  for (GinSeat seat = 0; seat < rules->players; seat++)
    if (gin_rules_side (rules, seat) == gin_rules_side (rules, gainer))
      luck[seat] += points;
    else if (gin_seats_has (table->playing, seat) || gin_rules_has_partners (rules))
      luck[seat] -= points / (float) rivals;
}

static float
forecast_draw (GinPosition position, const GinTendencies *tendencies, int depth)
{
  const GinSeat seat = position.match.table.to_move;
  GinCard *top = &position.match.stock[position.match.table.stock_count - 1];
  const GinCard card = top[-depth];

  top[-depth] = *top;
  *top = card;
  gin_position_play (&position, gin_move (GIN_MOVE_DRAW, seat, GIN_NO_CARD));

  return gin_forecast_points (&position, tendencies);
}

static void
find_luck_of_draw (const GinPosition *before, const GinTendencies *tendencies,
                   float luck[GIN_MAX_SEATS])
{
  const GinTable *table = &before->match.table;
  const float drawn = forecast_draw (*before, tendencies, 0);
  const float share = table->rules.variant->open_melds ? RUMMY_DRAW_SHARE : 1;
  float sum = drawn;

  for (int depth = 1; depth < table->stock_count; depth++)
    sum += forecast_draw (*before, tendencies, depth);
  share_out (table, table->to_move, share * (drawn - sum / (float) table->stock_count), luck);
}

/* Gives each seat the hand of the next. */
static void
pass_hands_round (GinDeal *deal, const GinTable *dealt)
{
  const GinDeal given = *deal;

  for (GinSeat seat = 0; seat < dealt->rules.players; seat++)
    if (gin_seats_has (dealt->playing, seat))
      deal->hands[seat] = given.hands[gin_table_seat_after (dealt, seat)];
}

/* A forecast is for the seat that is to move. So each seat is asked in turn
 * what it would make of each hand, as if it had the first move. */
static float
forecast_deal (const GinPosition *before, const GinTendencies *tendencies, GinStep step,
               const GinTable *dealt, GinSeat seat, GinCards eleventh)
{
  GinPosition position = *before;

  while (gin_table_seat_after (dealt, step.deal.dealer) != seat)
    step.deal.dealer = gin_table_seat_after (dealt, step.deal.dealer);
  step.deal.hands[seat] |= eleventh;
  gin_position_apply (&position, step);

  return gin_forecast_points (&position, tendencies);
}

/* Takes an eleventh card out of its hand, to go to whoever has the first move. Nothing says which
 * it was, so the order of the stock picks one, since that has nothing to do with the hands. */
static GinCards
take_eleventh_card (GinDeal *deal, GinSeat first)
{
  GinCards rest = deal->hands[first];
  uint64_t random = 0;

  memcpy (&random, deal->stock, sizeof random);
  random = GUINT64_FROM_LE (random);
  for (int skip = gin_random_below (&random, gin_cards_count (rest)); skip > 0; skip--)
    rest &= rest - 1;
  deal->hands[first] ^= rest & -rest;

  return rest & -rest;
}

/* The same hands could as easily have gone to other seats. */
static void
find_luck_of_deal (const GinPosition *before, const GinTendencies *tendencies, GinStep step,
                   float luck[GIN_MAX_SEATS])
{
  GinPosition after = *before;
  const GinTable *dealt = &after.match.table;

  gin_position_apply (&after, step);

  const int hands = gin_seats_count (dealt->playing);
  const GinCards eleventh =
      gin_rules_has_upcard (&dealt->rules) ? 0 : take_eleventh_card (&step.deal, dealt->to_move);

  for (GinSeats left = dealt->playing; left; left &= left - 1)
    {
      const GinSeat seat = gin_seats_first (left);
      float gain = 0;

      for (int i = 0; i < hands; i++)
        {
          gain += forecast_deal (before, tendencies, step, dealt, seat, eleventh)
                  * ((float) (i == 0) - 1 / (float) hands);
          pass_hands_round (&step.deal, dealt);
        }
      /* Part of a seat's gain is the others' loss, which their own turns will count. */
      share_out (dealt, seat, gain * (float) (hands - 1) / (float) hands, luck);
    }
}

bool
gin_luck_of_step (const GinPosition *before, const GinTendencies tendencies[GIN_MAX_SEATS],
                  const GinStep *step, float luck[GIN_MAX_SEATS])
{
  const GinTable *table = &before->match.table;
  /* A pile that has been turned over comes in an order that everyone has seen. */
  const bool is_draw = step->type == GIN_STEP_MOVE && step->move.type == GIN_MOVE_DRAW
                       && table->stock_count > 0 && !table->stock_turned;

  if (!is_draw && step->type != GIN_STEP_DEAL)
    return false;

  memset (luck, 0, GIN_MAX_SEATS * sizeof *luck);
  if (is_draw)
    find_luck_of_draw (before, tendencies, luck);
  else
    find_luck_of_deal (before, tendencies, *step, luck);

  return true;
}
