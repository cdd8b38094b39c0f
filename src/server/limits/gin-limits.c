#include "server/limits/gin-limits.h"

#include "net/protocol/gin-request.h"

#include <glib/gi18n.h>

enum
{
  DAY = 24 * 60 * 60,
  MILLION = 1000 * 1000
};

static const struct
{
  const char *name;
  int standard;
  int embedded;
  int max;
} specs[GIN_N_LIMITS] = {
  [GIN_LIMIT_CONNECTIONS] = { "connections", 4000, 128, MILLION },
  [GIN_LIMIT_ADDRESS_CONNECTIONS] = { "address-connections", 128, 32, MILLION },
  [GIN_LIMIT_BROWSER_SEATS] = { "browser-seats", 300, 16, MILLION },
  /* A first sync of 10,000 matches makes about a thousand. */
  [GIN_LIMIT_CONNECTS] = { "connects", 3000, 3000, MILLION },
  [GIN_LIMIT_WRONG_CODES] = { "wrong-codes", 60, 60, MILLION },
  [GIN_LIMIT_NEW_TABLES] = { "new-tables", 200, 200, MILLION },
  [GIN_LIMIT_MESSAGES] = { "messages", 500, 500, MILLION },
  [GIN_LIMIT_TABLES] = { "tables", 20000, 1000, MILLION },
  [GIN_LIMIT_TABLE_KIB] = { "table-kib", 4096, 4096, MILLION },
  [GIN_LIMIT_FILE_MIB] = { "file-mib", 2048, 256, MILLION },
  [GIN_LIMIT_HANDSHAKE_SECONDS] = { "handshake-seconds", 10, 10, DAY },
  [GIN_LIMIT_GREETING_SECONDS] = { "greeting-seconds", 30, 30, DAY },
  [GIN_LIMIT_SILENCE_SECONDS] = { "silence-seconds", 45, 45, DAY },
  [GIN_LIMIT_LEAVE_SECONDS] = { "leave-seconds", GIN_LEAVE_SECONDS, GIN_LEAVE_SECONDS, 3650 * DAY },
  [GIN_LIMIT_IDLE_SECONDS] = { "idle-seconds", 30 * DAY, 30 * DAY, 3650 * DAY },
  [GIN_LIMIT_FINISHED_SECONDS] = { "finished-seconds", 7 * DAY, 7 * DAY, 3650 * DAY },
};

static GinLimits
defaults (bool embedded)
{
  GinLimits limits;

  for (GinLimit limit = 0; limit < GIN_N_LIMITS; limit++)
    limits.of[limit] = embedded ? specs[limit].embedded : specs[limit].standard;
  return limits;
}

GinLimits
gin_limits_standard (void)
{
  return defaults (false);
}

GinLimits
gin_limits_embedded (void)
{
  return defaults (true);
}

const char *
gin_limit_name (GinLimit limit)
{
  return specs[limit].name;
}

static char *
list_names (void)
{
  const char *names[GIN_N_LIMITS + 1] = { NULL };

  for (GinLimit limit = 0; limit < GIN_N_LIMITS; limit++)
    names[limit] = specs[limit].name;
  return g_strjoinv (", ", (char **) names);
}

bool
gin_limits_change (GinLimits *limits, const char *setting, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (setting, "=", 2);
  GinLimit limit = 0;
  guint64 value = 0;

  while (limit < GIN_N_LIMITS && g_strcmp0 (parts[0], specs[limit].name) != 0)
    limit++;
  if (limit == GIN_N_LIMITS || parts[1] == NULL)
    {
      g_autofree char *names = list_names ();

      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("--limit takes NAME=NUMBER, and the names are %s."), names);
      return false;
    }
  if (!g_ascii_string_to_unsigned (parts[1], 10, 1, (guint64) specs[limit].max, &value, NULL))
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                   _ ("The limit %s must be a number from 1 to %d."), specs[limit].name,
                   specs[limit].max);
      return false;
    }
  limits->of[limit] = (int) value;
  return true;
}
