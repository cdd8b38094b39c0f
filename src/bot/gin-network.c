#include "bot/gin-network.h"

#include "bot/gin-portable-math.h"

static inline void
rectify (float *units, const GinLanes *sums, int count)
{
  typedef int32_t Masks __attribute__ ((vector_size (sizeof (GinLanes))));

  GIN_UNROLL
  for (int i = 0; i < count / GIN_LANES; i++)
    ((GinLanes *) units)[i] = (GinLanes) ((Masks) sums[i] & (sums[i] > 0));
}

/* Adds the inputs from the @first on. @to may be @from. */
GIN_FOR_EACH_PROCESSOR static void
add_inputs (const GinNetwork *network, const GinInputs *inputs, int first, const float *from,
            float *to)
{
  for (int block = 0; block < network->wide_units; block += GIN_BLOCK_UNITS)
    {
      GinLanes sums[GIN_BLOCK_UNITS / GIN_LANES];

      GIN_UNROLL
      for (int i = 0; i < GIN_BLOCK_UNITS / GIN_LANES; i++)
        sums[i] = ((const GinLanes *) (from + block))[i];
      for (int i = first; i < inputs->count; i++)
        gin_network_add_row ((float *) sums, network->from_input[inputs->places[i]] + block,
                             inputs->values[i], GIN_BLOCK_UNITS);
      GIN_UNROLL
      for (int i = 0; i < GIN_BLOCK_UNITS / GIN_LANES; i++)
        ((GinLanes *) (to + block))[i] = sums[i];
    }
}

int
gin_network_list_active (const GinNetwork *network, const GinActivity *activity,
                         int active[GIN_WIDE_UNITS])
{
  int count = 0;

  for (int i = 0; i < network->wide_units; i++)
    {
      active[count] = i;
      count += activity->wide[i] > 0;
    }
  return count;
}

/* The activity comes with the wide layer's sums. */
GIN_FOR_EACH_PROCESSOR static void
run_later_layers (const GinNetwork *network, GinActivity *activity)
{
  GinLanes sums[GIN_NARROW_UNITS / GIN_LANES] = { 0 };
  int active[GIN_WIDE_UNITS] = { 0 };

  for (int block = 0; block < network->wide_units; block += GIN_BLOCK_UNITS)
    rectify (activity->wide + block, (const GinLanes *) (activity->wide + block), GIN_BLOCK_UNITS);

  const int count = gin_network_list_active (network, activity, active);

  gin_network_add_row ((float *) sums, network->narrow_bias, 1, GIN_NARROW_UNITS);
  for (int i = 0; i < count; i++)
    gin_network_add_row ((float *) sums, network->from_wide[active[i]], activity->wide[active[i]],
                         GIN_NARROW_UNITS);
  rectify (activity->narrow, sums, GIN_NARROW_UNITS);
  for (int i = 0; i < GIN_OUTPUTS; i++)
    activity->outputs[i] =
        network->output_bias[i] + gin_network_dot (network->to_output[i], activity->narrow);
}

static void
run_from (const GinNetwork *network, const GinInputs *inputs, int first, const float *sums,
          GinActivity *activity)
{
  g_assert (inputs->width <= GIN_MAX_INPUTS && inputs->count < GIN_MAX_SET_INPUTS);

  add_inputs (network, inputs, first, sums, activity->wide);
  run_later_layers (network, activity);
}

void
gin_network_run (const GinNetwork *network, const GinInputs *inputs, GinActivity *activity)
{
  run_from (network, inputs, 0, network->wide_bias, activity);
}

void
gin_runs_begin (GinRuns *runs, const GinNetwork *network)
{
  runs->network = network;
  runs->shared_width = runs->inputs.width;
  runs->shared_count = runs->inputs.count;
  add_inputs (network, &runs->inputs, 0, network->wide_bias, runs->shared_sums);
}

GinInputs *
gin_runs_next (GinRuns *runs)
{
  gin_inputs_rewind (&runs->inputs, runs->shared_width, runs->shared_count);

  return &runs->inputs;
}

const float *
gin_runs_finish (GinRuns *runs)
{
  run_from (runs->network, &runs->inputs, runs->shared_count, runs->shared_sums, &runs->activity);

  return runs->activity.outputs;
}

int
gin_network_locate (int wide_units, int index)
{
  const int stored_before_rows =
      (int) (offsetof (GinNetwork, from_wide) / sizeof (float)) + wide_units * GIN_NARROW_UNITS;
  const int in_rows = index - stored_before_rows;

  return in_rows < 0 ? index
                     : (int) (offsetof (GinNetwork, wide_bias) / sizeof (float))
                           + in_rows / wide_units * GIN_WIDE_UNITS + in_rows % wide_units;
}

float
gin_network_chance (float output)
{
  return 1 / (1 + gin_exp (-output));
}
