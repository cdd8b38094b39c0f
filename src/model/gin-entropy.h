/* Randomness that nobody can guess, from the operating system. */
#pragma once

#include "engine/gin-random.h"

GinSeed gin_entropy_seed (void);
