#include "server/http/gin-http-server.h"

#include "server/limits/gin-client-address.h"
#include "util/gin-clock.h"

#include <gio/gnetworking.h>
#include <libsoup/soup.h>

#define TABLES "/v1/tables/"
#define HTTP_SERVER_KEY "gin-http-server"
#define STORED_ONLY_HEADER "Gin-Rummy-Stored-Only"

enum
{
  RETRY_MS = 200,
  /* So many callers at once get a moment in which to be told why they are refused. */
  MAX_UNWELCOME = 32,
  UNWELCOME_MS = 2000,
  /* The system would otherwise hold megabytes for each peer that does not read. */
  SEND_BUFFER_BYTES = 64 * 1024,
  /* What every TLS connection begins with. */
  TLS_HANDSHAKE_RECORD = 0x16,
};

struct GinHttpServer
{
  GinHttpServerConfig config;
  SoupServer *http;
  GSource *watch;
  GHashTable *callers; /* the peer's address -> Caller */
  GHashTable *runners; /* path -> GinServiceRunner */
  GCancellable *cancellable;
  int handshakes;
  int unwelcome;
};

/* A connection, from its arrival until it is admitted or its time is up. */
typedef struct
{
  GinHttpServer *http_server;
  GSocket *socket;
  GSocketAddress *address;
  GinLimitedStream *limited;
  GSource *deadline;
  GSource *first_byte;
  bool lacks_tls;
  guint refusal; /* the HTTP status that it will get for arriving at all; or 0 */
} Caller;

static void watch_socket (GinHttpServer *http_server);

static void
free_caller (gpointer data)
{
  Caller *caller = data;

  caller->http_server->unwelcome -= caller->refusal != 0;
  gin_timer_stop (&caller->deadline);
  gin_timer_stop (&caller->first_byte);
  g_clear_object (&caller->limited);
  g_object_unref (caller->socket);
  g_object_unref (caller->address);
  g_free (caller);
}

static gboolean
turn_away (gpointer data)
{
  Caller *caller = data;

  g_socket_shutdown (caller->socket, TRUE, TRUE, NULL);
  g_hash_table_remove (caller->http_server->callers, caller->address);
  return G_SOURCE_REMOVE;
}

static gboolean
on_too_slow (gpointer data)
{
  Caller *caller = data;

  if (caller->refusal == 0 && !g_socket_is_closed (caller->socket))
    gin_rate_limiter_note_refusal (caller->http_server->config.limiter, caller->socket,
                                   gin_limit_name (GIN_LIMIT_HANDSHAKE_SECONDS));
  return turn_away (caller);
}

static Caller *
find_caller (GinHttpServer *server, SoupServerMessage *message)
{
  return g_hash_table_lookup (server->callers, soup_server_message_get_remote_address (message));
}

static bool
read_code (SoupServerMessage *message, GinCode *code)
{
  if (gin_site_request_is_for_socket (message))
    return gin_site_request_read_code (message, code) != GIN_NET_ERROR_SHORT_CODE;

  const char *path = g_uri_get_path (soup_server_message_get_uri (message));
  g_autofree char *text =
      g_str_has_prefix (path, TABLES) ? g_uri_unescape_string (path + strlen (TABLES), NULL) : NULL;

  /* The check character is for people; a mistyped code is just a table that does not exist. */
  return text != NULL && gin_code_parse (text, code) != GIN_NET_ERROR_SHORT_CODE;
}

static bool
asks_for_another_table (const GinHttpServer *server, SoupServerMessage *message)
{
  const char *only = server->config.only_table.text;
  GinCode code;

  return *only != '\0' && read_code (message, &code) && !g_str_equal (code.text, only);
}

static GinServiceRunner *
find_runner (GinHttpServer *server, SoupServerMessage *message)
{
  return g_hash_table_lookup (server->runners,
                              g_uri_get_path (soup_server_message_get_uri (message)));
}

/* A proxy is trusted to have ended TLS. */
static bool
is_encrypted (const Caller *caller)
{
  const GinHttpServerConfig *config = &caller->http_server->config;
  g_autoptr (GInetAddress) peer = gin_client_address_of_peer (caller->address);

  return config->certificate != NULL || gin_client_address_is_proxy (config->proxies, peer);
}

static void
admit_page (Caller *caller, SoupServerMessage *message)
{
  const GinSiteRoute *route = &caller->http_server->config.site_route;
  GinSiteVisit visit = gin_site_request_get_visit (route, message, is_encrypted (caller));

  if (asks_for_another_table (caller->http_server, message))
    visit.refusal = GIN_NET_ERROR_NO_SUCH_TABLE;
  visit.stream = soup_server_message_steal_connection (message);
  visit.limited = g_steal_pointer (&caller->limited);
  route->site->admit (route->site, &visit);
}

