/* Dragging cards, with a mouse or a finger. A drop runs the same actions as a click or a key, so it
 * is confirmed, refused and announced in the same way.
 *
 * It is a plain gesture, not the desktop's drag and drop: the cards never leave the table, and they
 * glide on from where they are let go. */
#pragma once

#include "ui/table/gin-motion.h"

typedef struct GinDrag GinDrag;

/* Watches @widget, which lies outside any scrolling so that a finger on a card does not scroll.
 * @parts and @motion must outlive it. */
GinDrag *gin_drag_new (GtkWidget *widget, const GinTableParts *parts, GinMotion *motion);
void gin_drag_free (GinDrag *self);

/* Puts any cards back, and returns whether there were any. */
bool gin_drag_cancel (GinDrag *self);

/* Cancels a drag whose cards are no longer where they came from. */
void gin_drag_check (GinDrag *self);

/* What goes under the cards that are held, and what goes over them. */
void gin_drag_draw_zones (const GinDrag *self, GtkSnapshot *snapshot);
void gin_drag_draw_label (const GinDrag *self, GtkSnapshot *snapshot);
