/* One game's puzzles that are due today, found on another thread while the player is solving those
 * before: the day's own that are still unanswered, and then the player's mistakes.
 *
 * Signal: found, also when there turn out to be no more. */
#pragma once

#include "engine/gin-view.h"
#include "store/gin-mistake-schedule.h"

typedef struct
{
  GinView view;
  int number; /* among the day's, from 1; or 0 for a mistake */
  GinMistakeId mistake;
  GinSaveInfo match; /* in which that was made */
} GinPuzzle;

#define GIN_TYPE_PUZZLE_SUPPLY (gin_puzzle_supply_get_type ())
G_DECLARE_FINAL_TYPE (GinPuzzleSupply, gin_puzzle_supply, GIN, PUZZLE_SUPPLY, GObject)

/* It leaves out so many of the day's as are @answered. */
GinPuzzleSupply *gin_puzzle_supply_new (GinMatchStore *store, const GinVariant *game, GinDay today,
                                        int answered);

/* The next, for the caller to free; or NULL if none is ready. */
GinPuzzle *gin_puzzle_supply_take (GinPuzzleSupply *self);

bool gin_puzzle_supply_is_searching (GinPuzzleSupply *self);