static void
on_upgraded (SoupServerMessage *message, GinHttpServer *server)
{
  Caller *caller = find_caller (server, message);
  GinServiceRunner *runner = find_runner (server, message);
  GinCode code;

  if (caller == NULL || soup_server_message_get_status (message) != SOUP_STATUS_SWITCHING_PROTOCOLS)
    return;
  if (gin_site_request_is_for_socket (message))
    admit_page (caller, message);
  else if (runner != NULL)
    gin_service_runner_admit (runner, soup_server_message_steal_connection (message),
                              g_steal_pointer (&caller->limited));
  else if (read_code (message, &code))
    server->config.admit (server->config.data, &code,
                          soup_server_message_steal_connection (message),
                          g_steal_pointer (&caller->limited));
  g_hash_table_remove (server->callers, caller->address);
}

static void
on_answered (SoupServerMessage *message, GinHttpServer *server)
{
  Caller *caller = find_caller (server, message);

  if (caller != NULL)
    turn_away (caller);
}

static void
close_after_answer (GinHttpServer *server, SoupServerMessage *message)
{
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");
  g_signal_connect (message, "wrote-body", G_CALLBACK (on_answered), server);
}

static void
answer (GinHttpServer *server, SoupServerMessage *message, guint status, const char *text)
{
  SoupMessageHeaders *headers = soup_server_message_get_response_headers (message);

  soup_server_message_set_status (message, status,
                                  status == GIN_STATUS_TOO_MANY_REQUESTS  ? "Too Many Requests"
                                  : status == GIN_STATUS_UPGRADE_REQUIRED ? "Upgrade Required"
                                                                          : NULL);
  if (status >= GIN_STATUS_TOO_MANY_REQUESTS)
    soup_message_headers_replace (headers, "Retry-After", "10");
  soup_server_message_set_response (message, "text/plain", SOUP_MEMORY_STATIC, text, strlen (text));
  close_after_answer (server, message);
}

/* No route takes a body. libsoup would read one to its end before it answered, so this answers. */
static void
on_headers (SoupServer *http, SoupServerMessage *message, const char *path, GHashTable *query,
            gpointer data)
{
  static const char refusal[] =
      "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";
  GinHttpServer *server = data;
  Caller *caller = find_caller (server, message);
  SoupMessageHeaders *headers = soup_server_message_get_request_headers (message);

  if (caller == NULL
      || (soup_message_headers_get_encoding (headers) != SOUP_ENCODING_CHUNKED
          && soup_message_headers_get_content_length (headers) == 0))
    return;
  g_pollable_stream_write (g_io_stream_get_output_stream (G_IO_STREAM (caller->limited)), refusal,
                           strlen (refusal), FALSE, NULL, NULL);
  gin_rate_limiter_note_refusal (server->config.limiter, caller->socket, "request-body");
  soup_server_message_set_status (message, SOUP_STATUS_REQUEST_ENTITY_TOO_LARGE, NULL);
  turn_away (caller);
}

/* Behind a proxy, only the request says whose connection it is. */
static GInetAddress *
find_client (const Caller *caller, SoupServerMessage *message)
{
  g_autoptr (GInetAddress) peer = gin_client_address_of_peer (caller->address);

  return gin_client_address_find (
      caller->http_server->config.proxies, peer,
      soup_message_headers_get_list (soup_server_message_get_request_headers (message),
                                     "X-Forwarded-For"));
}

static guint
find_refusal (const Caller *caller, SoupServerMessage *message)
{
  g_autoptr (GInetAddress) client = find_client (caller, message);

  if (caller->refusal != 0
      || gin_rate_limiter_identify (caller->http_server->config.limiter, caller->socket, client))
    return caller->refusal;
  return GIN_STATUS_TOO_MANY_REQUESTS;
}

static void
answer_for_page (const Caller *caller, SoupServerMessage *message)
{
  GinHttpServer *server = caller->http_server;
  const GinHttpServerConfig *config = &server->config;

  if (config->site_route.site == NULL || !g_atomic_int_get (config->site_is_open))
    {
      answer (server, message, SOUP_STATUS_NOT_FOUND, "No table here is open to browsers.\n");
      return;
    }

  g_autoptr (GInetAddress) client = find_client (caller, message);
  const char *refusal =
      gin_site_request_answer (&config->site_route, message, is_encrypted (caller), client);

  if (refusal != NULL)
    gin_rate_limiter_note_refusal (config->limiter, caller->socket, refusal);
  if (soup_server_message_get_status (message) == SOUP_STATUS_SWITCHING_PROTOCOLS)
    g_signal_connect (message, "wrote-informational", G_CALLBACK (on_upgraded), server);
  else
    close_after_answer (server, message);
}

