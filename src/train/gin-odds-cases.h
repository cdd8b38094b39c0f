/* The questions that the coach could be asked, with their true answers from the hidden cards. */
#pragma once

#include "bot/gin-bot.h"
#include "bot/gin-odds-private.h"

typedef void (*GinOddsCaseFunc) (const GinView *view, GinRival rival, GinOddsKind kind,
                                 GinCard card, bool truth, gpointer data);

/* Plays the match of that @number, and at each of the first seat's discards gives every card that
 * it may throw, and every knock. With @is_quick, Expert plays without its search. */
void gin_odds_cases_play (const GinRules *rules, uint64_t number, GinLevel coached, GinLevel rival,
                          bool is_quick, GinOddsCaseFunc func, gpointer data);
