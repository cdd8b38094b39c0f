/* A small neural network: two hidden layers of rectified units. */
#pragma once

#include "bot/gin-inputs.h"

enum
{
  /* A wide layer is made of blocks, each of which fits in a processor's registers. */
  GIN_BLOCK_UNITS = 96,
  GIN_WIDE_UNITS = 2 * GIN_BLOCK_UNITS, /* at most */
  GIN_NARROW_UNITS = 32,
  GIN_OUTPUTS = 8,
  GIN_NETWORK_SIZE = GIN_OUTPUTS * (1 + GIN_NARROW_UNITS) + GIN_NARROW_UNITS * (1 + GIN_WIDE_UNITS)
                     + GIN_WIDE_UNITS * (1 + GIN_MAX_INPUTS),
  /* Stored weights are whole numbers of this many to the unit. */
  GIN_WEIGHT_STEPS = 512
};

typedef struct
{
  union
  {
    _Alignas(32) float weights[GIN_NETWORK_SIZE];
    struct
    {
      float output_bias[GIN_OUTPUTS];
      float to_output[GIN_OUTPUTS][GIN_NARROW_UNITS];
      float narrow_bias[GIN_NARROW_UNITS];
      float from_wide[GIN_WIDE_UNITS][GIN_NARROW_UNITS];
      float wide_bias[GIN_WIDE_UNITS];
      float from_input[GIN_MAX_INPUTS][GIN_WIDE_UNITS];
    };
  };
  int wide_units; /* in use */
} GinNetwork;

typedef struct
{
  float wide[GIN_WIDE_UNITS];
  float narrow[GIN_NARROW_UNITS];
  float outputs[GIN_OUTPUTS];
} GinActivity;

void gin_network_run (const GinNetwork *network, const GinInputs *inputs, GinActivity *activity);

/* Runs whose first inputs are the same, and so are added up only once. Each gives the result that
 * gin_network_run() would. */
typedef struct
{
  const GinNetwork *network;
  GinInputs inputs; /* these two are of the latest run */
  GinActivity activity;
  int shared_width;
  int shared_count;
  float shared_sums[GIN_WIDE_UNITS];
} GinRuns;

/* Call it once the shared inputs have been added. */
void gin_runs_begin (GinRuns *runs, const GinNetwork *network);

/* Returns the shared inputs, for those of the next run to be added. */
GinInputs *gin_runs_next (GinRuns *runs);

/* Returns the outputs. */
const float *gin_runs_finish (GinRuns *runs);

/* The position among the weights of the one that is stored at @index. Unused units are not stored,
 * and the inputs' weights come last, so that a stored network can stop at its last input. */
int gin_network_locate (int wide_units, int index);

/* Lists the wide units above 0, and returns their number. Most are 0, and which ones is too hard
 * for a processor to predict. */
int gin_network_list_active (const GinNetwork *network, const GinActivity *activity,
                             int active[GIN_WIDE_UNITS]);

/* Eight floats at once. The compiler maps them onto whatever vectors the processor has. */
typedef float GinLanes __attribute__ ((vector_size (32), aligned (4), may_alias));

enum
{
  GIN_LANES = sizeof (GinLanes) / sizeof (float)
};

/* Each lane does the same operations in the same order either way, so the results are the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__AVX2__)
#define GIN_FOR_EACH_PROCESSOR __attribute__ ((target_clones ("avx2", "default")))
#else
#define GIN_FOR_EACH_PROCESSOR
#endif

/* GCC warns of the request where it does not optimize. */
#ifdef __OPTIMIZE__
#define GIN_UNROLL _Pragma ("GCC unroll 12")
#else
#define GIN_UNROLL
#endif

/* @count is a multiple of GIN_LANES. Unrolled, the sums stay in registers from row to row. */
static inline void
gin_network_add_row (float *restrict sums, const float *restrict row, float factor, int count)
{
  GIN_UNROLL
  for (int i = 0; i < count; i += GIN_LANES)
    *(GinLanes *) &sums[i] += factor * *(const GinLanes *) &row[i];
}

/* The sum of the products of two rows as long as the narrow layer. */
static inline float
gin_network_dot (const float *a, const float *b)
{
  GinLanes sum = { 0 };

  for (int i = 0; i < GIN_NARROW_UNITS; i += GIN_LANES)
    sum += *(const GinLanes *) &a[i] * *(const GinLanes *) &b[i];
  return ((sum[0] + sum[4]) + (sum[2] + sum[6])) + ((sum[1] + sum[5]) + (sum[3] + sum[7]));
}

/* An output read as a chance. */
float gin_network_chance (float output);
