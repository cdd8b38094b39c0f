/* One player's place at the table.
 *
 * Properties: seated (the table has this seat), name, status, score (text), label (all as
 * sentences), to-move, cards, melds (of GinMeldItem) and open-melds (the game has them). The cards
 * are the arranged hand for the view's own seat, and backs for any other until the hand is over. */
#pragma once

#include "model/gin-plays-model.h"

#define GIN_TYPE_SEAT_MODEL (gin_seat_model_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatModel, gin_seat_model, GIN, SEAT_MODEL, GinProjection)

/* GIN_NO_SEAT leaves the place empty. */
void gin_seat_model_update (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat,
                            const char *status, const GinSelection *selection);
GinCardList *gin_seat_model_get_cards (GinSeatModel *self);
