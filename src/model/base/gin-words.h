/* The names of cards and melds, and the joining of sentences, in the user's language. */
#pragma once

#include "engine/gin-meld.h"

/* Makes every card's name like "KC" from now on, to fit a braille line. */
void gin_words_use_short_names (bool use);

/* "king of clubs" and "the king of clubs". The strings live for ever. */
const char *gin_words_card (GinCard card);
const char *gin_words_the_card (GinCard card);

/* What is printed in a card's corner: "K", "10". */
const char *gin_words_index (int rank);

/* "C" for clubs, as in a card's short name. */
const char *gin_words_suit_initial (GinSuit suit);

/* "king" or "7". */
const char *gin_words_rank (int rank);

/* "kings", and "clubs". */
const char *gin_words_ranks (int rank);
const char *gin_words_jokers (void);
const char *gin_words_suit (GinSuit suit);

/* "2, 7 and king" for cards of one suit, and "clubs and hearts" for cards of one rank. */
char *gin_words_ranks_of (GinCards cards);
char *gin_words_suits_of (GinCards cards);

/* The player, among other names. */
const char *gin_words_you (void);

/* "a, b and c". */
char *gin_words_list (const GPtrArray *items);

/* "2 of clubs and king of hearts", from the lowest rank up. */
char *gin_words_cards (GinCards cards);

/* "the 2 of clubs and the king of hearts", as what is laid off. */
char *gin_words_layoffs (GinCards cards, GinJokerNames names);

/* "♣". */
const char *gin_words_suit_sign (GinSuit suit);
/* For the eye, what @joker stands for in @meld: "5♠" in a run, and "9" in a set. */
char *gin_words_joker_mark (GinJokerNames names, GinCards meld, GinCard joker);
/* The rank at each end of a run of real cards. */
const char *gin_words_run_start (GinCards run);
const char *gin_words_run_end (GinCards run);

/* "5 to 7 of hearts", or "nines of clubs, diamonds and spades". */
char *gin_words_meld (GinCards meld, GinJokerNames names);
char *gin_words_melds (const GinMelds *melds);

/* A chance from 0 to 1 as 12, and as "12%", which lives for ever. Only what is certain is 0 or 100.
 */
int gin_words_percent (float chance);
const char *gin_words_chance (float chance);

/* Like g_strdup_printf(), and lets the translation choose each name's form. Whatever names a card
 * or a player goes through this, or through one of the next two. */
char *gin_words_format (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* The same for a sentence that may start with a card's name, which then gets a capital. */
char *gin_words_sentence (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Appends a sentence, after a space if it is not the first. */
void gin_words_add (GString *text, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for @sentences that are ready, and which it frees. */
void gin_words_add_taken (GString *text, char *sentences);

/* Text from outside as one line of valid UTF-8, with nothing in it that a terminal would obey or
 * that would turn the words around it. */
char *gin_words_sanitize (const char *text);

/* "+12", "−12" or "0", for the eye. A screen reader may skip a sign. */
char *gin_words_signed (int number);
