#include "model/game/gin-proposal.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "model/text/gin-narrator.h"

GinProposal
gin_proposal_of_move (const GinView *view, const GinMove *move)
{
  return (GinProposal){ *move, gin_referee_check (&view->table, view->hand, move) };
}

GinProposal
gin_proposal_of_layoffs (const GinView *view, GinCards cards, GinCard onto)
{
  GinMove first;
  const GinRefusal refusal = gin_plays_begin_layoffs (view, cards, onto, &first);

  return (GinProposal){ first,
                        refusal,
                        { gin_cards_without (cards, first.card), gin_cards_of (onto) } };
}

char *
gin_proposal_describe (const GinProposal *proposal, const GinView *view)
{
  const GinMove *move = &proposal->move;

  if (move->type != GIN_MOVE_LAYOFF)
    return gin_narrator_move (view, move);
  return gin_narrator_play (gin_cards_of (move->card) | proposal->layoffs.cards,
                            gin_melds_find (&view->table.table_melds.melds, move->onto));
}

bool
gin_proposal_matches (const GinProposal *proposal, const GinMove *move)
{
  const GinMove *own = &proposal->move;

  return own->type == move->type && (own->card == GIN_NO_CARD || own->card == move->card)
         && (own->melds.count == 0
             || gin_melds_cards (&own->melds) == gin_melds_cards (&move->melds));
}

static bool
can_go_gin (const GinView *view)
{
  const GinKnocks knocks = gin_knocks_find (view);

  return knocks.count > 0 && knocks.knocks[0].deadwood == 0;
}

GinQuestion
gin_proposal_find_question (const GinProposal *proposal, const GinView *view, GinQuestion wanted)
{
  const GinMoveType type = proposal->move.type;

  if ((wanted & GIN_QUESTION_THROW_AWAY_GIN) && type == GIN_MOVE_DISCARD && can_go_gin (view))
    return GIN_QUESTION_THROW_AWAY_GIN;
  /* Knocking and giving up have a step of their own before this. */
  return type == GIN_MOVE_KNOCK || gin_move_ends_match (type) ? GIN_QUESTION_NONE
                                                              : wanted & GIN_QUESTION_MAKE_MOVE;
}
