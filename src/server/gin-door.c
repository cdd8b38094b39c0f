#include "server/gin-door.h"

#include "net/gin-link.h"

#include <libsoup/soup.h>

#define TABLES "/v1/tables/"
#define DOOR_KEY "gin-door"

enum
{
  HANDSHAKE_MS = 10 * 1000,
  RETRY_MS = 200
};

struct GinDoor
{
  GSocket *socket;
  GTlsCertificate *certificate;
  SoupServer *http;
  GSource *watch;
  GHashTable *callers; /* the peer's address -> Caller */
  GHashTable *desks;   /* path -> GinDesk */
  GCancellable *cancellable;
  int handshakes;
  GinDoorAdmit admit;
  gpointer data;
};

/* A connection, from its arrival until it is admitted or its time is up. */
typedef struct
{
  GinDoor *door;
  GSocket *socket;
  GSocketAddress *address;
  GinGuard *guard;
  GSource *deadline;
} Caller;

static void watch_socket (GinDoor *door);

static void
free_caller (gpointer data)
{
  Caller *caller = data;

  gin_timer_stop (&caller->deadline);
  g_clear_object (&caller->guard);
  g_object_unref (caller->socket);
  g_object_unref (caller->address);
  g_free (caller);
}

static gboolean
turn_away (gpointer data)
{
  Caller *caller = data;

  g_socket_shutdown (caller->socket, TRUE, TRUE, NULL);
  g_hash_table_remove (caller->door->callers, caller->address);
  return G_SOURCE_REMOVE;
}

static bool
read_code (SoupServerMessage *message, GinCode *code)
{
  const char *path = g_uri_get_path (soup_server_message_get_uri (message));
  g_autofree char *text =
      g_str_has_prefix (path, TABLES) ? g_uri_unescape_string (path + strlen (TABLES), NULL) : NULL;

  /* The check character is for people; a mistyped code is just a table that does not exist. */
  return text != NULL && gin_code_parse (text, code) != GIN_PROBLEM_SHORT_CODE;
}

static GinDesk *
find_desk (GinDoor *door, SoupServerMessage *message)
{
  return g_hash_table_lookup (door->desks, g_uri_get_path (soup_server_message_get_uri (message)));
}

static void
on_upgraded (SoupServerMessage *message, GinDoor *door)
{
  Caller *caller =
      g_hash_table_lookup (door->callers, soup_server_message_get_remote_address (message));
  GinDesk *desk = find_desk (door, message);
  GinCode code;

  if (caller == NULL || soup_server_message_get_status (message) != SOUP_STATUS_SWITCHING_PROTOCOLS)
    return;
  if (desk != NULL)
    gin_desk_admit (desk, soup_server_message_steal_connection (message),
                    g_steal_pointer (&caller->guard));
  else if (read_code (message, &code))
    door->admit (door->data, &code, soup_server_message_steal_connection (message),
                 g_steal_pointer (&caller->guard));
  g_hash_table_remove (door->callers, caller->address);
}

static void
answer (SoupServerMessage *message, guint status, const char *text)
{
  soup_server_message_set_status (message, status, NULL);
  soup_message_headers_replace (soup_server_message_get_response_headers (message), "Connection",
                                "close");
  soup_server_message_set_response (message, "text/plain", SOUP_MEMORY_STATIC, text, strlen (text));
}

static void
on_request (SoupServer *http, SoupServerMessage *message, const char *path, GHashTable *query,
            gpointer door)
{
  GinCode code;

  if (g_str_equal (path, "/healthz"))
    answer (message, SOUP_STATUS_OK, "ok\n");
  else if (find_desk (door, message) == NULL && !read_code (message, &code))
    answer (message, SOUP_STATUS_NOT_FOUND,
            "This Gin Rummy server speaks protocol version 1, at " TABLES "CODE.\n");
  else if (soup_websocket_server_process_handshake (message, NULL, NULL, NULL, NULL))
    g_signal_connect (message, "wrote-informational", G_CALLBACK (on_upgraded), door);
}

static void
speak_http (Caller *caller, GIOStream *stream)
{
  g_autoptr (GSocketAddress) local = g_socket_get_local_address (caller->door->socket, NULL);

  caller->guard = gin_guard_new (stream, caller->socket);
  soup_server_accept_iostream (caller->door->http, G_IO_STREAM (caller->guard), local,
                               caller->address, NULL);
}