static void
answer_health (GinHttpServer *server, SoupServerMessage *message)
{
  if (gin_table_store_get_stats (server->config.table_store).failing)
    answer (server, message, SOUP_STATUS_SERVICE_UNAVAILABLE, "Moves cannot be stored.\n");
  else
    answer (server, message, SOUP_STATUS_OK, "ok\n");
}

/* A proxy with several servers asks each in turn for the one that has the table. Nobody else may
 * ask, since a wrong code is not counted here. */
static bool
is_sought_elsewhere (const Caller *caller, SoupServerMessage *message)
{
  const GinHttpServerConfig *config = &caller->http_server->config;
  g_autoptr (GInetAddress) peer = gin_client_address_of_peer (caller->address);
  GinCode code;

  return gin_client_address_is_proxy (config->proxies, peer)
         && soup_message_headers_get_one (soup_server_message_get_request_headers (message),
                                          STORED_ONLY_HEADER)
                != NULL
         && read_code (message, &code)
         && !gin_table_store_has_table (config->table_store, code.text);
}

static void
on_request (SoupServer *http, SoupServerMessage *message, const char *path, GHashTable *query,
            gpointer server)
{
  const Caller *caller = find_caller (server, message);
  const guint refusal =
      caller != NULL ? find_refusal (caller, message) : SOUP_STATUS_SERVICE_UNAVAILABLE;
  GinCode code;

  if (refusal == GIN_STATUS_TOO_MANY_REQUESTS)
    answer (server, message, refusal, "Too many connections have come from your address.\n");
  else if (refusal != 0)
    answer (server, message, refusal, "This server has all the connections that it can take.\n");
  else if (caller->lacks_tls)
    answer (server, message, GIN_STATUS_UPGRADE_REQUIRED,
            "This server takes only encrypted connections.\n");
  else if (is_sought_elsewhere (caller, message))
    answer (server, message, SOUP_STATUS_NOT_FOUND, "That table is not stored here.\n");
  else if (gin_site_request_is_for_page (message)
           || caller->http_server->config.site_route.app_port != 0)
    answer_for_page (caller, message);
  else if (g_str_equal (path, "/healthz"))
    answer_health (server, message);
  else if (find_runner (server, message) == NULL && !read_code (message, &code))
    answer (server, message, SOUP_STATUS_NOT_FOUND,
            "This Gin Rummy server speaks protocol version 1, at " TABLES "CODE.\n");
  else if (asks_for_another_table (server, message))
    answer (server, message, SOUP_STATUS_GONE, "That table is not open here.\n");
  else if (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    g_signal_connect (message, "wrote-informational", G_CALLBACK (on_upgraded), server);
  else
    close_after_answer (server, message);
}

static void
speak_http (Caller *caller, GIOStream *stream)
{
  g_autoptr (GSocketAddress) local =
      g_socket_get_local_address (caller->http_server->config.socket, NULL);

  caller->limited = gin_limited_stream_new (stream, caller->socket);
  soup_server_accept_iostream (caller->http_server->http, G_IO_STREAM (caller->limited), local,
                               caller->address, NULL);
}

static void
on_tls_ready (GObject *tls, GAsyncResult *result, gpointer data)
{
  g_autoptr (GSocketAddress) address = data;
  GinHttpServer *server = g_object_get_data (tls, HTTP_SERVER_KEY);
  Caller *caller = g_hash_table_lookup (server->callers, address);
  const bool ready = g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, NULL);

  server->handshakes--;
  if (caller != NULL && ready)
    speak_http (caller, G_IO_STREAM (tls));
  else if (caller != NULL)
    turn_away (caller);
}

static void
speak_tls (Caller *caller, GIOStream *stream)
{
  GinHttpServer *server = caller->http_server;
  g_autoptr (GIOStream) tls =
      g_tls_server_connection_new (stream, server->config.certificate, NULL);

  server->handshakes++;
  g_object_set_data (G_OBJECT (tls), HTTP_SERVER_KEY, server);
  g_tls_connection_set_require_close_notify (G_TLS_CONNECTION (tls), FALSE);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, server->cancellable,
                                    on_tls_ready, g_object_ref (caller->address));
}

