/* How often medium beats easy, on seeds that no test or tuning uses. */
#include "support/gin-duel.h"

#include <math.h>

enum
{
  MATCHES = 20000,
  FIRST_SEED = 1000000
};

int
main (void)
{
  const gint64 start = g_get_monotonic_time ();
  const double share =
      (double) gin_duel_count_wins (GIN_LEVEL_MEDIUM, GIN_LEVEL_EASY, FIRST_SEED, MATCHES)
      / MATCHES;

  g_print ("medium wins %.1f%% (+/- %.1f) of %d matches against easy, at %.2f ms a match\n",
           100 * share, 196 * sqrt (share * (1 - share) / MATCHES), MATCHES,
           (double) (g_get_monotonic_time () - start) / 1000 / MATCHES);
  return 0;
}
