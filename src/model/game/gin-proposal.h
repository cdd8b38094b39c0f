/* What the player has asked to play, from then until it is sent. */
#pragma once

#include "engine/gin-view.h"
#include "model/table/gin-plays-model.h"

/* What the player can be asked first, as flags. */
typedef enum
{
  GIN_QUESTION_NONE = 0,
  GIN_QUESTION_THROW_AWAY_GIN = 1 << 0,
  GIN_QUESTION_MAKE_MOVE = 1 << 1,
  GIN_QUESTION_THROW_AWAY_KNOCK = 1 << 2,
  GIN_QUESTION_THROW_AWAY_OUT = 1 << 3,
  GIN_QUESTIONS_THROW_AWAY =
      GIN_QUESTION_THROW_AWAY_GIN | GIN_QUESTION_THROW_AWAY_KNOCK | GIN_QUESTION_THROW_AWAY_OUT,
} GinQuestion;

typedef struct
{
  GinMove move;
  GinRefusal refusal;
  GinOffer layoffs;  /* to follow it, one after another */
  bool goes_out;     /* and so is followed by all that this takes */
  bool is_one_click; /* so a slip of the pointer could have made it */
} GinProposal;

GinProposal gin_proposal_of_move (const GinView *view, const GinMove *move);
GinProposal gin_proposal_of_offer (const GinView *view, const GinOffer *offer);

/* Returns false if the player cannot go out. */
bool gin_proposal_of_going_out (const GinView *view, GinProposal *proposal);

/* As an order: "Discard the king of clubs." */
char *gin_proposal_describe (const GinProposal *proposal, const GinView *view);

/* Whether it is @move, where a card or melds that it leaves out match any. */
bool gin_proposal_matches (const GinProposal *proposal, const GinMove *move);

/* The one of the @wanted questions that a legal proposal raises, if any. */
GinQuestion gin_proposal_find_question (const GinProposal *proposal, const GinView *view,
                                        GinQuestion wanted);
