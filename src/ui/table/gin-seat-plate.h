/* A player's name and score. */
#pragma once

#include "ui/widgets/gin-model-view.h"

#define GIN_TYPE_SEAT_PLATE (gin_seat_plate_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatPlate, gin_seat_plate, GIN, SEAT_PLATE, GinModelView)

/* A narrow plate has the status last, where it can go on a line of its own. */
void gin_seat_plate_set_narrow (GinSeatPlate *self, bool narrow);
