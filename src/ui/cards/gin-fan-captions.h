/* The captions, notes and underlines of a fan. They are drawn, not labels: each card's own label
 * says the same, and a list that held anything but cards would be miscounted by a screen reader. */
#pragma once

#include "ui/widgets/gin-item-box.h"

/* The height of a line of captions, and the width that @caption takes, with the gaps around them.
 */
int gin_fan_captions_height (GtkWidget *fan);
int gin_fan_captions_width (GtkWidget *fan, const char *caption);

void gin_fan_captions_draw (GinItemBox *fan, const graphene_rect_t *places, GtkSnapshot *snapshot);
