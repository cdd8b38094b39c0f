/* How the match stands, and what can be done now.
 *
 * Properties: title (the game), progress (hand number and target), rule (in force), prompt,
 * deadwood (text), bench (why the seat has no cards, if it has none); can-pass, pass-advised,
 * knock-advised, can-skip, can-hand-over; counted (the hand is over, and has a result),
 * between-hands, daily-over, match-over; can-again, again-label, rematch-pending (anyone has
 * asked), rematch-asked (this player has). */
#pragma once

#include "model/base/gin-model.h"
#include "model/text/gin-narrator.h"

/* Whether another match could follow this one. */
typedef enum
{
  GIN_REMATCH_ALONE, /* there is nobody to ask */
  GIN_REMATCH_POSSIBLE,
  GIN_REMATCH_ASKED,   /* by this player */
  GIN_REMATCH_OFFERED, /* by another */
  GIN_REMATCH_IMPOSSIBLE,
} GinRematch;

#define GIN_TYPE_TABLE_MODEL (gin_table_model_get_type ())
G_DECLARE_FINAL_TYPE (GinTableModel, gin_table_model, GIN, TABLE_MODEL, GinModel)

void gin_table_model_update (GinTableModel *self, const GinNarrator *narrator, bool can_skip,
                             bool can_hand_over, GinRematch rematch);
