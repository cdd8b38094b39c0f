#include "server/limits/gin-rate-limiter.h"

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
  GinTokenBucket connects;
  GinTokenBucket wrong_codes;
  GinTokenBucket new_tables;
} Visitor;

struct GinRateLimiter
{
  GinLimits limits;
  GMutex mutex; /* for the rest, and for each visitor */
  int connections;
  GHashTable *visitors; /* name -> Visitor */
  guint purge_at;
  GHashTable *refusals; /* reason -> count */
  GinTokenBucket log;
};

typedef struct
{
  GinRateLimiter *limiter;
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

GinRateLimiter *
gin_rate_limiter_new (const GinLimits *limits)
{
  GinRateLimiter *limiter = g_atomic_rc_box_new0 (GinRateLimiter);

  limiter->limits = *limits;
  limiter->visitors = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_visitor);
  limiter->refusals = g_hash_table_new (g_str_hash, g_str_equal);
  g_mutex_init (&limiter->mutex);
  return limiter;
}

static void
clear_limiter (gpointer data)
{
  GinRateLimiter *limiter = data;

  g_hash_table_unref (limiter->visitors);
  g_hash_table_unref (limiter->refusals);
  g_mutex_clear (&limiter->mutex);
}

void
gin_rate_limiter_unref (GinRateLimiter *limiter)
{
  g_atomic_rc_box_release_full (limiter, clear_limiter);
}

int
gin_rate_limiter_get_limit (const GinRateLimiter *limiter, GinLimit limit)
{
  return limiter->limits.of[limit];
}

GinWebsocketLimits
gin_rate_limiter_get_websocket_limits (const GinRateLimiter *limiter)
{
  return (GinWebsocketLimits){ { limiter->limits.of[GIN_LIMIT_MESSAGES], MESSAGE_SECONDS },
                               limiter->limits.of[GIN_LIMIT_SILENCE_SECONDS] };
}

int
gin_rate_limiter_count_connections (GinRateLimiter *limiter)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  return limiter->connections;
}

static void
clear_pass (gpointer data)
{
  Pass *pass = data;

  g_mutex_lock (&pass->limiter->mutex);
  pass->limiter->connections--;
  if (pass->visitor != NULL)
    pass->visitor->connections--;
  g_mutex_unlock (&pass->limiter->mutex);
  gin_rate_limiter_unref (pass->limiter);
  g_free (pass->address);
}

static void
release_pass (gpointer pass)
{
  g_atomic_rc_box_release_full (pass, clear_pass);
}

static Pass *
pass_of (GSocket *socket)
{
  return g_object_get_data (G_OBJECT (socket), PASS_KEY);
}

/* The caller holds the mutex, as for find_visitor(). */
static bool
refuse (GinRateLimiter *limiter, GSocket *socket, const char *reason)
{
  const Pass *pass = pass_of (socket);
  const gsize count = GPOINTER_TO_SIZE (g_hash_table_lookup (limiter->refusals, reason));

  g_hash_table_insert (limiter->refusals, (gpointer) reason, GSIZE_TO_POINTER (count + 1));
  if (gin_token_bucket_take (&limiter->log, log_rate, 1))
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
             || (gin_token_bucket_is_full (&visitor->connects)
                 && gin_token_bucket_is_full (&visitor->wrong_codes)
                 && gin_token_bucket_is_full (&visitor->new_tables)));
}

static Visitor *
find_visitor (GinRateLimiter *limiter, const char *name)
{
  Visitor *visitor = g_hash_table_lookup (limiter->visitors, name);

  if (visitor != NULL)
    return visitor;
  if (g_hash_table_size (limiter->visitors) >= limiter->purge_at)
    {
      g_hash_table_foreach_remove (limiter->visitors, can_be_forgotten,
                                   GINT_TO_POINTER (limiter->purge_at > MAX_VISITORS));
      limiter->purge_at = 2 * g_hash_table_size (limiter->visitors) + 1;
    }
  visitor = g_new0 (Visitor, 1);
  visitor->name = g_strdup (name);
  g_hash_table_insert (limiter->visitors, visitor->name, visitor);
  return visitor;
}

bool
gin_rate_limiter_admit (GinRateLimiter *limiter, GSocket *socket)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  if (limiter->connections >= limiter->limits.of[GIN_LIMIT_CONNECTIONS])
    return refuse (limiter, socket, gin_limit_name (GIN_LIMIT_CONNECTIONS));

  Pass pass = { g_atomic_rc_box_acquire (limiter) };

  limiter->connections++;
  g_object_set_data_full (G_OBJECT (socket), PASS_KEY, g_atomic_rc_box_dup (sizeof pass, &pass),
                          release_pass);
  return true;
}

void
gin_rate_limiter_share (GSocket *outer, GSocket *inner)
{
  g_object_set_data_full (G_OBJECT (inner), PASS_KEY, g_atomic_rc_box_acquire (pass_of (outer)),
                          release_pass);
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
gin_rate_limiter_identify (GinRateLimiter *limiter, GSocket *socket, GInetAddress *address)
{
  const GinRate connects = { limiter->limits.of[GIN_LIMIT_CONNECTS], MINUTE };
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);
  Pass *pass = pass_of (socket);

  if (pass->visitor != NULL)
    return true;
  g_free (pass->address);
  pass->address = name_of (address);

  Visitor *visitor = find_visitor (limiter, pass->address);

  if (visitor->connections >= limiter->limits.of[GIN_LIMIT_ADDRESS_CONNECTIONS])
    return refuse (limiter, socket, gin_limit_name (GIN_LIMIT_ADDRESS_CONNECTIONS));
  if (!gin_token_bucket_take (&visitor->connects, connects, 1))
    return refuse (limiter, socket, gin_limit_name (GIN_LIMIT_CONNECTS));
  visitor->connections++;
  pass->visitor = visitor;
  return true;
}

static GinTokenBucket *
hourly_bucket (GSocket *socket, GinLimit limit)
{
  Visitor *visitor = pass_of (socket)->visitor;

  return limit == GIN_LIMIT_WRONG_CODES ? &visitor->wrong_codes : &visitor->new_tables;
}

bool
gin_rate_limiter_allows (GinRateLimiter *limiter, GSocket *socket, GinLimit limit)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  return gin_token_bucket_holds (hourly_bucket (socket, limit),
                                 (GinRate){ limiter->limits.of[limit], HOUR }, 1)
         || refuse (limiter, socket, gin_limit_name (limit));
}

void
gin_rate_limiter_charge (GinRateLimiter *limiter, GSocket *socket, GinLimit limit)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  gin_token_bucket_take (hourly_bucket (socket, limit),
                         (GinRate){ limiter->limits.of[limit], HOUR }, 1);
}

void
gin_rate_limiter_note_refusal (GinRateLimiter *limiter, GSocket *socket, const char *reason)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  refuse (limiter, socket, reason);
}

void
gin_rate_limiter_note_violation (GinRateLimiter *limiter, const GinWebsocket *websocket)
{
  if (gin_websocket_get_violation (websocket) != NULL)
    gin_rate_limiter_note_refusal (limiter, gin_websocket_get_socket (websocket),
                                   gin_websocket_get_violation (websocket));
}

void
gin_rate_limiter_list_refusals (GinRateLimiter *limiter, GHFunc function, gpointer data)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&limiter->mutex);

  g_hash_table_foreach (limiter->refusals, function, data);
}
