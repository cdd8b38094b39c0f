/* Follows a record as one seat sees it, line by line, for a bot under an outside referee
 * (docs/cli.md). That referee's word is final on the score and on who deals. */
#pragma once

#include "engine/gin-tokenizer.h"
#include "engine/gin-view.h"

typedef struct
{
  GinView view;
  bool has_game;
  bool has_target;
  bool dealing; /* between a "deal" line and its "upcard" */
  GinDealEvent deal;
  GinCards shown[GIN_MAX_SEATS];
} GinSeatParser;

void gin_seat_parser_init (GinSeatParser *reader, GinSeat seat);

/* Follows the line that @tokenizer is at, or records an error there and returns false. */
bool gin_seat_parser_follow (GinSeatParser *reader, GinTokenizer *tokenizer);

/* Whether the seat is to move; if not, that is recorded as an error. */
bool gin_seat_parser_expect_turn (GinSeatParser *reader, GinTokenizer *tokenizer);
