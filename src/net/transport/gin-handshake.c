#include "net/transport/gin-handshake.h"

#include "util/gin-seeds.h"

#include <libsoup/soup.h>

enum
{
  DEADLINE_S = 8,
  MAX_RESPONSE_BYTES = 8192,

  KEY_BYTES = 16,
  SHA1_BYTES = 20
};

typedef struct
{
  GinAddress server;
  char *path;
  bool uses_proxy;
  GSocketConnection *connection;
} Attempt;

static char *
expected_accept (const char *key)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  guint8 digest[SHA1_BYTES];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guchar *) key, -1);
  g_checksum_update (checksum, (const guchar *) "258EAFA5-E914-47DA-95CA-C5AB0DC85B11",
                     -1); /* RFC 6455 */
  g_checksum_get_digest (checksum, digest, &size);
  return g_base64_encode (digest, size);
}

/* A byte at a time, so that nothing of the first message is taken with the headers. */
static bool
read_response (GIOStream *stream, GString *response, GCancellable *cancellable)
{
  const gint64 deadline = g_get_monotonic_time () + DEADLINE_S * G_TIME_SPAN_SECOND;
  char byte = 0;

  while (!g_str_has_suffix (response->str, "\r\n\r\n"))
    {
      if (response->len == MAX_RESPONSE_BYTES || g_get_monotonic_time () > deadline
          || g_input_stream_read (g_io_stream_get_input_stream (stream), &byte, 1, cancellable,
                                  NULL)
                 != 1)
        return false;
      g_string_append_c (response, byte);
    }
  return true;
}

static GinNetError
upgrade (GIOStream *stream, const GinAddress *server, const char *path, GCancellable *cancellable)
{
  g_autofree char *key = g_base64_encode (gin_seed_new_secret ().bytes, KEY_BYTES);
  g_autofree char *accept = expected_accept (key);
  g_autofree char *authority = gin_address_authority (server);
  g_autoptr (GString) response = g_string_new (NULL);
  g_autoptr (SoupMessageHeaders) headers = soup_message_headers_new (SOUP_MESSAGE_HEADERS_RESPONSE);
  guint status = 0;

  if (!g_output_stream_printf (
          g_io_stream_get_output_stream (stream), NULL, cancellable, NULL,
          "GET %s HTTP/1.1\r\nHost: %s\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
          "Sec-WebSocket-Key: %s\r\nSec-WebSocket-Version: 13\r\n\r\n",
          path, authority, key)
      || !read_response (stream, response, cancellable))
    return response->len == 0 ? GIN_NET_ERROR_NO_SERVER : GIN_NET_ERROR_NOT_A_SERVER;
  if (!soup_headers_parse_response (response->str, (int) response->len, headers, NULL, &status,
                                    NULL))
    return GIN_NET_ERROR_NOT_A_SERVER;
  if (status == SOUP_STATUS_GONE && gin_address_is_pinned (server))
    return GIN_NET_ERROR_NO_SUCH_TABLE;
  if (status == GIN_STATUS_UPGRADE_REQUIRED && !server->tls)
    return GIN_NET_ERROR_TLS_ONLY;
  if (status == GIN_STATUS_TOO_MANY_REQUESTS)
    return GIN_NET_ERROR_TOO_FAST;
  if (status == SOUP_STATUS_SERVICE_UNAVAILABLE
      && soup_message_headers_get_one (headers, "Retry-After") != NULL)
    return GIN_NET_ERROR_SERVER_FULL;
  /* A proxy answers so while the server behind it is down. */
  if (SOUP_STATUS_IS_SERVER_ERROR (status))
    return GIN_NET_ERROR_NO_SERVER;
  if (status != SOUP_STATUS_SWITCHING_PROTOCOLS
      || g_strcmp0 (soup_message_headers_get_one (headers, "Sec-WebSocket-Accept"), accept) != 0)
    return GIN_NET_ERROR_NOT_A_SERVER;
  return GIN_NET_ERROR_NONE;
}

static bool
is_pinned_certificate (GTlsCertificate *certificate, const GinFingerprint *pin)
{
  return certificate != NULL
         && gin_fingerprint_matches ((const GinFingerprint[]){ gin_fingerprint_of (certificate) },
                                     pin);
}

static gboolean
on_unknown_certificate (GTlsConnection *tls, GTlsCertificate *certificate,
                        GTlsCertificateFlags faults, gpointer pin)
{
  return is_pinned_certificate (certificate, pin);
}

static void
free_pin (gpointer pin, GClosure *closure)
{
  g_free (pin);
}

