/* gin-rummy-tune-hard GAME [MATCHES]: finds how far hard's judgement must be off for it to
 * beat medium as often as the expert beats it. The results go into src/bot/gin-bot.c. */
#include "bot/gin-bot.h"
#include "bot/gin-expert.h"
#include "engine/gin-autoplay.h"

#include <math.h>

enum
{
  HALVINGS = 5
};

typedef struct
{
  float error;
  GinSeat seat; /* hard's */
  GinLevel rival;
  uint64_t random;
} Trial;

static GinMove
choose (const GinMatch *match, const GinView *view, gpointer data)
{
  Trial *trial = data;

  return view->seat == trial->seat
             ? gin_expert_best_quickly (view, trial->error, gin_random_next (&trial->random))
             : gin_bot_choose (trial->rival, view, 0);
}

static double
share_won (const GinRules *rules, float error, GinLevel rival, guint64 matches)
{
  int wins = 0;

  for (guint64 number = 0; number < matches; number++)
    {
      Trial trial = { error, (GinSeat) (number % 2), rival, number };

      wins += gin_autoplay (rules, number / 2, choose, &trial) == trial.seat;
    }
  return 100.0 * wins / (double) matches;
}

static void
tune (const GinRules *rules, guint64 matches)
{
  float low = 0.5F;
  float high = 32;

  for (int i = 0; i < HALVINGS; i++)
    {
      const float error = sqrtf (low * high);
      const double above_medium = share_won (rules, error, GIN_LEVEL_MEDIUM, matches);
      const double below_expert = 100 - share_won (rules, error, GIN_LEVEL_EXPERT, matches);

      g_print ("%s at %.2f: hard beats medium %.1f%%, expert beats hard %.1f%%\n",
               rules->variant->name, error, above_medium, below_expert);
      *(above_medium > below_expert ? &low : &high) = error;
    }
  g_print ("%s: %.1f\n", rules->variant->name, sqrtf (low * high));
}

int
main (int argc, char **argv)
{
  const GinVariant *variant = argc > 1 ? gin_variant_find (argv[1]) : NULL;
  guint64 matches = 1000;

  if (variant == NULL
      || (argc > 2 && !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &matches, NULL)))
    {
      g_printerr ("Usage: gin-rummy-tune-hard GAME [MATCHES]\n");
      return 2;
    }

  const GinRules rules = gin_rules_standard (variant);

  tune (&rules, matches);
  return 0;
}
