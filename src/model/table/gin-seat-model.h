/* One player's place at the table.
 *
 * Properties: seated (the table has this seat), name, status, score and laid (text), counted (the
 * hand is over), label (all as sentences), to-move, cards, melds (of GinMeldItem), open-melds (the
 * game has them) and awaits-card (its next move adds one). The cards are the arranged hand for the
 * view's own seat, and backs for any other until the hand is over. */
#pragma once

#include "model/base/gin-card-list.h"
#include "model/table/gin-plays-model.h"
#include "model/text/gin-narrator.h"

#define GIN_TYPE_SEAT_MODEL (gin_seat_model_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatModel, gin_seat_model, GIN, SEAT_MODEL, GinModel)

/* GIN_NO_SEAT leaves the place empty. */
void gin_seat_model_update (GinSeatModel *self, const GinNarrator *narrator, GinSeat seat,
                            const char *status, const GinSelectedCards *selection);
GinCardList *gin_seat_model_get_cards (GinSeatModel *self);

/* How the view's own hand lies. A change shows at the next update. */
void gin_seat_model_set_sort (GinSeatModel *self, GinSort sort);
GinSort gin_seat_model_get_sort (GinSeatModel *self);
void gin_seat_model_arrange (GinSeatModel *self, const GinHandOrder *order);
const GinHandOrder *gin_seat_model_get_order (GinSeatModel *self);
