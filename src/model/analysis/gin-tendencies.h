/* How a seat has played so far in a match, judged with its hand in sight. It is for the analysis of
 * finished play. What a bot may know of a rival is a GinPlayStyle. */
#pragma once

#include "bot/gin-inputs.h"
#include "engine/gin-view.h"

typedef enum
{
  GIN_TENDENCY_EASY_DISCARD, /* the card that this level would throw */
  GIN_TENDENCY_MEDIUM_DISCARD,
  GIN_TENDENCY_EXPERT_DISCARD,
  GIN_TENDENCY_DUE_FINISH,   /* a knock that the expert would make */
  GIN_TENDENCY_EARLY_FINISH, /* or one that it would not */
  GIN_TENDENCY_LAYING,       /* all that it can, before it discards */
  GIN_TENDENCY_TAKING,       /* from a pile that has a card to meld or lay off */
  GIN_N_TENDENCIES
} GinTendency;

typedef struct
{
  int chances[GIN_N_TENDENCIES];
  int times[GIN_N_TENDENCIES];
} GinTendencies;

/* Notes a @move that the view's seat is about to make. */
void gin_tendencies_note (GinTendencies *tendencies, const GinView *view, const GinMove *move);

/* From -1 for never to 1 for always. It is nearer 0 the fewer chances there have been. */
float gin_tendencies_get (const GinTendencies *tendencies, GinTendency tendency);

/* The card that the view's seat is likely to throw this turn, if its discards have been more like
 * easy's or medium's than the expert's. Otherwise GIN_NO_CARD. */
GinCard gin_tendencies_guess_discard (const GinTendencies *tendencies, const GinView *view);

/* The move of the level whose discards the seat's have been most like. */
GinMove gin_tendencies_guess_move (const GinTendencies *tendencies, const GinView *view);

void gin_tendencies_describe (const GinTendencies *tendencies, GinInputs *inputs);
