/* What the jokers stand for. A joker is named when it is played, and stays that card. The real card
 * may lie in another meld, so a meld is held as its real cards and jokers, with the names beside
 * it. */
#pragma once

#include "engine/gin-card.h"

/* All zeros is for jokers with no name. In a set, a joker has a rank and no suit. */
typedef struct
{
  uint8_t ranks[GIN_N_JOKERS];
  uint8_t suits[GIN_N_JOKERS]; /* 1 more than the GinSuit */
} GinJokerNames;

/* @names, but with those of @others for the jokers among @cards. */
GinJokerNames gin_joker_names_merge (GinJokerNames names, GinJokerNames others, GinCards cards);

/* Whether each joker among @cards has a name. */
bool gin_joker_names_cover (GinJokerNames names, GinCards cards);

/* Gives the jokers of a run their suit if they lack it, and takes it from those of a set. */
GinJokerNames gin_joker_names_complete (GinJokerNames names, GinCards meld);

/* The card that @card stands for in @meld, which for any but a joker is itself. In a set, that is
 * one that the set lacks. GIN_NO_CARD if there is no such card. */
GinCard gin_joker_stands_for (GinJokerNames names, GinCards meld, GinCard card);

/* @meld with each joker replaced by that card; or empty, if it has none or the meld has it already.
 */
GinCards gin_joker_read_meld (GinJokerNames names, GinCards meld);

/* Appends the card as a move writes it: "JR=5S", "JB=9", or just "5S". */
void gin_joker_write_card (GinJokerNames names, GinCard card, GString *out);

/* Reads a lower-case "5s" or "9" as the name of @joker, and moves @text past it. */
bool gin_joker_scan_name (GinJokerNames *names, GinCard joker, const char **text);