/* GIO would send an IP address as the server's name, and GnuTLS refuses a name with colons. */
static GSocketConnectable *
new_identity (const GinAddress *server)
{
  return g_hostname_is_ip_address (server->host)
             ? G_SOCKET_CONNECTABLE (
                 g_inet_socket_address_new_from_string (server->host, server->port))
             : g_network_address_new (server->host, server->port);
}

static GinNetError
secure (GIOStream **stream, const GinAddress *server, GCancellable *cancellable)
{
  g_autoptr (GSocketConnectable) identity = new_identity (server);
  g_autoptr (GIOStream) wrapped = g_tls_client_connection_new (*stream, identity, NULL);
  g_autoptr (GError) error = NULL;
  const bool pinned = gin_address_is_pinned (server);

  if (wrapped == NULL)
    return GIN_NET_ERROR_NO_TLS;

  GTlsConnection *tls = G_TLS_CONNECTION (wrapped);

  g_tls_connection_set_require_close_notify (tls, FALSE);
  if (pinned)
    {
      g_tls_connection_set_database (tls, NULL);
      g_signal_connect_data (tls, "accept-certificate", G_CALLBACK (on_unknown_certificate),
                             g_memdup2 (&server->pin, sizeof server->pin), free_pin, 0);
    }
  if (!g_tls_connection_handshake (tls, cancellable, &error))
    return g_error_matches (error, G_TLS_ERROR, G_TLS_ERROR_BAD_CERTIFICATE)
               ? GIN_NET_ERROR_BAD_CERTIFICATE
               : GIN_NET_ERROR_NO_TLS;
  /* A resumed TLS session need not have asked. */
  if (pinned && !is_pinned_certificate (g_tls_connection_get_peer_certificate (tls), &server->pin))
    return GIN_NET_ERROR_BAD_CERTIFICATE;
  g_set_object (stream, wrapped);
  return GIN_NET_ERROR_NONE;
}

static void
free_attempt (gpointer data)
{
  Attempt *attempt = data;

  g_clear_object (&attempt->connection);
  g_free (attempt->path);
  g_free (attempt);
}

static void
return_error (GTask *task, GinNetError net_error)
{
  g_task_return_new_error (task, GIN_NET_ERROR, (int) net_error, "Could not reach the server");
}

static void
shake_hands (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Attempt *attempt = data;
  GSocket *socket = g_socket_connection_get_socket (attempt->connection);
  g_autoptr (GIOStream) stream = g_object_ref (G_IO_STREAM (attempt->connection));
  GinNetError net_error =
      attempt->server.tls ? secure (&stream, &attempt->server, cancellable) : GIN_NET_ERROR_NONE;

  if (net_error == GIN_NET_ERROR_NONE)
    net_error = upgrade (stream, &attempt->server, attempt->path, cancellable);
  g_socket_set_timeout (socket, 0);
  if (net_error == GIN_NET_ERROR_NONE)
    g_task_return_pointer (task, gin_limited_stream_new (stream, socket), g_object_unref);
  else
    return_error (task, net_error);
}

static void
on_connect_event (GSocketClient *client, GSocketClientEvent event, GSocketConnectable *connectable,
                  GSocketConnection *connection, Attempt *attempt)
{
  g_autoptr (GSocketAddress) next_hop =
      event == G_SOCKET_CLIENT_CONNECTING
          ? g_socket_connection_get_remote_address (connection, NULL)
          : NULL;

  attempt->uses_proxy |= G_IS_PROXY_ADDRESS (next_hop);
}

static void
on_connected (GObject *client, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  Attempt *attempt = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (client, attempt);
  attempt->connection = g_socket_client_connect_finish (G_SOCKET_CLIENT (client), result, NULL);
  if (attempt->connection != NULL)
    g_task_run_in_thread (task, shake_hands);
  else
    return_error (task, attempt->uses_proxy ? GIN_NET_ERROR_PROXY : GIN_NET_ERROR_NO_SERVER);
}

void
gin_handshake_async (const GinAddress *server, const char *path, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);
  Attempt *attempt = g_new (Attempt, 1);
  /* The scheme picks the proxy. */
  g_autoptr (GSocketConnectable) address =
      g_object_new (G_TYPE_NETWORK_ADDRESS, "hostname", server->host, "port", server->port,
                    "scheme", server->tls ? "https" : "http", NULL);
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "timeout", DEADLINE_S, "enable-proxy",
                    !gin_host_is_local (server->host), NULL);

  *attempt = (Attempt){ *server, g_strdup (path) };
  g_task_set_task_data (task, attempt, free_attempt);
  g_signal_connect (client, "event", G_CALLBACK (on_connect_event), attempt);
  /* Unlike the blocking call, this one races the addresses that a name has. */
  g_socket_client_connect_async (client, address, cancellable, on_connected, task);
}

GinLimitedStream *
gin_handshake_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
