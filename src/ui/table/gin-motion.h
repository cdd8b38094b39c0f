/* Shows where each card went. Widgets go straight to their new places, so input never waits; this
 * compares each layout with the last, and draws the cards that have moved as if on their way. With
 * the system's animations off they are simply there. */
#pragma once

#include "ui/table/gin-table-parts.h"

typedef struct GinMotion GinMotion;

/* @parts must outlive it. */
GinMotion *gin_motion_new (const GinTableParts *parts);
void gin_motion_free (GinMotion *self);

/* Call it when the table has been laid out. */
void gin_motion_follow (GinMotion *self);

/* Holds a card at @place until all are let go. Each then goes on from there, to wherever it
 * belongs.
 */
void gin_motion_hold (GinMotion *self, GinCardPicture *picture, graphene_rect_t place);
void gin_motion_let_go (GinMotion *self);

/* Draws the cards that are above the table. */
void gin_motion_draw (const GinMotion *self, GtkSnapshot *snapshot);
