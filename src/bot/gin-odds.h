/* Chances about hidden cards, each from 0 to 1, read from one seat's view during a hand that it
 * plays. */
#pragma once

#include "bot/gin-bot.h"

/* Who plays the next seat, as its name plate tells everyone. All zeros is a person, or unknown. */
typedef struct
{
  bool is_bot;
  GinLevel level;
} GinRival;

/* The bot whose level has that name, which is unknown if no level has. */
GinRival gin_rival_for_level (const char *name);

/* Whether the chances below are good enough under these rules to be shown. */
bool gin_odds_are_calibrated (const GinRules *rules);

/* That the next seat could put @card, from this hand or the pile, into a meld with cards that it
 * holds, or in the rummy family lay it off. It is exactly 0 or 1 only where that is certain. */
float gin_odds_use (const GinView *view, GinRival rival, GinCard card);

/* That a legal knock with the discard @card would be undercut, likewise. */
float gin_odds_undercut (const GinView *view, GinRival rival, GinCard card);