static void
on_tls_ready (GObject *tls, GAsyncResult *result, gpointer data)
{
  g_autoptr (GSocketAddress) address = data;
  GinDoor *door = g_object_get_data (tls, DOOR_KEY);
  Caller *caller = g_hash_table_lookup (door->callers, address);
  const bool ready = g_tls_connection_handshake_finish (G_TLS_CONNECTION (tls), result, NULL);

  door->handshakes--;
  if (caller != NULL && ready)
    speak_http (caller, G_IO_STREAM (tls));
  else if (caller != NULL)
    turn_away (caller);
}

static void
speak_tls (Caller *caller, GIOStream *stream)
{
  GinDoor *door = caller->door;
  g_autoptr (GIOStream) tls = g_tls_server_connection_new (stream, door->certificate, NULL);

  door->handshakes++;
  g_object_set_data (G_OBJECT (tls), DOOR_KEY, door);
  g_tls_connection_set_require_close_notify (G_TLS_CONNECTION (tls), FALSE);
  g_tls_connection_handshake_async (G_TLS_CONNECTION (tls), G_PRIORITY_DEFAULT, door->cancellable,
                                    on_tls_ready, g_object_ref (caller->address));
}

static void
receive (GinDoor *door, GSocket *socket)
{
  g_autoptr (GSocketConnection) connection = g_socket_connection_factory_create_connection (socket);
  GSocketAddress *address = g_socket_get_remote_address (socket, NULL);

  if (address == NULL)
    return;

  Caller *caller = g_new (Caller, 1);

  *caller = (Caller){ door, g_object_ref (socket), address, NULL,
                      gin_timer_start (HANDSHAKE_MS, turn_away, caller) };
  g_hash_table_insert (door->callers, address, caller);
  (door->certificate != NULL ? speak_tls : speak_http) (caller, G_IO_STREAM (connection));
}

static gboolean
on_retry (gpointer door)
{
  watch_socket (door);
  return G_SOURCE_REMOVE;
}

static gboolean
on_knock (GSocket *listener, GIOCondition condition, gpointer data)
{
  GinDoor *door = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocket) socket = g_socket_accept (listener, NULL, &error);

  if (socket != NULL)
    receive (door, socket);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK))
    {
      /* Out of descriptors: the listener stays readable, so pause rather than spin. */
      gin_timer_stop (&door->watch);
      door->watch = gin_timer_start (RETRY_MS, on_retry, door);
    }
  return G_SOURCE_CONTINUE;
}

static void
watch_socket (GinDoor *door)
{
  gin_timer_stop (&door->watch);
  door->watch = g_socket_create_source (door->socket, G_IO_IN, NULL);
  g_source_set_callback (door->watch, G_SOURCE_FUNC (on_knock), door, NULL);
  g_source_attach (door->watch, g_main_context_get_thread_default ());
}

GinDoor *
gin_door_new (GSocket *socket, GTlsCertificate *certificate, GinDoorAdmit admit, gpointer data)
{
  GinDoor *door = g_new (GinDoor, 1);

  *door = (GinDoor){
    .socket = socket,
    .certificate = certificate,
    .http = soup_server_new ("raw-paths", TRUE, NULL),
    .callers = g_hash_table_new_full (NULL, NULL, NULL, free_caller),
    .desks = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) gin_desk_free),
    .cancellable = g_cancellable_new (),
    .admit = admit,
    .data = data,
  };
  soup_server_add_handler (door->http, NULL, on_request, door, NULL);
  g_socket_set_blocking (socket, FALSE);
  watch_socket (door);
  return door;
}

void
gin_door_add_service (GinDoor *door, const GinService *service, const char *folder)
{
  g_hash_table_insert (door->desks, (gpointer) service->path, gin_desk_new (service, folder));
}

void
gin_door_free (GinDoor *door)
{
  gin_timer_stop (&door->watch);
  g_cancellable_cancel (door->cancellable);
  while (door->handshakes > 0)
    g_main_context_iteration (g_main_context_get_thread_default (), TRUE);
  soup_server_disconnect (door->http);
  g_object_unref (door->http);
  g_hash_table_unref (door->callers);
  g_hash_table_unref (door->desks);
  g_object_unref (door->cancellable);
  g_free (door);
}
