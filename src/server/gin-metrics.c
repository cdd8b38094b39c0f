#include "server/gin-metrics.h"

#include <libsoup/soup.h>
#include <unistd.h>

struct GinMetrics
{
  GSocketService *listener; /* libsoup 3.2's own leaks a socket for each connection */
  SoupServer *http;
};

static void
add_heading (GString *text, const char *name, const char *help)
{
  g_string_append_printf (text, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
                          g_str_has_suffix (name, "_total") ? "counter" : "gauge");
}

static void
add (GString *text, const char *name, const char *help, double value)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  add_heading (text, name, help);
  g_string_append_printf (text, "%s %s\n", name,
                          g_ascii_formatd (number, sizeof number, "%.15g", value));
}

static void
add_refusal (gpointer reason, gpointer count, gpointer text)
{
  g_string_append_printf (text, "gin_refusals_total{limit=\"%s\"} %" G_GSIZE_FORMAT "\n",
                          (const char *) reason, GPOINTER_TO_SIZE (count));
}

static void
add_memory (GString *text)
{
  g_autofree char *pages = NULL;

  if (g_file_get_contents ("/proc/self/statm", &pages, NULL, NULL) && strchr (pages, ' ') != NULL)
    add (text, "process_resident_memory_bytes", "Memory in use.",
         g_ascii_strtod (strchr (pages, ' '), NULL) * (double) sysconf (_SC_PAGESIZE));
}

static GString *
describe (GinServer *server)
{
  GinRateLimiter *limiter = gin_server_get_rate_limiter (server);
  const GinTableStoreStats stored = gin_table_store_get_stats (gin_server_get_table_store (server));
  GString *text = g_string_new (NULL);

  add (text, "gin_connections", "Open connections.", gin_rate_limiter_count_connections (limiter));
  add (text, "gin_connections_limit", "The most connections allowed.",
       gin_rate_limiter_get_limit (limiter, GIN_LIMIT_CONNECTIONS));
  add (text, "gin_tables_in_use", "Tables that someone is connected to.",
       gin_server_count_live_tables (server));
  add (text, "gin_tables_stored", "Tables that have not expired.", (double) stored.tables);
  add (text, "gin_tables_bytes", "Their size, when one was last opened or erased.",
       (double) stored.bytes);
  add (text, "gin_tables_erased_total", "Tables erased at their date.", (double) stored.erased);
  add (text, "gin_events_total", "Events stored.", (double) stored.rows);
  add (text, "gin_commits_total", "Groups of requests stored or loaded.", (double) stored.commits);
  add (text, "gin_commit_seconds_total", "The time that those took.",
       (double) stored.commit_time / G_USEC_PER_SEC);
  add (text, "gin_storage_failures_total", "Requests that the disk failed.",
       (double) stored.failures);
  add_heading (text, "gin_refusals_total", "Refusals, by the limit that was reached.");
  gin_rate_limiter_list_refusals (limiter, add_refusal, text);
  add_memory (text);
  return text;
}

static void
on_request (SoupServer *http, SoupServerMessage *message, const char *path, GHashTable *query,
            gpointer server)
{
  g_autoptr (GString) text = describe (server);

  soup_server_message_set_status (message, SOUP_STATUS_OK, NULL);
  /* One request a connection, which is all that the limited stream's budget is for. */
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");
  soup_server_message_set_response (message, "text/plain; version=0.0.4", SOUP_MEMORY_COPY,
                                    text->str, text->len);
}

static gboolean
on_incoming (SoupServer *http, GSocketConnection *connection)
{
  g_autoptr (GSocketAddress) local = g_socket_connection_get_local_address (connection, NULL);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (connection, NULL);
  g_autoptr (GinLimitedStream) limited = gin_limited_stream_new (
      G_IO_STREAM (connection), g_socket_connection_get_socket (connection));

  if (local != NULL && remote != NULL)
    soup_server_accept_iostream (http, G_IO_STREAM (limited), local, remote, NULL);
  return TRUE;
}

GinMetrics *
gin_metrics_start (GinServer *server, GinAddress *address, GError **error)
{
  g_autoptr (GSocketAddress) wanted =
      g_inet_socket_address_new_from_string (address->host, address->port);
  g_autoptr (GSocketAddress) bound = NULL;
  g_autoptr (GinMetrics) metrics = g_new (GinMetrics, 1);

  *metrics = (GinMetrics){ g_socket_service_new (), soup_server_new (NULL, NULL) };
  soup_server_add_handler (metrics->http, "/metrics", on_request, server, NULL);
  g_signal_connect_swapped (metrics->listener, "incoming", G_CALLBACK (on_incoming), metrics->http);
  if (!g_socket_listener_add_address (G_SOCKET_LISTENER (metrics->listener), wanted,
                                      G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL, &bound,
                                      error))
    return NULL;
  address->port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  return g_steal_pointer (&metrics);
}

void
gin_metrics_stop (GinMetrics *metrics)
{
  g_signal_handlers_disconnect_by_data (metrics->listener, metrics->http);
  g_socket_service_stop (metrics->listener);
  g_object_unref (metrics->listener);
  soup_server_disconnect (metrics->http);
  g_object_unref (metrics->http);
  g_free (metrics);
}
