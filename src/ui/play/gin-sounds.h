/* Plays a game's cues. Nothing is loaded until one is due, and with no audio nothing happens. */
#pragma once

#include "model/game/gin-game.h"

#define GIN_TYPE_SOUNDS (gin_sounds_get_type ())
G_DECLARE_FINAL_TYPE (GinSounds, gin_sounds, GIN, SOUNDS, GObject)

GinSounds *gin_sounds_new (GinGame *game, GSettings *settings);
