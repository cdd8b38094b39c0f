/* Why a text could not be read. The engine gives the facts, and the narrator the words. */
#pragma once

#include "engine/gin-move.h"

typedef enum
{
  GIN_PARSE_ERROR_NONE,
  GIN_PARSE_ERROR_TOO_BIG,
  GIN_PARSE_ERROR_NOT_TEXT,
  GIN_PARSE_ERROR_LINE_TOO_LONG,
  GIN_PARSE_ERROR_GAME_FIRST,
  GIN_PARSE_ERROR_UNKNOWN_GAME, /* word */
  GIN_PARSE_ERROR_SECOND_GAME,
  GIN_PARSE_ERROR_UNKNOWN_WORD,   /* word */
  GIN_PARSE_ERROR_EXTRA_WORD,     /* word */
  GIN_PARSE_ERROR_INCOMPLETE,     /* example */
  GIN_PARSE_ERROR_NOT_A_CARD,     /* word */
  GIN_PARSE_ERROR_NUMBER,         /* word, numbers: the lowest and highest allowed */
  GIN_PARSE_ERROR_SEAT,           /* word, numbers: the seats */
  GIN_PARSE_ERROR_PLAYERS,        /* word */
  GIN_PARSE_ERROR_UNKNOWN_OPTION, /* word */
  GIN_PARSE_ERROR_OPTION_VALUE,   /* word, numbers: the option */
  GIN_PARSE_ERROR_OPTION_MISFIT,  /* numbers: the option */
  GIN_PARSE_ERROR_PLAYERS_AFTER_SCORE,
  GIN_PARSE_ERROR_PARTNERS_DIFFER,
  GIN_PARSE_ERROR_TOO_LATE,      /* word */
  GIN_PARSE_ERROR_OUTSIDE_DEAL,  /* word */
  GIN_PARSE_ERROR_REPEATED_CARD, /* card */
  GIN_PARSE_ERROR_REPEATED_HAND, /* numbers: the seat */
  GIN_PARSE_ERROR_HAND_SIZE,     /* numbers: the cards found and wanted */
  GIN_PARSE_ERROR_MISSING_HAND,  /* numbers: the seat */
  GIN_PARSE_ERROR_WRONG_SEATS,   /* numbers: the seats that should play, as GinSeats; 0 for a first
                                    hand */
  GIN_PARSE_ERROR_MISSING_UPCARD,
  GIN_PARSE_ERROR_NO_UPCARD, /* in these rules */
  GIN_PARSE_ERROR_NO_JOKERS,
  GIN_PARSE_ERROR_NO_DEAL,
  GIN_PARSE_ERROR_TOO_MANY_CARDS, /* numbers: the cards found and allowed */
  GIN_PARSE_ERROR_UNKNOWN_MOVE,   /* word */
  GIN_PARSE_ERROR_TOO_MANY_MELDS,
  GIN_PARSE_ERROR_NOT_AT_TABLE, /* numbers: the seat and the players */
  GIN_PARSE_ERROR_HIDDEN_CARDS,
  GIN_PARSE_ERROR_IMPOSSIBLE_CARDS,
  GIN_PARSE_ERROR_REFUSED, /* refusal, move; card: what is on top, or must be played; numbers: the
                          deadwood and its limit */
} GinParseErrorCode;

typedef struct
{
  GinParseErrorCode code;
  int line;
  char word[100]; /* as typed, but shortened, and with nothing in it that a terminal would obey */
  const char *example;
  GinCard card;
  int numbers[2];
  GinRules rules; /* as far as they had been read */
  GinRefusal refusal;
  GinMove move;
} GinParseError;
