#include "cli/gin-bot-match.h"
#include "cli/gin-cli-json.h"
#include "cli/gin-cli.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdio.h>
#include <unistd.h>

enum
{
  MAX_GAMES = 100000000,
  PROGRESS_MS = 1000,
};

typedef struct
{
  GinRules rules;
  GinLevel levels[2];
  uint64_t seed;
  int games;
  GMutex mutex;
  GCond done;
  int begun; /* these three are under the mutex */
  int played;
  int wins;
} Arena;

static gpointer
play_matches (gpointer data)
{
  Arena *arena = data;

  g_mutex_lock (&arena->mutex);
  while (arena->begun < arena->games)
    {
      const uint64_t number = (uint64_t) arena->begun++;

      g_mutex_unlock (&arena->mutex);

      const bool won = gin_bot_match_is_won (&arena->rules, arena->levels[0], arena->levels[1],
                                             arena->seed, number);

      g_mutex_lock (&arena->mutex);
      arena->wins += won;
      if (++arena->played == arena->games)
        g_cond_signal (&arena->done);
    }
  g_mutex_unlock (&arena->mutex);
  return NULL;
}

/* A terminal gets one line that changes, and a log a line each time. */
static void
report_progress (Arena *arena)
{
  const bool terminal = isatty (STDERR_FILENO);
  bool reported = false;

  g_mutex_lock (&arena->mutex);
  while (arena->played < arena->games)
    {
      const gint64 until =
          g_get_monotonic_time () + (terminal ? 1 : 10) * (PROGRESS_MS * G_TIME_SPAN_MILLISECOND);

      if (g_cond_wait_until (&arena->done, &arena->mutex, until))
        continue;
      (void) fprintf (stderr, _ ("Matches played: %d of %d"), arena->played, arena->games);
      (void) fputc (terminal ? '\r' : '\n', stderr);
      reported = true;
    }
  g_mutex_unlock (&arena->mutex);
  if (reported && terminal)
    (void) fputc ('\n', stderr);
}

static void
play_on_all_cores (Arena *arena)
{
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  while (threads->len < g_get_num_processors ())
    g_ptr_array_add (threads, g_thread_new ("arena", play_matches, arena));
  report_progress (arena);
  for (guint i = 0; i < threads->len; i++)
    g_thread_join (threads->pdata[i]);
}

/* Wilson's 95% interval, which stays honest for few matches and for shares near 0 or 1. */
static void
find_interval (const Arena *arena, double bounds[2])
{
  const double z = 1.959964;
  const double n = arena->games;
  const double centre = (arena->wins + z * z / 2) / (n + z * z);
  const double margin = z * sqrt (arena->wins * (n - arena->wins) / n + z * z / 4) / (n + z * z);

  bounds[0] = MAX (centre - margin, 0);
  bounds[1] = MIN (centre + margin, 1);
}

static void
print_json (const Arena *arena, const double bounds[2])
{
  g_autofree char *seed = g_strdup_printf ("%" G_GUINT64_FORMAT, arena->seed);
  JsonObject *object = json_object_new ();
  JsonArray *levels = json_array_new ();
  JsonArray *interval = json_array_new ();

  for (int i = 0; i < 2; i++)
    {
      json_array_add_string_element (levels, gin_level_name (arena->levels[i]));
      json_array_add_double_element (interval, bounds[i]);
    }
  json_object_set_string_member (object, "game", arena->rules.variant->name);
  json_object_set_array_member (object, "levels", levels);
  json_object_set_int_member (object, "games", arena->games);
  json_object_set_array_member (
      object, "wins",
      gin_json_figures ((const int[GIN_MAX_SEATS]){ arena->wins, arena->games - arena->wins }, 2));
  json_object_set_double_member (object, "share", (double) arena->wins / arena->games);
  json_object_set_array_member (object, "interval", interval);
  json_object_set_string_member (object, "seed", seed);
  gin_json_print (object);
}

static void
print_text (const Arena *arena, const double bounds[2])
{
  const char *first = gin_level_name (arena->levels[0]);

  gin_cli_print (_ ("Matches won at %s: %s %d, %s %d. Seed %llu."), arena->rules.variant->name,
                 first, arena->wins, gin_level_name (arena->levels[1]), arena->games - arena->wins,
                 (unsigned long long) arena->seed);
  /* Translators: %s is a level. */
  gin_cli_print (_ ("%s wins %.1f%%, with a 95%% interval from %.1f%% to %.1f%%."), first,
                 100.0 * arena->wins / arena->games, 100 * bounds[0], 100 * bounds[1]);
}

static GinExit
run (GinInvocation *call)
{
  g_autofree char *game = NULL;
  g_autofree char *games_text = NULL;
  g_autofree char *seed_text = NULL;
  g_auto (GStrv) options = NULL;
  guint64 games = 1000;
  guint64 seed = g_random_int ();
  Arena arena = { 0 };
  double bounds[2];
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_STRING, &games_text,
      N_ ("How many matches to play (default: 1000)"), "N" },
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, N_ ("The game to play (default: gin)"), "G" },
    { "option", 0, 0, G_OPTION_ARG_STRING_ARRAY, &options,
      N_ ("Set a rule, as in target=150; may be repeated"), "NAME=VALUE" },
    { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
      N_ ("Give the same deals every time for this number"), "N" },
    G_OPTION_ENTRY_NULL,
  };

  if (!gin_cli_parse (call, entries) || !gin_cli_parse_level (call->arguments[1], &arena.levels[0])
      || !gin_cli_parse_level (call->arguments[2], &arena.levels[1])
      || !gin_cli_parse_game (game, NULL, &arena.rules)
      || !gin_cli_parse_rules (options, &arena.rules)
      || !gin_cli_parse_number ("--games", games_text, 1, MAX_GAMES, &games)
      || !gin_cli_parse_number ("--seed", seed_text, 0, G_MAXUINT64, &seed))
    return GIN_EXIT_USAGE;

  arena.games = (int) games;
  arena.seed = seed;
  play_on_all_cores (&arena);
  find_interval (&arena, bounds);
  (call->json ? print_json : print_text) (&arena, bounds);
  return GIN_EXIT_OK;
}

const GinCommand gin_command_arena = {
  "arena", "A B", N_ ("Play two levels against each other, and print who wins how often"), 2, 2, run
};
