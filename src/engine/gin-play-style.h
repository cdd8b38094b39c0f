/* What the hands shown so far in a match say about how a seat plays. */
#pragma once

#include "engine/gin-table.h"

/* Each member counts hands. */
typedef struct
{
  int shown;
  int gins;        /* or went rummy */
  int waits;       /* could have knocked, and played on; or was caught holding a meld */
  int late_knocks; /* short of gin, and after the first turns, in which everybody knocks */
  int high_holds;  /* kept a loose card of more value than the last discard */
  int idle_takes;  /* took a card from the pile that made no meld */
  int bursts;      /* laid down more at once than one card from the stock explains */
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

/* Adds the hand that @table has just counted. */
void gin_play_style_note (GinPlayStyle *play_style, const GinTable *table, GinSeat seat,
                          const GinConduct *conduct);
