/* The games that the networks are trained on. */
#pragma once

#include "engine/gin-rules.h"

/* Mostly the standard rules of a game in the rummy family, or else in the gin family. */
GinRules gin_training_rules_pick (bool open_melds, uint64_t *random);
