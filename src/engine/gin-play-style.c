#include "engine/gin-play-style.h"

#include "engine/gin-solver.h"

enum
{
  FIRST_TURNS = 4
};

static bool
holds_higher (GinCards loose, GinCard discard)
{
  while (loose)
    if (gin_card_value (gin_cards_pop (&loose)) > gin_card_value (discard))
      return true;
  return false;
}

void
gin_play_style_note_move (GinPlayStyle *play_style, const GinTable *table, const GinMove *move)
{
  const GinCards cards = gin_table_cards_moved (table, move) & GIN_DECK;

  play_style->turns += move->type == GIN_MOVE_DRAW || move->type == GIN_MOVE_TAKE;
  if (move->type == GIN_MOVE_TAKE)
    {
      play_style->takes++;
      play_style->cards_taken += gin_cards_count (cards);
    }
  else if (move->type == GIN_MOVE_DISCARD && cards)
    {
      play_style->matching_discards +=
          (gin_card_near_cards (move->card) & gin_table_pile_cards (table)) != 0;
      play_style->points_thrown += gin_card_value (move->card);
    }
}

void
gin_play_style_note_hand (GinPlayStyle *play_style, const GinTable *table, GinSeat seat,
                          const GinConduct *conduct)
{
  const GinAces aces = (GinAces) table->rules.options[GIN_OPTION_ACES];
  const GinCards held = table->result.hands[seat].cards & GIN_DECK;
  const GinCards loose = gin_solver_loose (aces, held);
  const bool knocked = table->knocker == seat;

  play_style->shown++;
  if (table->rules.variant->open_melds)
    {
      play_style->gins += table->result.winner == seat && table->doubled;
      play_style->waits += loose != held;
      play_style->idle_takes += conduct->took_without_playing;
      play_style->bursts += conduct->burst;
      return;
    }
  play_style->gins += knocked && !loose;
  play_style->idle_takes += (loose & table->picked_up[seat]) != 0;
  play_style->late_knocks += knocked && loose && conduct->turns > FIRST_TURNS;
  play_style->waits +=
      !knocked && conduct->turns > 0 && gin_cards_cost (aces, loose) <= table->knock_limit;
  play_style->high_holds +=
      !knocked && conduct->discard != GIN_NO_CARD
      && holds_higher (gin_cards_without (loose, conduct->taken), conduct->discard);
}
