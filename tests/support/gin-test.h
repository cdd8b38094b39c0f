/* What the tests share: cards and positions from text, and seeded hands. */
#pragma once

#include "engine/gin-record.h"

#include <gio/gio.h>
#include <string.h>

/* The deal that most positions start from. Seat 1 has three melds and the king of diamonds. */
#define GIN_TEST_HAND_1 "hand 1 5H 6H 7H 9C 9D 9S JS QS KS KD\n"
#define GIN_TEST_DEAL(hand_2, upcard)                                                              \
  "deal dealer 2\n" GIN_TEST_HAND_1 "hand 2 " hand_2 "\nupcard " upcard "\n"
#define GIN_TEST_JUNK "AC 2D 4H 6S 8C TD QH KC 7D 3C"
#define GIN_TEST_START "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "2C")
#define GIN_TEST_DRAW_DUE                                                                          \
  "game gin\n" GIN_TEST_DEAL (GIN_TEST_JUNK, "3S") "stock 2C QD\n1 pass\n2 take\n2 discard KC\n"

/* Reads codes such as "5H 6H 7H". */
GinCards gin_test_cards (const char *codes);
GinCard gin_test_card (const char *code);

/* Each returns a string that lives until the program ends. Equal ones share an address. */
const char *gin_test_keep (const char *text);
const char *gin_test_cards_text (GinCards cards);
const char *gin_test_melds_text (const GinMelds *melds);
const char *gin_test_move_text (const GinMove *move);

/* @text with "N%" for each chance that is an estimate, which changes with the expert's training. */
const char *gin_test_blur_chances (const char *text);

/* Reads a record that must be good. */
GinRecord *gin_test_record (const char *text);
GinView gin_test_view (const char *text, GinSeat seat);

/* A hand from the whole deck, or if @dense from five adjacent ranks, where melds compete. */
GinCards gin_test_random_hand (uint64_t *random, int size, bool dense);
/* Raises each card by that many ranks, going on from the king to the ace. */
GinCards gin_test_turn_ranks (GinCards cards, int steps);

/* The lowest deadwood by trying every meld, with no tables and no cleverness. */
int gin_test_exhaustive_deadwood (GinAces aces, GinCards hand);

/* Any values for the options up to @last, with a short match. */
GinRules gin_test_random_rules (uint64_t *random, GinVariantId game, int players, GinOption last);

/* A callback that puts its result at @place, a GAsyncResult **. */
void gin_test_keep_result (GObject *source, GAsyncResult *result, gpointer place);

/* Runs the main loop until @condition holds, and fails if that takes a minute. */
#define gin_test_wait_until(condition)                                                             \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const gint64 deadline = g_get_monotonic_time () + 60 * G_TIME_SPAN_SECOND;                     \
    while (!(condition))                                                                           \
      {                                                                                            \
        if (g_get_monotonic_time () > deadline)                                                    \
          g_error ("%s: gave up waiting for %s", G_STRLOC, #condition);                            \
        if (!g_main_context_iteration (NULL, FALSE))                                               \
          g_usleep (500);                                                                          \
      }                                                                                            \
  }                                                                                                \
  G_STMT_END

#define gin_assert_contains(text, part)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const char *whole = (text);                                                                    \
    if (strstr (whole, (part)) == NULL)                                                            \
      g_error ("%s: “%s” is not in “%s”", G_STRLOC, (part), whole);                                \
  }                                                                                                \
  G_STMT_END

#define gin_assert_same_bytes(a, b, size) g_assert_cmpint (memcmp (a, b, size), ==, 0)
