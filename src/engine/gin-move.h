/* What a player can do, and the reasons it may be refused. */
#pragma once

#include "engine/gin-meld.h"
#include "engine/gin-rules.h"

typedef enum
{
  GIN_MOVE_PASS,
  GIN_MOVE_DRAW,
  GIN_MOVE_TAKE,
  GIN_MOVE_DISCARD,
  GIN_MOVE_KNOCK,
  GIN_MOVE_MELD,
  GIN_MOVE_LAYOFF,
  GIN_MOVE_RESIGN, /* at any time: the leading opponent wins the match */
  GIN_MOVE_LEAVE,  /* at any time: the match ends with no winner */
  GIN_N_MOVE_TYPES
} GinMoveType;

typedef struct
{
  GinMoveType type;
  GinSeat seat;
  /* Optional for a draw or a take, and checked if given. A knock without one is big gin. */
  GinCard card;
  /* For a layoff, any card of the meld that it goes on. */
  GinCard onto;
  /* The one meld laid down, or those that a knock shows; a knock with none asks for a
   * lowest-deadwood arrangement. It also names the jokers of a meld or a layoff. */
  GinMelds melds;
} GinMove;

typedef enum
{
  GIN_ALLOWED,
  GIN_REFUSED_NO_HAND,
  GIN_REFUSED_HAND_IN_PLAY,
  GIN_REFUSED_MATCH_OVER,
  GIN_REFUSED_OUT_OF_TURN,
  GIN_REFUSED_UPCARD_ON_OFFER,
  GIN_REFUSED_UPCARD_PASSED,
  GIN_REFUSED_NOTHING_TO_PASS,
  GIN_REFUSED_DRAW_FIRST,
  GIN_REFUSED_ALREADY_DRAWN,
  GIN_REFUSED_NOT_ON_TOP,
  GIN_REFUSED_NOT_HELD,
  GIN_REFUSED_JUST_TAKEN,
  GIN_REFUSED_NOT_A_MELD,
  GIN_REFUSED_MELD_NOT_HELD,
  GIN_REFUSED_MELDS_OVERLAP,
  GIN_REFUSED_TOO_MUCH_DEADWOOD,
  GIN_REFUSED_BIG_GIN_OFF,
  GIN_REFUSED_NOT_BIG_GIN,
  GIN_REFUSED_NOT_IN_GAME, /* a move of the other family */
  GIN_REFUSED_WRONG_SEATS, /* a deal to a seat that should sit out */
  GIN_REFUSED_STOCK_EMPTY,
  GIN_REFUSED_NOT_IN_PILE,
  GIN_REFUSED_UNPLAYABLE_TAKE,
  GIN_REFUSED_MUST_PLAY,    /* a discard before the card from deep in the pile is on the table */
  GIN_REFUSED_STRANDS_CARD, /* a play that leaves that card nowhere to go */
  GIN_REFUSED_NO_SUCH_MELD,
  GIN_REFUSED_DOES_NOT_FIT,
  GIN_REFUSED_MELD_FIRST,
  GIN_REFUSED_ONE_MELD,
  GIN_REFUSED_MUST_GO_RUMMY,
  GIN_REFUSED_MUST_DISCARD,
  GIN_REFUSED_UNNAMED_JOKER,
  GIN_REFUSED_LAST_CARD, /* a draw, or a take with which there is no knock */
  GIN_REFUSED_MUST_KNOCK,
  GIN_N_REFUSALS
} GinRefusal;

static inline GinMove
gin_move (GinMoveType type, GinSeat seat, GinCard card)
{
  return (GinMove){ .type = type, .seat = seat, .card = card, .onto = GIN_NO_CARD };
}

/* Each keeps the @names of the jokers that it lays. */
GinMove gin_move_meld (GinSeat seat, GinCards cards, GinJokerNames names);
GinMove gin_move_layoff (GinSeat seat, GinCard card, GinCards meld, GinJokerNames names);

static inline bool
gin_move_lays_cards (GinMoveType type)
{
  return type == GIN_MOVE_MELD || type == GIN_MOVE_LAYOFF;
}

/* The cards that a meld or a layoff puts on the table; none for any other move. */
GinCards gin_move_cards_laid (const GinMove *move);

static inline bool
gin_move_ends_match (GinMoveType type)
{
  return type == GIN_MOVE_RESIGN || type == GIN_MOVE_LEAVE;
}

/* The move's word in a record, such as "discard". */
const char *gin_move_verb (GinMoveType type);

/* The move with that word, or GIN_N_MOVE_TYPES. */
GinMoveType gin_move_find_verb (const char *verb);

/* Appends the move as a record writes it after the seat: "knock 6S melds 4H 5H 6H / ...". */
void gin_move_write (const GinMove *move, GString *out);
