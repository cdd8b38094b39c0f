/* Another player's place at the table: the name plate, the cards, and any melds. */
#pragma once

#include "model/table/gin-seat-model.h"
#include "ui/table/gin-table-size.h"

#include <adwaita.h>

#define GIN_TYPE_SEAT_VIEW (gin_seat_view_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatView, gin_seat_view, GIN, SEAT_VIEW, AdwBin)

void gin_seat_view_bind (GinSeatView *self, GinSeatModel *seat);
void gin_seat_view_set_size (GinSeatView *self, const GinTableSize *size, bool is_narrow);
