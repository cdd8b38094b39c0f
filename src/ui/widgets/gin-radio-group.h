/* A titled group of radio buttons, side by side as far as they fit, and known by their positions.
 * GTK's drop-down lists do not speak their value on every version.
 *
 * Properties: title, position. Signal: changed. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_RADIO_GROUP (gin_radio_group_get_type ())
G_DECLARE_FINAL_TYPE (GinRadioGroup, gin_radio_group, GIN, RADIO_GROUP, AdwBin)

/* Words the option at @position, adding it if it is the next. @detail, if any, shows under the
 * group while it is chosen. */
void gin_radio_group_put (GinRadioGroup *self, int position, const char *label, const char *detail);

int gin_radio_group_get (GinRadioGroup *self);
void gin_radio_group_set (GinRadioGroup *self, int position);
