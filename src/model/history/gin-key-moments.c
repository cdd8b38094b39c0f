#include "model/history/gin-key-moments.h"

#include <math.h>

enum
{
  MAX_MISTAKES = 10,
  MAX_SWINGS = 8,
  MIN_SWING = 10
};

/* A draw's luck is told before the mistake that follows it. */
static int
compare_moments (gconstpointer a, gconstpointer b)
{
  const GinKeyMoment *first = a;
  const GinKeyMoment *second = b;

  return first->position != second->position ? first->position - second->position
                                             : (int) second->kind - (int) first->kind;
}

GArray *
gin_key_moments_find (const GinAnalysis *analysis)
{
  GArray *moments = g_array_new (FALSE, FALSE, sizeof (GinKeyMoment));

  for (guint i = 0; i < MIN (analysis->mistakes->len, MAX_MISTAKES); i++)
    {
      const GinDecision *mistake = &g_array_index (analysis->mistakes, GinDecision, i);
      const GinKeyMoment moment = { (int) mistake->step - 1, GIN_MOMENT_MISTAKE, mistake };

      g_array_append_val (moments, moment);
    }
  for (guint i = 0; i < MIN (analysis->swings->len, MAX_SWINGS); i++)
    {
      const GinSwing *swing = &g_array_index (analysis->swings, GinSwing, i);
      const GinKeyMoment moment = { (int) swing->step,
                                    swing->points > 0 ? GIN_MOMENT_GOOD_LUCK : GIN_MOMENT_BAD_LUCK,
                                    .swing = swing };

      if (fabsf (swing->points) >= MIN_SWING)
        g_array_append_val (moments, moment);
    }
  g_array_sort (moments, compare_moments);

  return moments;
}
