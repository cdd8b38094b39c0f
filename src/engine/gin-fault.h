/* Why a text could not be read. The engine gives the facts, and the narrator the words. */
#pragma once

#include "engine/gin-move.h"

typedef enum
{
  GIN_FAULT_NONE,
  GIN_FAULT_TOO_BIG,
  GIN_FAULT_NOT_TEXT,
  GIN_FAULT_LINE_TOO_LONG,
  GIN_FAULT_GAME_FIRST,
  GIN_FAULT_UNKNOWN_GAME, /* word */
  GIN_FAULT_SECOND_GAME,
  GIN_FAULT_UNKNOWN_WORD,   /* word */
  GIN_FAULT_EXTRA_WORD,     /* word */
  GIN_FAULT_INCOMPLETE,     /* example */
  GIN_FAULT_NOT_A_CARD,     /* word */
  GIN_FAULT_NUMBER,         /* word, numbers: the lowest and highest allowed */
  GIN_FAULT_SEAT,           /* word, numbers: the seats */
  GIN_FAULT_PLAYERS,        /* word */
  GIN_FAULT_UNKNOWN_OPTION, /* word */
  GIN_FAULT_OPTION_VALUE,   /* word, numbers: the option */
  GIN_FAULT_OPTION_MISFIT,  /* numbers: the option */
  GIN_FAULT_PLAYERS_AFTER_SCORE,
  GIN_FAULT_PARTNERS_DIFFER,
  GIN_FAULT_TOO_LATE,      /* word */
  GIN_FAULT_OUTSIDE_DEAL,  /* word */
  GIN_FAULT_REPEATED_CARD, /* card */
  GIN_FAULT_REPEATED_HAND, /* numbers: the seat */
  GIN_FAULT_HAND_SIZE,     /* numbers: the cards found and wanted */
  GIN_FAULT_MISSING_HAND,  /* numbers: the seat */
  GIN_FAULT_WRONG_SEATS, /* numbers: the seats that should play, as GinSeats; 0 for a first hand */
  GIN_FAULT_MISSING_UPCARD,
  GIN_FAULT_NO_DEAL,
  GIN_FAULT_TOO_MANY_CARDS, /* numbers: the cards found and allowed */
  GIN_FAULT_UNKNOWN_MOVE,   /* word */
  GIN_FAULT_TOO_MANY_MELDS,
  GIN_FAULT_NOT_AT_TABLE, /* numbers: the seat and the players */
  GIN_FAULT_HIDDEN_CARDS,
  GIN_FAULT_IMPOSSIBLE_CARDS,
  GIN_FAULT_REFUSED, /* refusal, move; card: what is on top, or must be played; numbers: the
                          deadwood and its limit */
} GinFaultCode;

typedef struct
{
  GinFaultCode code;
  int line;
  char word[100]; /* as typed, but shortened, and with nothing in it that a terminal would obey */
  const char *example;
  GinCard card;
  int numbers[2];
  GinRules rules; /* as far as they had been read */
  GinRefusal refusal;
  GinMove move;
} GinFault;
