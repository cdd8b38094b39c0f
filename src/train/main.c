/* gin-rummy-train gin|rummy HANDS FOLDER [more|critic]: trains one family's networks from nothing;
 * or on from those that it was built with, and then perhaps only the critic. It writes them into
 * FOLDER as it goes. docs/bots.md has the method. */
#include "train/gin-trainee.h"
#include "train/gin-training-rules.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  HANDS_A_STEP = 16,
  HANDS_A_REPORT = 100000,
};

static const float PATIENCE = 10;
static const float FIRST_RATE = 1e-3F;
static const float FURTHER_RATE = 5e-4F;
static const float LAST_RATE = 2e-5F;

typedef struct
{
  const char *family;
  const char *folder;
  guint64 hands;
  guint64 played;
  float rate;
  GinTrainee *trainee;
  GinStream deals;
  GinPointValues stakes[GIN_N_VARIANTS][2]; /* against patient and eager rivals */
  /* Two-player matches since the last report. */
  int matches[GIN_N_VARIANTS][GIN_N_SPARRING_PARTNER_KINDS];
  int wins[GIN_N_VARIANTS][GIN_N_SPARRING_PARTNER_KINDS];
} Course;

static void
write_network (const Course *course, const GinOptimizer *optimizer, const char *name)
{
  g_autofree char *path = g_strdup_printf ("%s/%s-%s.inc", course->folder, course->family, name);
  g_autoptr (GError) error = NULL;

  if (gin_optimizer_write (optimizer, path, &error))
    return;
  g_printerr ("%s\n", error->message);
  exit (EXIT_FAILURE);
}

static void
report (Course *course)
{
  static const char *const kinds[GIN_N_SPARRING_PARTNER_KINDS] = { "easy", "medium", "mixed" };

  g_print ("%" G_GUINT64_FORMAT " hands.", course->played);
  for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
    for (GinSparringPartnerKind kind = 0; kind < GIN_SPARRING_PARTNER_SELF; kind++)
      {
        if (course->matches[id][kind] > 0)
          g_print (" %s/%s %.1f%%", gin_variant_get (id)->name, kinds[kind],
                   100.0 * course->wins[id][kind] / course->matches[id][kind]);
        course->matches[id][kind] = course->wins[id][kind] = 0;
      }
  g_print ("\n");
  write_network (course, &course->trainee->critic, "critic");
  if (course->trainee->trains_only_critic)
    return;
  write_network (course, &course->trainee->reader, "reader");
  write_network (course, &course->trainee->player, "player");
}

static void
count_hand (Course *course)
{
  const float done = (float) ++course->played / (float) course->hands;

  if (course->played % HANDS_A_STEP == 0)
    gin_trainee_step (course->trainee, LAST_RATE + course->rate * (1 - done) * sqrtf (1 - done));
  if (course->played % HANDS_A_REPORT == 0 || course->played == course->hands)
    report (course);
  if (course->played % HANDS_A_REPORT == 0)
    for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
      for (int eager = 0; eager < 2; eager++)
        gin_point_values_update (&course->stakes[id][eager]);
}

static void
take_step (GinTrainingHand *training_hand, GinView *views, GinStep step)
{
  GinEvents events;

  if (gin_match_apply (&training_hand->match, &step, &events) != GIN_ALLOWED)
    g_error ("A player made an illegal move");
  for (GinSeat seat = 0; seat < training_hand->match.table.rules.players; seat++)
    gin_view_observe (&views[seat], &events);
}

