/* Turns bytes, as people type and save them, into lines of plain words.
 *
 * It reads UTF-8 with any line ending, and drops comments and blank lines. Bytes can arrive in
 * pieces, so a pipe is answered line by line. UTF-16 with a byte-order mark is read once it has all
 * come. */
#pragma once

#include "engine/gin-fault.h"
#include "engine/gin-table.h"

enum
{
  GIN_MAX_TEXT_BYTES = 4 * 1024 * 1024,
  GIN_MAX_LINE_WORDS = 128
};

typedef struct GinLines GinLines;

GinLines *gin_lines_new (void);
void gin_lines_free (GinLines *lines);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinLines, gin_lines_free)

void gin_lines_feed (GinLines *lines, const void *bytes, size_t length);

/* Says that nothing more will be fed, so that a last line needs no line ending. */
void gin_lines_close (GinLines *lines);

/* Moves to the next line with words. False means that there is none yet, or a fault. */
bool gin_lines_next (GinLines *lines);

/* The line's next word, in lower case and with card symbols as letters; NULL at its end. Peeking
 * leaves the word to be taken. */
const char *gin_lines_peek (const GinLines *lines);
const char *gin_lines_take (GinLines *lines);

/* The first fault; its code is GIN_FAULT_NONE while all is well. */
GinFault *gin_lines_fault (GinLines *lines);

/* Records a fault at this line, naming the word last taken. Both return false. */
bool gin_lines_fail (GinLines *lines, GinFaultCode code);
bool gin_lines_fail_with (GinLines *lines, GinFaultCode code, int first, int second);

/* Each of these reads on in the line, or records a fault and returns false. */
bool gin_lines_expect_word (GinLines *lines, const char *example);
bool gin_lines_expect_end (GinLines *lines);
bool gin_lines_read_number (GinLines *lines, int min, int max, int *number);

/* Reads a card that is not among @used. */
bool gin_lines_read_card (GinLines *lines, GinCards used, GinCard *card);

/* Reads such cards, all different, up to the end of the line or a "/". */
bool gin_lines_read_cards (GinLines *lines, GinCards used, GinCards *cards);

/* The same for one of several melds, which a bracket ends too. */
bool gin_lines_read_meld (GinLines *lines, GinCards *meld);

/* Reads the rest of the line as a move, from its verb on, into a @move with no card or melds yet.
 */
bool gin_lines_read_move (GinLines *lines, GinMove *move);

/* Reads an option's name and value into @rules, if that option belongs in them. */
bool gin_lines_read_option (GinLines *lines, const char *example, GinRules *rules);

/* Each of these reads the rest of the line that it is named for. The target follows the number of
 * players unless the record @has_target. */
bool gin_lines_read_game (GinLines *lines, GinRules *rules);
bool gin_lines_read_players (GinLines *lines, bool has_target, GinRules *rules);
bool gin_lines_read_totals (GinLines *lines, const GinRules *rules, int totals[GIN_MAX_SEATS]);
bool gin_lines_read_dealer (GinLines *lines, int players, GinSeat *dealer);
bool gin_lines_read_hand (GinLines *lines, GinCards used, int size, GinCards *hand);

bool gin_lines_read_seat (GinLines *lines, const char *example, int players, GinSeat *seat);

/* Notes what a refusal of @move would need to be put into words. */
void gin_lines_describe_move (GinLines *lines, const GinTable *table, GinCards hand,
                              const GinMove *move);
