#include "server/limits/gin-warden.h"

#include <string.h>

#define PASS_KEY "gin-pass"

enum
{
  MINUTE = 60,
  HOUR = 60 * MINUTE,
  MESSAGE_SECONDS = 10,
  /* Addresses that are remembered while they have no connection. */
  MAX_VISITORS = 20000,
  IPV6_BYTES = 16,
  NETWORK_BYTES = 8,
};

/* A flood of refusals must not become a flood in the log. */
static const GinRate log_rate = { 60, MINUTE };

typedef struct
{
  char *name;
  int connections;
  GinBucket connects;
  GinBucket wrong_codes;
  GinBucket new_tables;
} Visitor;

struct GinWarden
{
  GinLimits limits;
  GMutex mutex; /* for the rest, and for each visitor */
  int connections;
  GHashTable *visitors; /* name -> Visitor */
  guint purge_at;
  GHashTable *refusals; /* reason -> count */
  GinBucket log;
};

typedef struct
{
  GinWarden *warden;
  Visitor *visitor; /* NULL until it is identified */
  char *address;
} Pass;

static void
free_visitor (gpointer data)
{
  Visitor *visitor = data;

  g_free (visitor->name);
  g_free (visitor);
}

GinWarden *
gin_warden_new (const GinLimits *limits)
{
  GinWarden *warden = g_atomic_rc_box_new0 (GinWarden);

  warden->limits = *limits;
  warden->visitors = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_visitor);
  warden->refusals = g_hash_table_new (g_str_hash, g_str_equal);
  g_mutex_init (&warden->mutex);
  return warden;
}

static void
clear_warden (gpointer data)
{
  GinWarden *warden = data;

  g_hash_table_unref (warden->visitors);
  g_hash_table_unref (warden->refusals);
  g_mutex_clear (&warden->mutex);
}

void
gin_warden_unref (GinWarden *warden)
{
  g_atomic_rc_box_release_full (warden, clear_warden);
}

int
gin_warden_get_limit (const GinWarden *warden, GinLimit limit)
{
  return warden->limits.of[limit];
}

GinLinkLimits
gin_warden_get_link_limits (const GinWarden *warden)
{
  return (GinLinkLimits){ { warden->limits.of[GIN_LIMIT_MESSAGES], MESSAGE_SECONDS },
                          warden->limits.of[GIN_LIMIT_SILENCE_SECONDS] };
}

int
gin_warden_count_connections (GinWarden *warden)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  return warden->connections;
}

static void
free_pass (gpointer data)
{
  Pass *pass = data;

  g_mutex_lock (&pass->warden->mutex);
  pass->warden->connections--;
  if (pass->visitor != NULL)
    pass->visitor->connections--;
  g_mutex_unlock (&pass->warden->mutex);
  gin_warden_unref (pass->warden);
  g_free (pass->address);
  g_free (pass);
}

static Pass *
pass_of (GSocket *socket)
{
  return g_object_get_data (G_OBJECT (socket), PASS_KEY);
}

/* The caller holds the mutex, as for find_visitor(). */
static bool
refuse (GinWarden *warden, GSocket *socket, const char *reason)
{
  const Pass *pass = pass_of (socket);
  const gsize count = GPOINTER_TO_SIZE (g_hash_table_lookup (warden->refusals, reason));

  g_hash_table_insert (warden->refusals, (gpointer) reason, GSIZE_TO_POINTER (count + 1));
  if (gin_bucket_take (&warden->log, log_rate, 1))
    g_log_structured (G_LOG_DOMAIN, G_LOG_LEVEL_INFO, "GIN_EVENT", "refused", "GIN_LIMIT", reason,
                      "GIN_ADDRESS", pass != NULL && pass->address != NULL ? pass->address : "",
                      "MESSAGE", "A limit was reached: %s", reason);
  return false;
}

static gboolean
can_be_forgotten (gpointer name, gpointer data, gpointer crowded)
{
  const Visitor *visitor = data;

  return visitor->connections == 0
         && (crowded != NULL
             || (gin_bucket_is_full (&visitor->connects)
                 && gin_bucket_is_full (&visitor->wrong_codes)
                 && gin_bucket_is_full (&visitor->new_tables)));
}

