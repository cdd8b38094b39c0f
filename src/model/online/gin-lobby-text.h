/* What a seat shows until the first deal, and afterwards as its invitation. */
#pragma once

#include "model/game/gin-shared-table.h"
#include "model/online/gin-held-seat.h"

void gin_lobby_add_rows (const GinHeldSeat *seat, const GinClientState *state, bool is_out_of_reach,
                         GinInvitationForm form, GPtrArray *rows);
