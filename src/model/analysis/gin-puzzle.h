/* A position whose best move is clear. Finding one takes up to a second or two, on any thread. */
#pragma once

#include "engine/gin-day.h"
#include "model/analysis/gin-decision.h"

#include <gio/gio.h>

enum
{
  GIN_DAILY_PUZZLES = 5
};

/* Each of these fills in the @view that is the puzzle, and returns false if cancelled. */

/* The day's puzzle with that @number, from 0, which is the same on every computer. */
bool gin_puzzle_find_daily (GinView *view, const GinVariant *variant, GinDay day, int number,
                            GCancellable *cancellable);

/* The position before a @step of @record. It also returns false unless @seat made a clear mistake
 * there. */
bool gin_puzzle_find_in_record (GinView *view, const GinRecord *record, GinSeat seat, guint step,
                                GCancellable *cancellable);

/* The moves to choose from, as GinMove. Any that is no mistake is a right answer. */
GArray *gin_puzzle_list_answers (const GinView *view);
