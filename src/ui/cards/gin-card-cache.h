/* What every card is drawn from. It keeps each card that it has rendered as a texture, so
 * that a card costs next to nothing to move.
 *
 * Properties: large-index, four-colour, back (as named in the settings). */
#pragma once

#include "art/gin-card-art.h"

#include <gtk/gtk.h>

#define GIN_TYPE_CARD_CACHE (gin_card_cache_get_type ())
G_DECLARE_FINAL_TYPE (GinCardCache, gin_card_cache, GIN, CARD_CACHE, GObject)

GinCardCache *gin_card_cache_get_default (void);

/* How much of a face @height high in @widget must show for its index to be read, in percent of its
 * width. */
int gin_card_cache_index_share (GinCardCache *self, GtkWidget *widget, int height);

/* Draws @card, which may be a back or a space, with its shadow. It is printed for @widget's size,
 * scale and colour, and stretched to @place. While animations are on, a new print is made on
 * another thread, and @widget is drawn again when it is ready. */
void gin_card_cache_draw (GinCardCache *self, GtkSnapshot *snapshot, GtkWidget *widget,
                          GinCard card, const graphene_rect_t *place);
