/* Tells the player what they can do now, and with which keys. */
#pragma once

#include "model/game/gin-game.h"

/* The name of the key for @action; NULL if it has none. */
typedef char *(*GinKeyNamer) (const char *action);

char *gin_key_help_describe (GinGame *game, GinKeyNamer name_key);
