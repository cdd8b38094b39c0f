/* The choice of a game, and of how many play it.
 *
 * Signal: changed. */
#pragma once

#include "engine/gin-rules.h"

#include <adwaita.h>

#define GIN_TYPE_GAME_FORM (gin_game_form_get_type ())
G_DECLARE_FINAL_TYPE (GinGameForm, gin_game_form, GIN, GAME_FORM, AdwBin)

void gin_game_form_set (GinGameForm *self, const GinRules *rules);

/* The standard rules for what is chosen. */
GinRules gin_game_form_get (GinGameForm *self);
