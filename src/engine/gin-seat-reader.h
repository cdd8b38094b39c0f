/* Follows a record as one seat sees it, line by line, for a bot under an outside referee
 * (docs/cli.md). That referee's word is final on the score and on who deals. */
#pragma once

#include "engine/gin-lines.h"
#include "engine/gin-view.h"

typedef struct
{
  GinView view;
  bool has_game;
  bool has_target;
  bool dealing; /* between a "deal" line and its "upcard" */
  GinDealEvent deal;
  GinCards shown[GIN_MAX_SEATS];
} GinSeatReader;

void gin_seat_reader_init (GinSeatReader *reader, GinSeat seat);

/* Follows the line that @lines is at, or records a fault there and returns false. */
bool gin_seat_reader_follow (GinSeatReader *reader, GinLines *lines);

/* Whether the seat is to move; if not, that is recorded as a fault. */
bool gin_seat_reader_expect_turn (GinSeatReader *reader, GinLines *lines);
