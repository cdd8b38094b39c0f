/* What a match so far says about how a seat plays. */
#pragma once

#include "engine/gin-table.h"

typedef struct
{
  /* These count the hands that have been shown. */
  int shown;
  int gins;        /* or went rummy */
  int waits;       /* could have knocked, and played on; or was caught holding a meld */
  int late_knocks; /* short of gin, and after the first turns, in which everybody knocks */
  int high_holds;  /* kept a loose card of more value than the last discard */
  int idle_takes;  /* took a card from the pile that made no meld */
  int bursts;      /* laid down more at once than one card from the stock explains */

  /* These count moves, in the hand in play too. */
  int turns;
  int takes;
  int cards_taken;
  int matching_discards; /* that have a card of their rank, or a neighbour in their suit, in the
                            pile */
  int points_thrown;
} GinPlayStyle;

/* What a seat did in one hand. */
typedef struct
{
  int turns;
  GinCard discard; /* its last ordinary one, and what it took from the pile just before; */
  GinCard taken;   /* each may be GIN_NO_CARD */
  bool took_without_playing;
  bool burst;
} GinConduct;

/* Adds a @move that is about to be made at @table. */
void gin_play_style_note_move (GinPlayStyle *play_style, const GinTable *table,
                               const GinMove *move);

/* Adds the hand that @table has just counted. */
void gin_play_style_note_hand (GinPlayStyle *play_style, const GinTable *table, GinSeat seat,
                               const GinConduct *conduct);
