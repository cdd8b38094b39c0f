#include "gin-config.h"

#include "net/gin-invitation.h"
#include "server/gin-server.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>

enum
{
  EXIT_FAULT = 1,
  EXIT_USAGE = 2,
  HALLS = 8
};

static char *listen_text;
static char *data_folder;
static char *certificate_file;
static char *key_file;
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
parse_listen (GinAddress *address)
{
  g_autoptr (GSocketConnectable) parsed = g_network_address_parse (
      listen_text != NULL ? listen_text : "127.0.0.1", GIN_DEFAULT_PORT, NULL);
  const char *host =
      parsed != NULL ? g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed)) : "";

  g_strlcpy (address->host, g_str_equal (host, "localhost") ? "127.0.0.1" : host,
             sizeof address->host);
  address->port = parsed != NULL ? g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) : 0;
  return g_hostname_is_ip_address (address->host);
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static int
serve (GinAddress *address)
{
  g_autofree char *folder =
      data_folder != NULL ? g_strdup (data_folder)
                          : g_build_filename (g_get_user_data_dir (), "gin-rummy-server", NULL);
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (GError) error = NULL;
  g_autoptr (GTlsCertificate) certificate =
      certificate_file != NULL
          ? g_tls_certificate_new_from_files (certificate_file, key_file, &error)
          : NULL;
  const GinServerConfig config = { address->host, address->port, folder,
                                   "tables.db",   certificate,   HALLS };
  g_autoptr (GinServer) server = error == NULL ? gin_server_start (&config, &error) : NULL;

  if (server == NULL)
    return fail (EXIT_FAULT, error->message);
  g_unix_signal_add (SIGINT, quit, loop);
  g_unix_signal_add (SIGTERM, quit, loop);
  address->port = gin_server_get_port (server);

  g_autofree char *authority = gin_address_authority (address);

  /* Not translated: scripts read the address from this line. */
  g_print ("Listening on %s://%s\n", certificate != NULL ? "wss" : "ws", authority);
  g_main_loop_run (loop);
  return 0;
}

int
main (int argc, char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  GinAddress address = { 0 };

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, GIN_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_option_context_set_summary (context, _ ("Serve tables of Gin Rummy."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (EXIT_USAGE, error->message);
  if (argc > 1)
    return fail (EXIT_USAGE, _ ("Only options are expected. Try --help."));
  if ((certificate_file == NULL) != (key_file == NULL))
    return fail (EXIT_USAGE, _ ("--certificate and --key go together."));
  if (!parse_listen (&address))
    return fail (EXIT_USAGE,
                 _ ("--listen takes an IP address and a port, as in 0.0.0.0:4617 or [::]:4617."));
  if (!show_version)
    return serve (&address);
  g_print ("gin-rummy-server %s\n", GIN_VERSION);
  return 0;
}
