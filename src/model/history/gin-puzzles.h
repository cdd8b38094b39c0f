/* A sitting of puzzles: the one that is set, the answers to choose from, and the verdict.
 *
 * Properties: subject (the game); rows (the question or the verdict, and then
 * the position); hand (the cards, each labelled as a discard while one is due); moves (rows: the
 * answers that are not discards); has-hand; answered; refusal (of the last move that was not
 * legal). */
#pragma once

#include "model/base/gin-model.h"
#include "store/gin-match-store.h"

#define GIN_TYPE_PUZZLES (gin_puzzles_get_type ())
G_DECLARE_FINAL_TYPE (GinPuzzles, gin_puzzles, GIN, PUZZLES, GinModel)

GinPuzzles *gin_puzzles_new (GinMatchStore *store, const GinVariant *game, GinDay today);

/* Each of these answers with the card or the move at that position. If that is no answer now, it
 * returns why, and otherwise NULL. */
const char *gin_puzzles_discard (GinPuzzles *self, int position);
const char *gin_puzzles_choose_move (GinPuzzles *self, int position);

/* Goes on from a puzzle that is answered. */
void gin_puzzles_next (GinPuzzles *self);
