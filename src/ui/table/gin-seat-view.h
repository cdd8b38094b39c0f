/* Another player's place at the table: the name plate, the cards, and any melds. */
#pragma once

#include "ui/table/gin-table-size.h"
#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_SEAT_VIEW (gin_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatView, gin_seat_view, GIN, SEAT_VIEW, GinModelView)

void gin_seat_view_set_size (GinSeatView *self, const GinTableSize *size, bool is_narrow,
                             bool shows_faces);
