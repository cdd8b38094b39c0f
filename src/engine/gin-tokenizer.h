/* Turns bytes, as people type and save them, into lines of plain words.
 *
 * It reads UTF-8 with any line ending, and drops comments and blank lines. Bytes can arrive in
 * pieces, so a pipe is answered line by line. UTF-16 with a byte-order mark is read once it has all
 * come. */
#pragma once

#include "engine/gin-parse-error.h"
#include "engine/gin-table.h"

enum
{
  GIN_MAX_TEXT_BYTES = 4 * 1024 * 1024,
  GIN_MAX_LINE_WORDS = 128
};

typedef struct GinTokenizer GinTokenizer;

GinTokenizer *gin_tokenizer_new (void);
void gin_tokenizer_free (GinTokenizer *tokenizer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinTokenizer, gin_tokenizer_free)

void gin_tokenizer_feed (GinTokenizer *tokenizer, const void *bytes, size_t length);

/* Says that nothing more will be fed, so that a last line needs no line ending. */
void gin_tokenizer_close (GinTokenizer *tokenizer);

/* Moves to the next line with words. False means that there is none yet, or an error. */
bool gin_tokenizer_next (GinTokenizer *tokenizer);

/* The line's next word, in lower case and with card symbols as letters; NULL at its end. Peeking
 * leaves the word to be taken. */
const char *gin_tokenizer_peek (const GinTokenizer *tokenizer);
const char *gin_tokenizer_take (GinTokenizer *tokenizer);

/* The first error; its code is GIN_PARSE_ERROR_NONE while all is well. */
GinParseError *gin_tokenizer_error (GinTokenizer *tokenizer);

/* Records an error at this line, naming the word last taken. Both return false. */
bool gin_tokenizer_fail (GinTokenizer *tokenizer, GinParseErrorCode code);
bool gin_tokenizer_fail_with (GinTokenizer *tokenizer, GinParseErrorCode code, int first,
                              int second);

/* Each of these reads on in the line, or records an error and returns false. */
bool gin_tokenizer_expect_word (GinTokenizer *tokenizer, const char *example);
bool gin_tokenizer_expect_end (GinTokenizer *tokenizer);
bool gin_tokenizer_read_number (GinTokenizer *tokenizer, int min, int max, int *number);

/* They are refused at first. */
void gin_tokenizer_allow_jokers (GinTokenizer *tokenizer, bool allows);

/* The names that the jokers read from this line were given. */
GinJokerNames gin_tokenizer_get_names (const GinTokenizer *tokenizer);

/* Reads a card that is not among @used. */
bool gin_tokenizer_read_card (GinTokenizer *tokenizer, GinCards used, GinCard *card);

/* Reads such cards, all different, up to the end of the line or a "/". */
bool gin_tokenizer_read_cards (GinTokenizer *tokenizer, GinCards used, GinCards *cards);

/* The same for one of several melds, which a bracket ends too. */
bool gin_tokenizer_read_meld (GinTokenizer *tokenizer, GinCards *meld);

/* Reads the rest of the line as a move, from its verb on, into a @move with no card or melds yet.
 */
bool gin_tokenizer_read_move (GinTokenizer *tokenizer, GinMove *move);

/* Reads an option's name and value into @rules, if that option belongs in them. */
bool gin_tokenizer_read_option (GinTokenizer *tokenizer, const char *example, GinRules *rules);

/* Each of these reads the rest of the line that it is named for. The target follows the number of
 * players unless the record @has_target. */
bool gin_tokenizer_read_game (GinTokenizer *tokenizer, GinRules *rules);
bool gin_tokenizer_read_players (GinTokenizer *tokenizer, bool has_target, GinRules *rules);
bool gin_tokenizer_read_totals (GinTokenizer *tokenizer, const GinRules *rules,
                                int totals[GIN_MAX_SEATS]);
bool gin_tokenizer_read_dealer (GinTokenizer *tokenizer, int players, GinSeat *dealer);
bool gin_tokenizer_read_hand (GinTokenizer *tokenizer, GinCards used, int size, GinCards *hand);

bool gin_tokenizer_read_seat (GinTokenizer *tokenizer, const char *example, int players,
                              GinSeat *seat);

/* Notes what a refusal of @move would need to be put into words. */
void gin_tokenizer_describe_move (GinTokenizer *tokenizer, const GinTable *table, GinCards hand,
                                  const GinMove *move);
