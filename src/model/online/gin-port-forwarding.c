#include "model/online/gin-port-forwarding.h"
#include "gin-config.h"

#include "util/gin-clock.h"
#include "util/gin-exe-path.h"

#define GATEWAY "gin-rummy-gateway"

enum
{
  FIRST_ANSWER_MS = 8000,
  PROBE_MS = 7000,
  RENEWAL_MS = 15 * 1000,
  REMOVAL_MS = 2000
};

struct GinPortForwarding
{
  guint16 inner_port;
  guint16 outer_port;
  char *label;
  GinPortForwardingFunc reported;
  gpointer data;
  GSubprocess *gateway;
  GDataInputStream *reports;
  GCancellable *reading;
  GinReach last_reach;
  bool ever_forwarded;
  GSource *timer; /* the wait for the first answer, or for the next renewal */
};

static int removals;

static gboolean ask (gpointer data);

static void
on_removed (GObject *gateway, GAsyncResult *result, gpointer data)
{
  removals--;
}

static void
dismiss_gateway (GinPortForwarding *forwarding)
{
  if (forwarding->gateway == NULL)
    return;
  g_output_stream_close (g_subprocess_get_stdin_pipe (forwarding->gateway), NULL, NULL);
  removals++;
  g_subprocess_wait_async (forwarding->gateway, NULL, on_removed, NULL);
  g_clear_object (&forwarding->gateway);
  g_clear_object (&forwarding->reports);
}

static GinRouterReport
read_report (const char *line)
{
  g_auto (GStrv) words = g_strsplit (line != NULL ? line : "", " ", 4);
  GinRouterReport report = { GIN_REACH_NONSENSE };
  guint64 port = 0;

  if (g_strv_length (words) < 3
      || !g_ascii_string_to_unsigned (words[1], 10, 0, G_MAXUINT16, &port, NULL))
    return report;
  for (GinReach reach = 0; reach < GIN_REACH_ASKING; reach++)
    if (g_str_equal (words[0], gin_reach_name (reach)))
      report.reach = reach;
  report.outer_port = (guint16) port;
  g_strlcpy (report.outer_ip, words[2], sizeof report.outer_ip);
  g_strlcpy (report.ipv6, words[3] != NULL ? words[3] : "", sizeof report.ipv6);
  return report;
}

/* The lease outlasts one lost renewal, which is not worth an alarm in the middle of a match. */
static bool
may_be_lost_renewal (GinReach before, GinReach now)
{
  if (before == GIN_REACH_OPEN)
    return now == GIN_REACH_SILENT || now == GIN_REACH_IPV6;
  return before == GIN_REACH_IPV6 && now != GIN_REACH_OPEN && now != GIN_REACH_IPV6;
}

/* There is no @line if the gateway has ended, as it does when a router's answer will not. */
static void
take_answer (GinPortForwarding *forwarding, const char *line)
{
  const GinRouterReport report = read_report (line);

  if (line == NULL)
    dismiss_gateway (forwarding);
  if (report.outer_port != 0)
    forwarding->outer_port = report.outer_port;
  forwarding->ever_forwarded |= report.reach == GIN_REACH_OPEN;
  gin_timer_stop (&forwarding->timer);
  forwarding->timer = gin_timer_start (RENEWAL_MS, ask, forwarding);
  if (!may_be_lost_renewal (forwarding->last_reach, report.reach))
    forwarding->reported (forwarding->data, &report);
  forwarding->last_reach = report.reach;
}

static void
on_line (GObject *reports, GAsyncResult *result, gpointer forwarding)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *line =
      g_data_input_stream_read_line_finish (G_DATA_INPUT_STREAM (reports), result, NULL, &error);

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    take_answer (forwarding, line);
}

/* In the build tree as a program or a test sees it, then in an installation. */
static char *
find_gateway (void)
{
  static const char *const places[] = { "gateway/" GATEWAY, "../src/gateway/" GATEWAY,
                                        "../libexec/" GATEWAY };

  for (size_t i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = gin_exe_path (places[i]);

      if (g_file_test (path, G_FILE_TEST_IS_EXECUTABLE))
        return g_steal_pointer (&path);
    }
  return g_strdup (GIN_LIBEXEC_DIR "/" GATEWAY);
}

