/* Analyses each hand of a game as it ends, on another thread, and adds the skill and luck of the
 * whole match to its result. For a daily deal, it adds the par too. */
#pragma once

#include "model/game/gin-game.h"

#define GIN_TYPE_LIVE_ANALYSER (gin_live_analyser_get_type ())
G_DECLARE_FINAL_TYPE (GinLiveAnalyser, gin_live_analyser, GIN, LIVE_ANALYSER, GObject)

GinLiveAnalyser *gin_live_analyser_new (GinGame *game);
