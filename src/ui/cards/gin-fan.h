/* A row of cards from a GinCardList, overlapping as far as they must, with each group set apart
 * and captioned. All stay in one parent, so that none loses the focus by changing its group.
 *
 * The cards are only pictures unless the fan is given the accessible role tab-panel.
 *
 * Properties, which GinFanShape explains: card-height (at the default size of text), share, spread,
 * strip, per-line; and for a hand, spare (how many cards to keep room for, so that a draw moves
 * nothing else). Signal: pointed (position), when the pointer comes to a card, and with -1 when it
 * leaves. */
#pragma once

#include "ui/cards/gin-fan-layout.h"
#include "ui/widgets/gin-item-box.h"

#define GIN_TYPE_FAN (gin_fan_get_type ())
G_DECLARE_FINAL_TYPE (GinFan, gin_fan, GIN, FAN, GinItemBox)

GinFanShape gin_fan_get_shape (GinFan *self);

/* Where each card rests, without the lift that the style sheet gives. */
const graphene_rect_t *gin_fan_get_places (GinFan *self);
