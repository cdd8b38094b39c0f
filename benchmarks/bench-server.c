#include "bench-server.h"

#include "bot/gin-bot.h"
#include "net/protocol/gin-leaderboard-protocol.h"
#include "net/transport/gin-service-call.h"
#include "util/gin-seeds.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/prctl.h>
#include <unistd.h>

static void
end_with_parent (gpointer data)
{
  prctl (PR_SET_PDEATHSIG, SIGTERM);
}

BenchServer
bench_server_start (void)
{
  /* Not the system's temporary folder, which may be in memory. */
  BenchServer server = { .folder = g_mkdtemp (g_strdup ("bench-data-XXXXXX")) };
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE);

  g_subprocess_launcher_set_child_setup (launcher, end_with_parent, NULL, NULL);
  server.process = g_subprocess_launcher_spawn (
      launcher, NULL, g_getenv ("GIN_RUMMY_SERVER"), "--listen=127.0.0.1:0", "--data",
      server.folder, "--limit=address-connections=100000", "--limit=connects=100000",
      "--limit=new-tables=100000", NULL);
  if (server.process == NULL)
    g_error ("GIN_RUMMY_SERVER does not name a program");

  g_autoptr (GDataInputStream) out =
      g_data_input_stream_new (g_subprocess_get_stdout_pipe (server.process));
  g_autofree char *line = g_data_input_stream_read_line (out, NULL, NULL, NULL);

  if (line == NULL
      || gin_address_parse (strrchr (line, ' ') + 1, &server.address) != GIN_NET_ERROR_NONE)
    g_error ("The server did not start");
  return server;
}

void
bench_server_stop (BenchServer *server)
{
  g_subprocess_send_signal (server->process, SIGTERM);
  if (!g_subprocess_wait_check (server->process, NULL, NULL))
    g_error ("The server did not stop cleanly");

  g_autoptr (GDir) folder = g_dir_open (server->folder, 0, NULL);

  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    {
      g_autofree char *path = g_build_filename (server->folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (server->folder);
  g_free (server->folder);
  g_object_unref (server->process);
}

static char *
read_proc (const BenchServer *server, const char *name)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (server->process), name, NULL);
  char *text = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_error ("The server has gone");
  return text;
}

double
bench_server_get_processor_seconds (const BenchServer *server)
{
  g_autofree char *text = read_proc (server, "stat");
  g_auto (GStrv) fields = g_strsplit (strrchr (text, ')'), " ", -1);

  return (g_ascii_strtod (fields[12], NULL) + g_ascii_strtod (fields[13], NULL))
         / (double) sysconf (_SC_CLK_TCK);
}

double
bench_server_get_peak_mb (const BenchServer *server)
{
  g_autofree char *text = read_proc (server, "status");

  return g_ascii_strtod (strstr (text, "VmHWM:") + strlen ("VmHWM:"), NULL) / 1024;
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer answer)
{
  g_autoptr (GError) error = NULL;

  *(JsonObject **) answer = gin_service_call_finish (result, &error);
  if (error != NULL)
    g_error ("%s", error->message);
}

JsonObject *
bench_server_ask (const GinAddress *address, JsonObject *request)
{
  JsonObject *answer = NULL;

  gin_service_call_async (address, GIN_RANKING_PATH, request, NULL, on_answered, &answer);
  while (answer == NULL)
    g_main_context_iteration (NULL, TRUE);
  return answer;
}

JsonObject *
bench_new_submission (void)
{
  g_autoptr (GinRecord) record = gin_day_deal (BENCH_DAY);

  while (record->match.table.to_move != GIN_NO_SEAT)
    {
      GinView view;

      gin_record_view (record, record->match.table.to_move, &view);
      gin_record_add (record, &(GinStep){ GIN_STEP_MOVE, .move = gin_bot_choose_daily (&view) });
    }

  JsonObject *request = gin_ranking_submission (BENCH_DAY, GIN_DAILY_BOT_VERSION, record);
  const GinSeed token = gin_seed_new_secret ();

  gin_json_set_seed (request, "token", &token);
  json_object_set_string_member (request, "name", "Player");
  return request;
}