static Visitor *
find_visitor (GinWarden *warden, const char *name)
{
  Visitor *visitor = g_hash_table_lookup (warden->visitors, name);

  if (visitor != NULL)
    return visitor;
  if (g_hash_table_size (warden->visitors) >= warden->purge_at)
    {
      g_hash_table_foreach_remove (warden->visitors, can_be_forgotten,
                                   GINT_TO_POINTER (warden->purge_at > MAX_VISITORS));
      warden->purge_at = 2 * g_hash_table_size (warden->visitors) + 1;
    }
  visitor = g_new0 (Visitor, 1);
  visitor->name = g_strdup (name);
  g_hash_table_insert (warden->visitors, visitor->name, visitor);
  return visitor;
}

bool
gin_warden_admit (GinWarden *warden, GSocket *socket)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  if (warden->connections >= warden->limits.of[GIN_LIMIT_CONNECTIONS])
    return refuse (warden, socket, gin_limit_name (GIN_LIMIT_CONNECTIONS));

  const Pass pass = { g_atomic_rc_box_acquire (warden) };

  warden->connections++;
  g_object_set_data_full (G_OBJECT (socket), PASS_KEY, g_memdup2 (&pass, sizeof pass), free_pass);
  return true;
}

static char *
name_of (GInetAddress *address)
{
  guint8 bytes[IPV6_BYTES] = { 0 };

  if (g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    return g_inet_address_to_string (address);
  memcpy (bytes, g_inet_address_to_bytes (address), NETWORK_BYTES);

  g_autoptr (GInetAddress) network = g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV6);

  return g_inet_address_to_string (network);
}

bool
gin_warden_identify (GinWarden *warden, GSocket *socket, GInetAddress *address)
{
  const GinRate connects = { warden->limits.of[GIN_LIMIT_CONNECTS], MINUTE };
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);
  Pass *pass = pass_of (socket);

  if (pass->visitor != NULL)
    return true;
  g_free (pass->address);
  pass->address = name_of (address);

  Visitor *visitor = find_visitor (warden, pass->address);

  if (visitor->connections >= warden->limits.of[GIN_LIMIT_ADDRESS_CONNECTIONS])
    return refuse (warden, socket, gin_limit_name (GIN_LIMIT_ADDRESS_CONNECTIONS));
  if (!gin_bucket_take (&visitor->connects, connects, 1))
    return refuse (warden, socket, gin_limit_name (GIN_LIMIT_CONNECTS));
  visitor->connections++;
  pass->visitor = visitor;
  return true;
}

static GinBucket *
hourly_bucket (GSocket *socket, GinLimit limit)
{
  Visitor *visitor = pass_of (socket)->visitor;

  return limit == GIN_LIMIT_WRONG_CODES ? &visitor->wrong_codes : &visitor->new_tables;
}

bool
gin_warden_allows (GinWarden *warden, GSocket *socket, GinLimit limit)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  return gin_bucket_holds (hourly_bucket (socket, limit),
                           (GinRate){ warden->limits.of[limit], HOUR }, 1)
         || refuse (warden, socket, gin_limit_name (limit));
}

void
gin_warden_charge (GinWarden *warden, GSocket *socket, GinLimit limit)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  gin_bucket_take (hourly_bucket (socket, limit), (GinRate){ warden->limits.of[limit], HOUR }, 1);
}

void
gin_warden_note_refusal (GinWarden *warden, GSocket *socket, const char *reason)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  refuse (warden, socket, reason);
}

void
gin_warden_note_offence (GinWarden *warden, const GinLink *link)
{
  if (gin_link_get_offence (link) != NULL)
    gin_warden_note_refusal (warden, gin_link_get_socket (link), gin_link_get_offence (link));
}

void
gin_warden_list_refusals (GinWarden *warden, GHFunc function, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&warden->mutex);

  g_hash_table_foreach (warden->refusals, function, data);
}
