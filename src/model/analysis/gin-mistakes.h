/* The decisions that cost a seat most, each judged on that seat's view at the time. */
#pragma once

#include "engine/gin-record.h"

#include <gio/gio.h>

enum
{
  GIN_EVERY_HAND = 0,
  GIN_MAX_MISTAKES = 5
};

typedef struct
{
  guint step;   /* how many of the record's steps came before it */
  int turn;     /* of this seat's in the hand, from 1 */
  GinView view; /* before the move */
  GinMove made;
  GinMove better;
  float cost; /* in points, and at least 1 */
} GinMistake;

/* The cost to the nearest point, which is as well as it is known. */
int gin_mistake_points (const GinMistake *mistake);

/* Up to @limit mistakes of that @hand as an array of GinMistake, the costliest first. A match can
 * take a second or more, and any thread may do it. */
GArray *gin_mistakes_find (const GinRecord *record, GinSeat seat, int hand, guint limit,
                           GCancellable *cancellable);
