/* A row of cards from a GinCardList, overlapping as far as they must, with each group set apart
 * and captioned. The cards grow with the room, and all stay in one parent so that none loses the
 * focus by changing its group.
 *
 * The cards are only pictures unless the fan is given the accessible role group.
 *
 * Properties: card-height (the least), spread (how much of a covered card may show, in percent),
 * per-line (more cards than this take another line).
 * Signal: pointed (position), when the pointer comes to a card, and with -1 when it leaves. */
#pragma once

#include "ui/gin-item-box.h"

#define GIN_TYPE_FAN (gin_fan_get_type ())
G_DECLARE_FINAL_TYPE (GinFan, gin_fan, GIN, FAN, GinItemBox)