/* The trainee has the first seat, and against itself all of them. */
static void
play_hand (Course *course, GinTrainingHand *training_hand, GinView *views)
{
  const GinTable *table = &training_hand->match.table;

  take_step (training_hand, views,
             (GinStep){ GIN_STEP_DEAL, .deal = gin_deal_next (table, &course->deals) });

  const GinTable dealt = *table;

  training_hand->hides_style = gin_random_one_in (&course->trainee->random, 3);
  training_hand->patience =
      table->rules.variant->open_melds && gin_random_one_in (&course->trainee->random, 5) ? PATIENCE
                                                                                          : 0;

  while (table->to_move != GIN_NO_SEAT)
    {
      const GinView *view = &views[table->to_move];
      const GinMove move =
          view->seat == 0 || training_hand->sparring.kind == GIN_SPARRING_PARTNER_SELF
              ? gin_trainee_choose (course->trainee, training_hand, view)
              : gin_sparring_partner_choose (&training_hand->sparring, view,
                                             &course->trainee->random);

      take_step (training_hand, views, (GinStep){ GIN_STEP_MOVE, .move = move });
    }
  for (GinSeat seat = 0; seat < table->rules.players; seat++)
    gin_trainee_end_hand (course->trainee, training_hand, &dealt, seat);
  if (table->rules.players == GIN_MIN_SEATS)
    gin_point_values_note (training_hand->stakes, &table->result, 0);
  count_hand (course);
}

static void
play_match (Course *course)
{
  const GinRules rules =
      gin_training_rules_pick (g_str_equal (course->family, "rummy"), &course->trainee->random);
  const GinVariantId id = rules.variant->id;
  GinTrainingHand training_hand = { .sparring = gin_sparring_partner_pick (
                                        rules.variant, &course->trainee->random) };
  const GinTable *table = &training_hand.match.table;
  GinView views[GIN_MAX_SEATS];

  training_hand.stakes =
      &course->stakes[id][gin_sparring_partner_is_eager (&training_hand.sparring)];
  gin_match_init (&training_hand.match, &rules);
  for (GinSeat seat = 0; seat < rules.players; seat++)
    gin_view_init (&views[seat], &rules, seat);
  /* Two trainees who know nothing yet may never finish. */
  while (table->phase != GIN_PHASE_MATCH_OVER && table->hand_number < 30
         && course->played < course->hands)
    play_hand (course, &training_hand, views);
  course->matches[id][training_hand.sparring.kind] += rules.players == GIN_MIN_SEATS;
  course->wins[id][training_hand.sparring.kind] +=
      rules.players == GIN_MIN_SEATS && table->score.winner == 0;
}

int
main (int argc, char **argv)
{
  GinSeed seed = { "gin-rummy training deals" };
  static Course course;

  const bool only_critic = argc == 5 && g_str_equal (argv[4], "critic");
  const bool goes_on = only_critic || (argc == 5 && g_str_equal (argv[4], "more"));

  if ((argc != 4 && !goes_on) || !(g_str_equal (argv[1], "gin") || g_str_equal (argv[1], "rummy"))
      || !g_ascii_string_to_unsigned (argv[2], 10, 1, G_MAXINT, &course.hands, NULL))
    {
      g_printerr ("Usage: gin-rummy-train gin|rummy HANDS FOLDER [more|critic]\n");
      return 2;
    }

  const GinVariant *variant =
      gin_variant_get (g_str_equal (argv[1], "gin") ? GIN_VARIANT_GIN : GIN_VARIANT_RUMMY);
  g_autoptr (GinTrainee) trainee =
      gin_trainee_new (goes_on ? gin_networks_for (variant) : NULL, only_critic, course.hands);

  course.family = argv[1];
  course.folder = argv[3];
  course.rate = goes_on && !only_critic ? FURTHER_RATE : FIRST_RATE;
  course.trainee = trainee;
  /* Runs of different lengths have different deals. */
  memcpy (seed.bytes + GIN_SEED_SIZE - sizeof course.hands, &course.hands, sizeof course.hands);
  course.deals = gin_stream_start (&seed);
  for (GinVariantId id = 0; id < GIN_N_VARIANTS; id++)
    for (int eager = 0; eager < 2; eager++)
      gin_point_values_init (&course.stakes[id][eager]);
  while (course.played < course.hands)
    play_match (&course);
  return EXIT_SUCCESS;
}