/* Someone who comes in plain text to an encrypted port is told so, and nothing more. */
static gboolean
on_first_byte (GSocket *socket, GIOCondition condition, gpointer data)
{
  Caller *caller = data;
  g_autoptr (GSocketConnection) connection = g_socket_connection_factory_create_connection (socket);
  const bool wants_tls = caller->http_server->config.certificate != NULL;
  guint8 byte = 0;

  gin_timer_stop (&caller->first_byte);
  caller->lacks_tls = wants_tls && recv (g_socket_get_fd (socket), &byte, 1, MSG_PEEK) == 1
                      && byte != TLS_HANDSHAKE_RECORD;
  (wants_tls && !caller->lacks_tls ? speak_tls : speak_http) (caller, G_IO_STREAM (connection));
  return G_SOURCE_REMOVE;
}

static guint
check_arrival (const GinHttpServerConfig *config, GSocket *socket, GSocketAddress *address)
{
  g_autoptr (GInetAddress) peer = gin_client_address_of_peer (address);

  if (!gin_rate_limiter_admit (config->limiter, socket))
    return SOUP_STATUS_SERVICE_UNAVAILABLE;
  return gin_client_address_is_proxy (config->proxies, peer)
                 || gin_rate_limiter_identify (config->limiter, socket, peer)
             ? 0
             : GIN_STATUS_TOO_MANY_REQUESTS;
}

static void
receive (GinHttpServer *server, GSocket *socket)
{
  g_autoptr (GSocketAddress) address = g_socket_get_remote_address (socket, NULL);
  const guint refusal = address != NULL ? check_arrival (&server->config, socket, address) : 0;

  if (address == NULL || (refusal != 0 && server->unwelcome == MAX_UNWELCOME))
    return;

  const int patience =
      gin_rate_limiter_get_limit (server->config.limiter, GIN_LIMIT_HANDSHAKE_SECONDS);
  Caller *caller = g_new (Caller, 1);

  *caller =
      (Caller){ server, g_object_ref (socket), g_object_ref (address),
                .deadline = gin_timer_start (refusal != 0 ? UNWELCOME_MS : (guint) patience * 1000,
                                             on_too_slow, caller),
                .refusal = refusal };
  server->unwelcome += refusal != 0;
  g_hash_table_insert (server->callers, address, caller);
  g_socket_set_option (socket, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES, NULL);
  caller->first_byte = g_socket_create_source (socket, G_IO_IN, NULL);
  g_source_set_callback (caller->first_byte, G_SOURCE_FUNC (on_first_byte), caller, NULL);
  g_source_attach (caller->first_byte, g_main_context_get_thread_default ());
}

static gboolean
on_retry (gpointer server)
{
  watch_socket (server);
  return G_SOURCE_REMOVE;
}

static gboolean
on_incoming (GSocket *listener, GIOCondition condition, gpointer data)
{
  GinHttpServer *server = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, &error);

  if (socket != NULL)
    receive (server, socket);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      /* Out of descriptors: the listener stays readable, so pause rather than spin. */
      gin_timer_stop (&server->watch);
      server->watch = gin_timer_start (RETRY_MS, on_retry, server);
    }
  return G_SOURCE_CONTINUE;
}

static void
watch_socket (GinHttpServer *server)
{
  gin_timer_stop (&server->watch);
  server->watch = g_socket_create_source (server->config.socket, G_IO_IN, NULL);
  g_source_set_callback (server->watch, G_SOURCE_FUNC (on_incoming), server, NULL);
  g_source_attach (server->watch, g_main_context_get_thread_default ());
}

GinHttpServer *
gin_http_server_new (const GinHttpServerConfig *config)
{
  GinHttpServer *server = g_new (GinHttpServer, 1);

  *server = (GinHttpServer){
    .config = *config,
    .http = soup_server_new ("raw-paths", TRUE, NULL),
    .callers = g_hash_table_new_full (NULL, NULL, NULL, free_caller),
    .runners = g_hash_table_new_full (g_str_hash, g_str_equal, NULL,
                                      (GDestroyNotify) gin_service_runner_free),
    .cancellable = g_cancellable_new (),

  };
  soup_server_add_early_handler (server->http, NULL, on_headers, server, NULL);
  soup_server_add_handler (server->http, NULL, on_request, server, NULL);
  g_socket_set_blocking (config->socket, FALSE);
  watch_socket (server);
  return server;
}

void
gin_http_server_add_service (GinHttpServer *server, const GinService *service, const char *folder)
{
  g_hash_table_insert (server->runners, (gpointer) service->path,
                       gin_service_runner_new (service, folder, server->config.limiter));
}

void
gin_http_server_free (GinHttpServer *server)
{
  gin_timer_stop (&server->watch);
  g_cancellable_cancel (server->cancellable);
  while (server->handshakes > 0)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
  soup_server_disconnect (server->http);
  g_object_unref (server->http);
  g_hash_table_unref (server->callers);
  g_hash_table_unref (server->runners);
  g_object_unref (server->cancellable);
  g_free (server);
}
