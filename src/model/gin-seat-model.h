/* One player's place at the table.
 *
 * Properties: name, status, score (text), label (all as sentences), to-move, and cards. The cards
 * are the arranged hand for the view's own seat, and backs for any other until the hand is over. */
#pragma once

#include "model/gin-narrator.h"

#define GIN_TYPE_SEAT_MODEL (gin_seat_model_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatModel, gin_seat_model, GIN, SEAT_MODEL, GinProjection)

void gin_seat_model_update (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat,
                            const char *status);
GinCardList *gin_seat_model_get_cards (GinSeatModel *self);
