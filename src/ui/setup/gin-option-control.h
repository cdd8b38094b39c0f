/* The control for one option of the rules, with the line that says what it does: a check button, a
 * spin button, or a group of radio buttons.
 *
 * Signal: changed. */
#pragma once

#include "model/text/gin-option-text.h"

#include <adwaita.h>

#define GIN_TYPE_OPTION_CONTROL (gin_option_control_get_type ())
G_DECLARE_FINAL_TYPE (GinOptionControl, gin_option_control, GIN, OPTION_CONTROL, AdwBin)

GinOptionControl *gin_option_control_new (const GinOptionText *text);
/* Whether it has a title and a frame of its own, and so is no row of a larger group. */
bool gin_option_control_is_group (GinOptionControl *self);

int gin_option_control_get (GinOptionControl *self);
void gin_option_control_set (GinOptionControl *self, int value);
/* Takes up a number that is still being typed. */
void gin_option_control_finish (GinOptionControl *self);
