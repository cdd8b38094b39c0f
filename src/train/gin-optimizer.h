/* Teaches a network by gradient descent, with the Adam rule. */
#pragma once

#include "bot/gin-network.h"

typedef struct
{
  GinNetwork gradient; /* summed since the last step */
  GinNetwork mean;     /* these two are Adam's running averages */
  GinNetwork variance;
  GinNetwork *network;
  int width;    /* the most inputs seen */
  int examples; /* since the last step */
  int steps;
} GinOptimizer;

/* Widens @network, which may have no units yet, to so many. The new ones have small random weights,
 * and change nothing in what a trained network says. */
void gin_optimizer_init (GinOptimizer *optimizer, GinNetwork *network, int wide_units,
                         uint64_t *random);

/* Notes that, for these @inputs, the outputs in @activity were too high by @errors. */
void gin_optimizer_correct (GinOptimizer *optimizer, const GinInputs *inputs,
                            const GinActivity *activity, const float errors[GIN_OUTPUTS]);

/* Moves the weights by what has been noted. */
void gin_optimizer_step (GinOptimizer *optimizer, float rate);

/* Writes the weights as src/bot/gin-networks.c includes them. */
bool gin_optimizer_write (const GinOptimizer *optimizer, const char *path, GError **error);
