#include "bot/gin-portable-math.h"

#include <glib.h>
#include <math.h>

/* The series for x / 256, squared eight times. */
float
gin_exp (float x)
{
  const double small = CLAMP (x, -80, 80) / 256.0;
  double power =
      1 + small * (1 + small * (1 / 2.0 + small * (1 / 6.0 + small * (1 / 24.0 + small / 120))));

  for (int i = 0; i < 8; i++)
    power *= power;
  return (float) power;
}

/* Abramowitz and Stegun's formula 26.2.17, which is good to 7 places. */
float
gin_normal_below (float x)
{
  const double t = 1 / (1 + 0.2316419 * fabsf (x));
  const double tail =
      0.398942280 * gin_exp (-x * x / 2) * t
      * (0.319381530
         + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))));

  return (float) (x < 0 ? tail : 1 - tail);
}
