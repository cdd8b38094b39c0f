/* A titled group of radio buttons, known by their positions. GTK's drop-down lists do not speak
 * their value on every version.
 *
 * Properties: title, position. Signal: changed. */
#pragma once

#include <adwaita.h>

#define GIN_TYPE_CHOICE (gin_choice_get_type ())
G_DECLARE_FINAL_TYPE (GinChoice, gin_choice, GIN, CHOICE, AdwBin)

/* Words the option at @position, adding it if it is the next. @detail is a second line, or NULL. */
void gin_choice_put (GinChoice *self, int position, const char *label, const char *detail);

int gin_choice_get (GinChoice *self);
void gin_choice_set (GinChoice *self, int position);
