/* Connecting to a name that has several addresses, all on loopback. */
#include "net/transport/gin-connect.h"
#include "server/gin-server.h"
#include "support/gin-test-saves.h"

/* The last is the server's. */
static const char *const ips[] = { "127.0.0.2", "127.0.0.3", "127.0.0.1" };

#define GIN_TYPE_TEST_RESOLVER (gin_test_resolver_get_type ())
G_DECLARE_FINAL_TYPE (GinTestResolver, gin_test_resolver, GIN, TEST_RESOLVER, GResolver)

struct _GinTestResolver
{
  GResolver parent_instance;
};

G_DEFINE_FINAL_TYPE (GinTestResolver, gin_test_resolver, G_TYPE_RESOLVER)

static void
look_up_async (GResolver *resolver, const char *name, GResolverNameLookupFlags flags,
               GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (resolver, cancellable, callback, data);
  GList *addresses = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (ips) && flags != G_RESOLVER_NAME_LOOKUP_FLAGS_IPV6_ONLY; i++)
    addresses = g_list_append (addresses, g_inet_address_new_from_string (ips[i]));
  if (addresses != NULL)
    g_task_return_pointer (task, addresses, (GDestroyNotify) g_resolver_free_addresses);
  else
    g_task_return_new_error (task, G_RESOLVER_ERROR, G_RESOLVER_ERROR_NOT_FOUND, "No such address");
}

static GList *
look_up_finish (GResolver *resolver, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
gin_test_resolver_class_init (GinTestResolverClass *klass)
{
  G_RESOLVER_CLASS (klass)->lookup_by_name_with_flags_async = look_up_async;
  G_RESOLVER_CLASS (klass)->lookup_by_name_with_flags_finish = look_up_finish;
}

static void
gin_test_resolver_init (GinTestResolver *self)
{
}

/* A listener whose queue is full lets a new caller wait with no answer, as a dead address does. */
static void
add_dead_listener (const char *ip, guint16 port, GPtrArray *kept)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (ip, port);
  GSocket *listener = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  GSocket *caller = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);

  g_socket_set_listen_backlog (listener, 0);
  g_assert_true (g_socket_bind (listener, address, TRUE, NULL) && g_socket_listen (listener, NULL)
                 && g_socket_connect (caller, address, NULL, NULL));
  g_ptr_array_add (kept, listener);
  g_ptr_array_add (kept, caller);
}

/* A connection is given up after 8 seconds, so this one is there before any dead address fails. */
static void
test_dead_addresses_hold_nothing_up (void)
{
  g_autoptr (GinServer) server = gin_server_start (
      &(GinServerConfig){ "127.0.0.1", 0, gin_test_folder (), "tables.db", NULL, 1 }, NULL);
  g_autoptr (GResolver) resolver = g_object_new (GIN_TYPE_TEST_RESOLVER, NULL);
  g_autoptr (GPtrArray) sockets = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GAsyncResult) result = NULL;
  const GinInvitation table = { { "club", gin_server_get_port (server) }, gin_code_new () };

  g_resolver_set_default (resolver);
  for (size_t i = 0; i < G_N_ELEMENTS (ips) - 1; i++)
    add_dead_listener (ips[i], table.server.port, sockets);
  g_test_timer_start ();
  gin_connect_async (&table, NULL, gin_test_keep_result, &result);
  gin_test_wait_until (result != NULL);

  g_autoptr (GinLimitedStream) connection = gin_connect_finish (result, NULL);

  g_assert_nonnull (connection);
  g_assert_cmpfloat (g_test_timer_elapsed (), <, 8);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/connect/dead-addresses-hold-nothing-up", test_dead_addresses_hold_nothing_up);
  return g_test_run ();
}
