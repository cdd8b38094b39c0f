/* A player's name and score. */
#pragma once

#include "model/table/gin-seat-model.h"

#include <adwaita.h>

#define GIN_TYPE_SEAT_PLATE (gin_seat_plate_get_type ())
G_DECLARE_FINAL_TYPE (GinSeatPlate, gin_seat_plate, GIN, SEAT_PLATE, AdwBin)

void gin_seat_plate_bind (GinSeatPlate *self, GinSeatModel *seat);

/* A narrow plate has the status last, where it can go on a line of its own. */
void gin_seat_plate_set_narrow (GinSeatPlate *self, bool narrow);
