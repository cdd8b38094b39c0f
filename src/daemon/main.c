#include "gin-config.h"

#include "net/protocol/gin-invitation.h"
#include "server/gin-json-log.h"
#include "server/gin-metrics.h"
#include "server/http/gin-certificate.h"
#include "util/gin-ip-scope.h"
#include "util/gin-language.h"
#include "web/gin-web-site.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>

#define TABLES_FILE "tables.db"

enum
{
  EXIT_FAULT = 1,
  EXIT_USAGE = 2,
  CONNECTIONS_A_SHARD = 128,
  MAX_SHARDS = 64,
  /* For the databases, the threads, and callers who are being refused. */
  SPARE_DESCRIPTORS = 128,
};

typedef struct
{
  GinAddress address;
  GinAddress metrics;
  GinLimits limits;
  GPtrArray *proxies;
} Settings;

static char *listen_text;
static char *data_folder;
static char *certificate_file;
static char *key_file;
static char **limit_texts;
static char **proxy_texts;
static char *metrics_text;
static char *backup_folder;
static gboolean plain_text;
static gboolean no_browsers;
static gboolean show_version;

static const GOptionEntry entries[] = {
  { "listen", 0, 0, G_OPTION_ARG_STRING, &listen_text,
    N_ ("The IP address and port to listen on (default: 127.0.0.1:4617)"), "ADDRESS:PORT" },
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &data_folder,
    N_ ("The folder to keep tables in (default: in your data folder)"), "DIR" },
  { "certificate", 0, 0, G_OPTION_ARG_FILENAME, &certificate_file,
    N_ ("A PEM certificate chain, to speak wss://"), "FILE" },
  { "key", 0, 0, G_OPTION_ARG_FILENAME, &key_file, N_ ("The certificate’s PEM private key"),
    "FILE" },
  { "plain-text", 0, 0, G_OPTION_ARG_NONE, &plain_text,
    N_ ("Speak ws:// even off loopback, with no encryption"), NULL },
  { "no-browsers", 0, 0, G_OPTION_ARG_NONE, &no_browsers,
    N_ ("Do not serve the page from which a browser joins a table"), NULL },
  { "trust-proxy", 0, 0, G_OPTION_ARG_STRING_ARRAY, &proxy_texts,
    N_ ("Believe X-Forwarded-For from this IP address or network"), "ADDRESS[/BITS]" },
  { "limit", 0, 0, G_OPTION_ARG_STRING_ARRAY, &limit_texts, N_ ("Change a limit, as in tables=500"),
    "NAME=NUMBER" },
  { "metrics", 0, 0, G_OPTION_ARG_STRING, &metrics_text,
    N_ ("Serve Prometheus metrics on this private address"), "ADDRESS:PORT" },
  { "backup", 0, 0, G_OPTION_ARG_FILENAME, &backup_folder,
    N_ ("Copy the data into this folder, even while a server uses it, and exit"), "DIR" },
  { "version", 0, 0, G_OPTION_ARG_NONE, &show_version, N_ ("Show the version"), NULL },
  G_OPTION_ENTRY_NULL,
};

static int
fail (int status, const char *message)
{
  (void) fprintf (stderr, "gin-rummy-server: %s\n", message);
  return status;
}

static bool
parse_address (const char *option, const char *text, guint16 port, GinAddress *address,
               GError **error)
{
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (text, port, NULL);
  const char *host =
      parsed != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) : "";

  g_strlcpy (address->host, g_str_equal (host, "localhost") ? "127.0.0.1" : host,
             sizeof address->host);
  address->port = parsed != NULL ? g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) : 0;
  if (g_hostname_is_ip_address (address->host))
    return true;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("%s takes an IP address and a port, as in 127.0.0.1:4617 or [::]:4617."), option);
  return false;
}

static bool
parse_proxy (const char *text, GPtrArray *proxies, GError **error)
{
  GInetAddressMask *mask = g_inet_address_mask_new_from_string (text, NULL);

  if (mask != NULL)
    g_ptr_array_add (proxies, mask);
  else
    g_set_error_literal (
        error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
        _ ("--trust-proxy takes an IP address or a network, as in 127.0.0.1 or 10.0.0.0/24."));
  return mask != NULL;
}

static bool
parse_settings (Settings *settings, GError **error)
{
  for (char **text = limit_texts; text != NULL && *text != NULL; text++)
    if (!gin_limits_change (&settings->limits, *text, error))
      return false;
  for (char **text = proxy_texts; text != NULL && *text != NULL; text++)
    if (!parse_proxy (*text, settings->proxies, error))
      return false;
  return parse_address ("--listen", listen_text != NULL ? listen_text : "127.0.0.1",
                        GIN_DEFAULT_PORT, &settings->address, error)
         && (metrics_text == NULL
             || parse_address ("--metrics", metrics_text, 0, &settings->metrics, error));
}

