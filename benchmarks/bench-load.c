/* bench-load [TABLES [SECONDS]]: starts a server on loopback, and has real clients play real
 * matches on it, one move every two seconds at each table. Meanwhile daily results are sent in
 * without a pause, and a tenth as many tables again play the server's Expert. It times each move
 * from its sending to the other seat's hearing of it. */
#include "bench-percentile.h"
#include "bench-server.h"

#include "bot/gin-bot.h"
#include "net/transport/gin-client.h"
#include "util/gin-clock.h"
#include "util/gin-seeds.h"

#include <stdlib.h>
#include <sys/resource.h>

enum
{
  MOVE_MS = 2000,
  /* Each table first hurries through up to this many moves, so that they are of all ages. */
  OLDEST_TABLE = 300,
  HURRY_MS = 100,
  TABLES_A_THREAD = 25,
  TAIL_TARGET_MS = 50,
  MEMORY_TARGET_MB = 100,
};

typedef struct Table Table;

typedef struct
{
  Table *table;
  GinClient *client;
} Seat;

struct Table
{
  GinInvitation invitation;
  Seat seats[2];
  GSource *timer;
  int hurried_moves;
  bool has_expert;
  gint64 sent_at; /* 0 unless a move is being timed */
  GArray *times;
};

/* What one thread plays. */
typedef struct
{
  int count;
  bool has_expert;
} Group;

static GinAddress address;
static int warm_tables; /* these four are atomic */
static int timing;
static int stopping;
static int troubles;

static void join (Table *table, int index, GinRequestType greeting);

static void
on_followed (gpointer data, const GinTableEvent *table_event, bool news)
{
  const Seat *seat = data;
  Table *table = seat->table;

  if (table_event->type != GIN_TABLE_EVENT_MOVE
      || &table->seats[table_event->event.move.seat] == seat || table->sent_at == 0)
    return;

  const double time = (double) (g_get_monotonic_time () - table->sent_at) / 1000;

  g_array_append_val (table->times, time);
  table->sent_at = 0;
}

static void
on_synced (gpointer data)
{
  const Seat *seat = data;
  const GinClientState *client_state = gin_client_get_client_state (seat->client);

  if (seat->table->seats[1].client == NULL && !seat->table->has_expert)
    join (seat->table, 1, GIN_REQUEST_JOIN);
  else if (client_state->committed && !gin_client_is_ready (seat->client))
    gin_client_get_ready (seat->client);
  else if (client_state->view.table.phase == GIN_PHASE_MATCH_OVER
           && !client_state->wants_rematch[client_state->seat]
           && !gin_client_awaits (seat->client, GIN_REQUEST_REMATCH))
    gin_client_send (seat->client, &(GinRequest){ .type = GIN_REQUEST_REMATCH });
}

static void
on_refused (gpointer data, const GinReply *error)
{
  g_atomic_int_inc (&troubles);
}

static void
on_lost (gpointer data, GinNetError net_error, bool final)
{
  if (final)
    g_error ("A client gave up, with problem %d", net_error);
  g_atomic_int_inc (&troubles);
}

static void
join (Table *table, int index, GinRequestType greeting)
{
  static const GinClientHandlers handlers = {
    .followed = on_followed, .synced = on_synced, .refused = on_refused, .lost = on_lost
  };
  const GinSeed secret = gin_seed_new_secret ();
  const GinSeatBot second = table->has_expert ? (GinSeatBot){ "expert" } : (GinSeatBot){ 0 };
  const GinRequest request = { .type = greeting,
                               .token = gin_seed_new_secret (),
                               .name = { "Player" },
                               .plan = { gin_rules_standard (NULL), .bots[1] = second } };
  Seat *seat = &table->seats[index];

  *seat = (Seat){ table, gin_client_new (&table->invitation, &request, &secret, &handlers, seat) };
}

static bool
move_if_due (Table *table, GinClient *client)
{
  const GinView *view = client != NULL ? &gin_client_get_client_state (client)->view : NULL;

  if (view == NULL || !gin_client_is_synced (client) || view->table.to_move != view->seat
      || gin_client_awaits (client, GIN_REQUEST_MOVE))
    return false;

  const GinRequest request = { .type = GIN_REQUEST_MOVE,
                               .move = gin_bot_choose (GIN_LEVEL_MEDIUM, view, 0) };

  table->sent_at = g_atomic_int_get (&timing) && !table->has_expert ? g_get_monotonic_time () : 0;
  gin_client_send (client, &request);
  return true;
}

