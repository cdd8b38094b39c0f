#include "model/game/gin-proposal.h"

#include "engine/gin-plays.h"
#include "engine/gin-referee.h"
#include "engine/gin-way-out.h"
#include "model/text/gin-narrator.h"
#include "util/gin-i18n.h"

GinProposal
gin_proposal_of_move (const GinView *view, const GinMove *move)
{
  return (GinProposal){ *move, gin_referee_check (&view->table, view->hand, move) };
}

GinProposal
gin_proposal_of_offer (const GinView *view, const GinOffer *offer)
{
  GinProposal proposal = { gin_move_meld (view->seat, offer->cards, offer->names),
                           .layoffs = *offer };

  if (offer->onto == 0)
    return gin_proposal_of_move (view, &proposal.move);
  proposal.refusal = gin_plays_begin_layoffs (view, offer->cards, gin_cards_first (offer->onto),
                                              offer->names, &proposal.move);
  proposal.layoffs.cards = gin_cards_without (offer->cards, proposal.move.card);
  return proposal;
}

bool
gin_proposal_of_going_out (const GinView *view, GinProposal *proposal)
{
  *proposal = (GinProposal){ .refusal = GIN_ALLOWED, .goes_out = true };
  return gin_way_out_find (view, &proposal->move);
}

char *
gin_proposal_describe (const GinProposal *proposal, const GinView *view)
{
  const GinMove *move = &proposal->move;

  if (proposal->goes_out)
    return g_strdup (_ ("Go out."));
  if (proposal->layoffs.cards == 0)
    return gin_narrator_move (view, move);
  return gin_narrator_play (gin_cards_of (move->card) | proposal->layoffs.cards,
                            proposal->layoffs.onto, proposal->layoffs.names);
}

bool
gin_proposal_matches (const GinProposal *proposal, const GinMove *move)
{
  const GinMove *own = &proposal->move;

  return own->type == move->type && (own->card == GIN_NO_CARD || own->card == move->card)
         && (own->melds.count == 0
             || gin_melds_cards (&own->melds) == gin_melds_cards (&move->melds));
}

static GinQuestion
find_what_is_thrown_away (const GinProposal *discard, const GinView *view)
{
  const GinKnocks knocks = gin_knocks_find (view);

  if (knocks.count > 0 && knocks.knocks[0].deadwood == 0)
    return GIN_QUESTION_THROW_AWAY_GIN;
  if (knocks.count > 0 && discard->is_one_click)
    return GIN_QUESTION_THROW_AWAY_KNOCK;
  return gin_cards_count (view->hand) > 1 && gin_way_out_find (view, NULL)
             ? GIN_QUESTION_THROW_AWAY_OUT
             : GIN_QUESTION_NONE;
}

GinQuestion
gin_proposal_find_question (const GinProposal *proposal, const GinView *view, GinQuestion wanted)
{
  const GinMoveType type = proposal->move.type;

  const GinQuestion loss =
      type == GIN_MOVE_DISCARD ? find_what_is_thrown_away (proposal, view) : GIN_QUESTION_NONE;

  if (wanted & loss)
    return loss;
  /* The page of knocks, and giving up, are a step of their own before this. */
  return (type == GIN_MOVE_KNOCK && !proposal->is_one_click) || gin_move_ends_match (type)
             ? GIN_QUESTION_NONE
             : wanted & GIN_QUESTION_MAKE_MOVE;
}
