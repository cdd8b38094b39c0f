/* The player's own mistakes that are to come back as puzzles, and when. */
#pragma once

#include "store/gin-match-store.h"

typedef struct
{
  GinSaveId match;
  guint step;
} GinMistakeId;

/* It is due at once, unless it is known already. */
void gin_mistake_schedule_add (GinMatchStore *store, const GinMistakeId *mistake);

/* Up to @count GinMistakeId of that @game, those that have come back before the new ones. */
GArray *gin_mistake_schedule_list_due (GinMatchStore *store, GinVariantId game, GinDay today,
                                       int count);

/* A wrong answer brings it back tomorrow. A right one brings it back after 3 days, a second after
 * 9, and the third in a row settles it. Returns those days, or 0 for never. */
int gin_mistake_schedule_answer (GinMatchStore *store, const GinMistakeId *mistake, bool is_right,
                                 GinDay today);

/* For one that makes no good puzzle. */
void gin_mistake_schedule_drop (GinMatchStore *store, const GinMistakeId *mistake);