static gboolean
on_tick (gpointer data)
{
  Table *table = data;
  const bool moved =
      move_if_due (table, table->seats[0].client) || move_if_due (table, table->seats[1].client);
  guint pause = table->hurried_moves > 0 ? HURRY_MS : MOVE_MS;

  if (moved && table->hurried_moves > 0 && --table->hurried_moves == 0)
    {
      g_atomic_int_inc (&warm_tables);
      pause = (guint) g_random_int_range (0, MOVE_MS);
    }
  gin_timer_stop (&table->timer);
  table->timer = gin_timer_start (pause, on_tick, table);
  return G_SOURCE_REMOVE;
}

/* Returns the times of its tables' moves. */
static gpointer
run_tables (gpointer data)
{
  g_autofree Group *group = data;
  g_autoptr (GMainContext) context = g_main_context_new ();
  GArray *times = g_array_new (FALSE, FALSE, sizeof (double));
  Table tables[TABLES_A_THREAD];

  g_main_context_push_thread_default (context);
  for (int i = 0; i < group->count; i++)
    {
      tables[i] = (Table){ { address, gin_code_new () },
                           .timer = gin_timer_start ((guint) g_random_int_range (0, MOVE_MS),
                                                     on_tick, &tables[i]),
                           .hurried_moves = g_random_int_range (1, OLDEST_TABLE),
                           .times = times,
                           .has_expert = group->has_expert };
      join (&tables[i], 0, GIN_REQUEST_OPEN);
    }
  while (!g_atomic_int_get (&stopping))
    g_main_context_iteration (context, TRUE);
  for (int i = 0; i < group->count; i++)
    {
      gin_timer_stop (&tables[i].timer);
      gin_client_free (tables[i].seats[0].client);
      g_clear_pointer (&tables[i].seats[1].client, gin_client_free);
    }
  g_main_context_pop_thread_default (context);
  return times;
}

static void
start_tables (GPtrArray *threads, int count, bool has_expert)
{
  for (int left = count; left > 0; left -= TABLES_A_THREAD)
    {
      const Group group = { MIN (left, TABLES_A_THREAD), has_expert };

      g_ptr_array_add (threads,
                       g_thread_new ("tables", run_tables, g_memdup2 (&group, sizeof group)));
    }
}

static int
submit_results (int seconds)
{
  const gint64 end = g_get_monotonic_time () + seconds * G_TIME_SPAN_SECOND;
  int count = 0;

  for (; g_get_monotonic_time () < end; count++)
    {
      json_object_unref (bench_server_ask (&address, bench_new_submission ()));
      g_usleep (10 * G_TIME_SPAN_MILLISECOND);
    }
  return count;
}

static void
wait_until_warm (int tables)
{
  const gint64 deadline = g_get_monotonic_time () + 5 * G_TIME_SPAN_MINUTE;

  while (g_atomic_int_get (&warm_tables) < tables)
    {
      if (g_get_monotonic_time () > deadline)
        g_error ("The tables did not all get going");
      g_usleep (G_TIME_SPAN_SECOND);
    }
}

int
main (int argc, char **argv)
{
  guint64 tables = 1000;
  guint64 seconds = 60;
  struct rlimit files;

  if ((argc > 1 && !g_ascii_string_to_unsigned (argv[1], 10, 1, 10000, &tables, NULL))
      || (argc > 2 && !g_ascii_string_to_unsigned (argv[2], 10, 5, 3600, &seconds, NULL)))
    g_error ("Usage: bench-load [TABLES [SECONDS]]");
  getrlimit (RLIMIT_NOFILE, &files);
  setrlimit (RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });

  g_autoptr (GPtrArray) threads = g_ptr_array_new ();
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  BenchServer server = bench_server_start ();

  address = server.address;
  start_tables (threads, (int) tables, false);
  start_tables (threads, (int) tables / 10, true);
  wait_until_warm ((int) (tables + tables / 10));

  const double busy_before = bench_server_get_processor_seconds (&server);

  g_atomic_int_set (&timing, TRUE);

  const int results = submit_results ((int) seconds);
  const double busy = bench_server_get_processor_seconds (&server) - busy_before;
  const double memory = bench_server_get_peak_mb (&server);

  g_atomic_int_set (&stopping, TRUE);
  for (guint i = 0; i < threads->len; i++)
    {
      g_autoptr (GArray) part = g_thread_join (threads->pdata[i]);

      g_array_append_vals (times, part->data, part->len);
    }
  bench_server_stop (&server);

  const double tail = bench_percentile (times, 99);

  g_print ("%d tables, %u moves and %d daily results in %d s, with %d cuts or refusals\n"
           "a move: median %.1f ms, 99th percentile %.1f ms, worst %.1f ms\n"
           "the server: %.0f%% of a core, %.1f MB at the peak\n",
           (int) tables, times->len, results, (int) seconds, troubles, bench_percentile (times, 50),
           tail, bench_percentile (times, 100), 100 * busy / (double) seconds, memory);
  return tail >= TAIL_TARGET_MS || memory >= MEMORY_TARGET_MB || troubles > 0;
}
