#include "train/gin-optimizer.h"

#include "engine/gin-random.h"

#include <math.h>
#include <string.h>

enum
{
  LINE_LENGTH = 94
};

static const float MEAN_MEMORY = 0.9F;
static const float VARIANCE_MEMORY = 0.999F;
/* Pulls weights that earn nothing back to 0. */
static const float DECAY = 0.01F;

static void
scatter (float *weights, size_t count, float spread, uint64_t *random)
{
  for (size_t i = 0; i < count; i++)
    weights[i] = spread * (float) (gin_random_below (random, 2001) - 1000) / 1000;
}

void
gin_optimizer_init (GinOptimizer *optimizer, GinNetwork *network, int wide_units, uint64_t *random)
{
  const int before = network->wide_units;

  memset (optimizer, 0, sizeof *optimizer);
  optimizer->network = network;
  network->wide_units = MAX (wide_units, before);
  for (int i = 0; i < GIN_MAX_INPUTS; i++)
    scatter (network->from_input[i] + before, (size_t) (network->wide_units - before), 0.12F,
             random);
  if (before > 0)
    return;
  for (int i = 0; i < wide_units; i++)
    scatter (network->from_wide[i], GIN_NARROW_UNITS, 0.25F, random);
  for (int i = 0; i < GIN_OUTPUTS; i++)
    scatter (network->to_output[i], GIN_NARROW_UNITS, 0.1F, random);
}

void
gin_optimizer_correct (GinOptimizer *optimizer, const GinInputs *inputs,
                       const GinActivity *activity, const float errors[GIN_OUTPUTS])
{
  const GinNetwork *network = optimizer->network;
  GinNetwork *gradient = &optimizer->gradient;
  float narrow[GIN_NARROW_UNITS] = { 0 };
  float wide[GIN_WIDE_UNITS] = { 0 };
  int active[GIN_WIDE_UNITS];
  const int count = gin_network_list_active (network, activity, active);

  for (int i = 0; i < GIN_OUTPUTS; i++)
    {
      gradient->output_bias[i] += errors[i];
      gin_network_add_row (gradient->to_output[i], activity->narrow, errors[i], GIN_NARROW_UNITS);
      gin_network_add_row (narrow, network->to_output[i], errors[i], GIN_NARROW_UNITS);
    }
  for (int i = 0; i < GIN_NARROW_UNITS; i++)
    narrow[i] *= (float) (activity->narrow[i] > 0);
  for (int i = 0; i < count; i++)
    {
      const int unit = active[i];

      gin_network_add_row (gradient->from_wide[unit], narrow, activity->wide[unit],
                           GIN_NARROW_UNITS);
      wide[unit] = gin_network_dot (network->from_wide[unit], narrow);
    }
  for (int block = 0; block < network->wide_units; block += GIN_BLOCK_UNITS)
    for (int i = 0; i < inputs->count; i++)
      gin_network_add_row (gradient->from_input[inputs->places[i]] + block, wide + block,
                           inputs->values[i], GIN_BLOCK_UNITS);
  gin_network_add_row (gradient->narrow_bias, narrow, 1, GIN_NARROW_UNITS);
  gin_network_add_row (gradient->wide_bias, wide, 1, GIN_WIDE_UNITS);
  optimizer->width = MAX (optimizer->width, inputs->width);
  optimizer->examples++;
}

static int
count_weights (const GinOptimizer *optimizer)
{
  return GIN_NETWORK_SIZE - (GIN_MAX_INPUTS - optimizer->width) * GIN_WIDE_UNITS;
}

void
gin_optimizer_step (GinOptimizer *optimizer, float rate)
{
  if (optimizer->examples == 0)
    return;

  const float share = 1 / (float) optimizer->examples;
  const float steps = (float) ++optimizer->steps;
  const float pace =
      rate * sqrtf (1 - powf (VARIANCE_MEMORY, steps)) / (1 - powf (MEAN_MEMORY, steps));
  const int count = count_weights (optimizer);
  float *restrict weights = optimizer->network->weights;
  float *restrict gradient = optimizer->gradient.weights;
  float *restrict mean = optimizer->mean.weights;
  float *restrict variance = optimizer->variance.weights;

  for (int i = 0; i < count; i++)
    {
      const float slope = gradient[i] * share;

      mean[i] += (1 - MEAN_MEMORY) * (slope - mean[i]);
      variance[i] += (1 - VARIANCE_MEMORY) * (slope * slope - variance[i]);
      weights[i] -= pace * mean[i] / (sqrtf (variance[i]) + 1e-6F) + rate * DECAY * weights[i];
      gradient[i] = 0;
    }
  optimizer->examples = 0;
}

bool
gin_optimizer_write (const GinOptimizer *optimizer, const char *path, GError **error)
{
  g_autoptr (GString) text = g_string_new ("/* Written by src/train: see docs/bots.md. */\n");
  const GinNetwork *network = optimizer->network;
  gsize line = text->len;

  g_string_append_printf (text, "%d,", network->wide_units);
  for (int i = 0; gin_network_locate (network->wide_units, i) < count_weights (optimizer); i++)
    {
      const long steps = lroundf (network->weights[gin_network_locate (network->wide_units, i)]
                                  * GIN_WEIGHT_STEPS);

      if (text->len - line > LINE_LENGTH)
        line = g_string_append_c (text, '\n')->len;
      g_string_append_printf (text, "%ld,", CLAMP (steps, INT16_MIN, INT16_MAX));
    }
  g_string_append_c (text, '\n');
  return g_file_set_contents (path, text->str, (gssize) text->len, error);
}