/* Takes all the descriptors that it may, and keeps the connections below that. */
static void
fit_to_descriptors (GinLimits *limits)
{
  int *connections = &limits->of[GIN_LIMIT_CONNECTIONS];
  int *seats = &limits->of[GIN_LIMIT_BROWSER_SEATS];
  struct rlimit files;

  if (getrlimit (RLIMIT_NOFILE, &files) != 0)
    return;
  if (setrlimit (RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max }) == 0)
    files.rlim_cur = files.rlim_max;

  const int available = (int) MIN (files.rlim_cur, G_MAXINT) - SPARE_DESCRIPTORS;

  /* A browser's seat has both ends of a connection to its table besides. */
  *seats = no_browsers ? 0 : CLAMP (available / 8, 1, *seats);
  *connections = CLAMP (available - 2 * *seats, 1, *connections);
}

/* Behind a proxy, it is the proxy that ends TLS. */
static bool
needs_own_certificate (const Settings *settings)
{
  return certificate_file == NULL && !plain_text && settings->proxies->len == 0
         && gin_ip_scope (settings->address.host) != GIN_IP_LOOPBACK;
}

static void
announce_pin (GinServer *server)
{
  const GinAddress address = gin_server_get_address (server);
  g_autofree char *text = gin_address_format (&address);

  g_print ("Players connect to wss://%s\n", text);
}

/* Not translated: scripts read the addresses from these lines. */
static void
announce (GinServer *server, GinAddress address, const GinAddress *metrics, bool pinned)
{
  address.port = gin_server_get_port (server);

  g_autofree char *authority = gin_address_authority (&address);
  g_autofree char *metrics_authority = gin_address_authority (metrics);

  g_print ("Listening on %s://%s\n", pinned || certificate_file != NULL ? "wss" : "ws", authority);
  if (metrics_text != NULL)
    g_print ("Metrics at http://%s/metrics\n", metrics_authority);
  if (pinned)
    announce_pin (server);
  g_log_structured (
      G_LOG_DOMAIN, G_LOG_LEVEL_INFO, "GIN_EVENT", "started", "GIN_VERSION", GIN_VERSION, "MESSAGE",
      "Ready for %d connections",
      gin_rate_limiter_get_limit (gin_server_get_rate_limiter (server), GIN_LIMIT_CONNECTIONS));
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static int
serve (Settings *settings, const char *folder)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  const bool pinned = needs_own_certificate (settings);
  g_autoptr (GTlsCertificate) certificate = NULL;

  if (pinned)
    certificate = gin_certificate_load (folder, GIN_SERVER_CERTIFICATE_FILE, &error);
  else if (certificate_file != NULL)
    certificate = g_tls_certificate_new_from_files (certificate_file, key_file, &error);

  gin_json_log_start ();
  fit_to_descriptors (&settings->limits);
  g_unix_signal_add (SIGINT, quit, loop);
  g_unix_signal_add (SIGTERM, quit, loop);

  const int shards =
      MIN (1 + settings->limits.of[GIN_LIMIT_CONNECTIONS] / CONNECTIONS_A_SHARD, MAX_SHARDS);
  const GinServerConfig config = { settings->address.host,
                                   settings->address.port,
                                   folder,
                                   TABLES_FILE,
                                   certificate,
                                   shards,
                                   &settings->limits,
                                   settings->proxies,
                                   no_browsers ? NULL : gin_web_site_new,
                                   pinned };
  g_autoptr (GinServer) server = error == NULL ? gin_server_start (&config, &error) : NULL;
  G_GNUC_UNUSED g_autoptr (GinMetrics) metrics =
      server != NULL && metrics_text != NULL
          ? gin_metrics_start (server, &settings->metrics, &error)
          : NULL;

  if (error != NULL)
    return fail (EXIT_FAULT, error->message);
  announce (server, settings->address, &settings->metrics, pinned);
  g_main_loop_run (loop);
  g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_INFO, "GIN_EVENT", "stopping", "MESSAGE",
                    "Stopping on a signal");
  return 0;
}

static int
run (Settings *settings)
{
  g_autofree char *folder =
      data_folder != NULL
          ? g_strdup (data_folder)
          : g_build_filename (g_get_user_data_dir (), "gin-rummy-server" GIN_FOLDER_SUFFIX, NULL);
  g_autoptr (GError) error = NULL;

  /* A write past a quota then fails like one to a full disk, and does not end the process. */
  (void) signal (SIGXFSZ, SIG_IGN);
  if (backup_folder == NULL)
    return serve (settings, folder);
  return gin_server_back_up (folder, TABLES_FILE, backup_folder, &error)
             ? 0
             : fail (EXIT_FAULT, error->message);
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) proxies = g_ptr_array_new_with_free_func (g_object_unref);
  Settings settings = { .limits = gin_limits_standard (), .proxies = proxies };

  gin_language_init ();
  g_option_context_set_summary (context, _ ("Serve tables of Gin Rummy."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (EXIT_USAGE, error->message);
  if (argc > 1)
    return fail (EXIT_USAGE, _ ("Only options are expected. Try --help."));
  if ((certificate_file == NULL) != (key_file == NULL))
    return fail (EXIT_USAGE, _ ("--certificate and --key go together."));
  if (certificate_file != NULL && plain_text)
    return fail (EXIT_USAGE, _ ("--plain-text cannot go with a certificate."));
  if (!parse_settings (&settings, &error))
    return fail (EXIT_USAGE, error->message);
  if (!show_version)
    return run (&settings);
  g_print ("gin-rummy-server %s\n", GIN_VERSION);
  return 0;
}
