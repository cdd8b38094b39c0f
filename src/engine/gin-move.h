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
  GIN_MOVE_RESIGN, /* at any time: the opponent wins the match */
  GIN_MOVE_LEAVE,  /* at any time: the match ends with no winner */
  GIN_N_MOVE_TYPES
} GinMoveType;

typedef struct
{
  GinMoveType type;
  GinSeat seat;
  /* Optional for a draw or a take, and checked if given. A knock without one is big gin. */
  GinCard card;
  /* The melds that a knock shows; none asks for a lowest-deadwood arrangement. */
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
} GinRefusal;

static inline GinMove
gin_move (GinMoveType type, GinSeat seat, GinCard card)
{
  return (GinMove){ .type = type, .seat = seat, .card = card };
}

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