static bool
start_gateway (GinPortForwarding *forwarding, GError **error)
{
  g_autofree char *program = find_gateway ();
  g_autofree char *inner = g_strdup_printf ("%u", forwarding->inner_port);
  g_autofree char *outer = g_strdup_printf ("%u", forwarding->outer_port);

  /* miniupnpc complains on standard error of what it also reports. */
  forwarding->gateway =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                            | G_SUBPROCESS_FLAGS_STDERR_SILENCE,
                        error, program, "forward", inner, outer, forwarding->label, NULL);
  if (forwarding->gateway != NULL)
    forwarding->reports =
        g_data_input_stream_new (g_subprocess_get_stdout_pipe (forwarding->gateway));
  return forwarding->gateway != NULL;
}

static void
await_answer (GinPortForwarding *forwarding)
{
  g_data_input_stream_read_line_async (forwarding->reports, G_PRIORITY_DEFAULT, forwarding->reading,
                                       on_line, forwarding);
}

static gboolean
ask (gpointer data)
{
  GinPortForwarding *forwarding = data;

  if (forwarding->gateway != NULL)
    g_output_stream_write (g_subprocess_get_stdin_pipe (forwarding->gateway), "\n", 1, NULL, NULL);
  else if (!start_gateway (forwarding, NULL))
    return G_SOURCE_CONTINUE;
  await_answer (forwarding);
  return G_SOURCE_REMOVE;
}

static gboolean
on_no_answer (gpointer data)
{
  const GinPortForwarding *forwarding = data;

  forwarding->reported (forwarding->data, &(GinRouterReport){ GIN_REACH_SILENT });
  return G_SOURCE_REMOVE;
}

GinPortForwarding *
gin_port_forwarding_start (guint16 inner_port, guint16 outer_port, const char *label,
                           GinPortForwardingFunc reported, gpointer data, GError **error)
{
  GinPortForwarding *forwarding = g_new (GinPortForwarding, 1);

  *forwarding =
      (GinPortForwarding){ inner_port,
                           outer_port,
                           g_strdup (label),
                           reported,
                           data,
                           .reading = g_cancellable_new (),
                           .last_reach = GIN_REACH_ASKING,
                           .timer = gin_timer_start (FIRST_ANSWER_MS, on_no_answer, forwarding) };
  if (start_gateway (forwarding, error))
    await_answer (forwarding);
  else
    g_clear_pointer (&forwarding, gin_port_forwarding_stop);
  return forwarding;
}

/* A gateway that has crashed may have left a permanent lease, which a new one takes over. */
static void
replace_crashed_gateway (GinPortForwarding *forwarding)
{
  if (forwarding->gateway != NULL && g_subprocess_get_identifier (forwarding->gateway) != NULL)
    return;
  dismiss_gateway (forwarding);
  start_gateway (forwarding, NULL);
}

void
gin_port_forwarding_stop (GinPortForwarding *forwarding)
{
  g_cancellable_cancel (forwarding->reading);
  g_object_unref (forwarding->reading);
  gin_timer_stop (&forwarding->timer);
  if (forwarding->ever_forwarded)
    replace_crashed_gateway (forwarding);
  dismiss_gateway (forwarding);
  g_free (forwarding->label);
  g_free (forwarding);
}

void
gin_port_forwarding_wait_for_removal (void)
{
  bool late = false;
  GSource *timer = gin_deadline_start (REMOVAL_MS, &late);

  while (removals > 0 && !late)
    g_main_context_iteration (NULL, TRUE);
  gin_timer_stop (&timer);
}

static gboolean
on_probe_late (gpointer gateway)
{
  g_subprocess_force_exit (gateway);
  return G_SOURCE_REMOVE;
}

static void
on_probed (GObject *gateway, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  GSource *timer = g_task_get_task_data (task);
  const bool reachable = g_subprocess_wait_check_finish (G_SUBPROCESS (gateway), result, NULL);

  gin_timer_stop (&timer);
  /* It still runs if the wait was cancelled. */
  g_subprocess_force_exit (G_SUBPROCESS (gateway));
  g_task_return_boolean (task, reachable);
}

void
gin_port_forwarding_probe_async (GCancellable *cancellable, GAsyncReadyCallback callback,
                                 gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);
  g_autofree char *program = find_gateway ();
  g_autoptr (GSubprocess) gateway =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE | G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL,
                        program, "probe", NULL);

  g_task_set_source_tag (task, gin_port_forwarding_probe_async);
  if (gateway == NULL)
    {
      g_task_return_boolean (task, FALSE);
      return;
    }
  g_task_set_task_data (task, gin_timer_start (PROBE_MS, on_probe_late, gateway), NULL);
  g_subprocess_wait_check_async (gateway, cancellable, on_probed, g_steal_pointer (&task));
}

bool
gin_port_forwarding_probe_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), false);

  return g_task_propagate_boolean (G_TASK (result), error);
}
