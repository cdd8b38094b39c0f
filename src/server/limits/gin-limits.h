/* The limits that an operator can change (docs/server.md). */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum
{
  GIN_LIMIT_CONNECTIONS,
  GIN_LIMIT_ADDRESS_CONNECTIONS,
  GIN_LIMIT_BROWSER_SEATS,
  GIN_LIMIT_CONNECTS,    /* from one address in a minute */
  GIN_LIMIT_WRONG_CODES, /* these two are from one address in an hour */
  GIN_LIMIT_NEW_TABLES,
  GIN_LIMIT_MESSAGES, /* on one connection in ten seconds */
  GIN_LIMIT_TABLES,
  GIN_LIMIT_TABLE_KIB,
  GIN_LIMIT_FILE_MIB,
  GIN_LIMIT_HANDSHAKE_SECONDS,
  GIN_LIMIT_GREETING_SECONDS,
  GIN_LIMIT_SILENCE_SECONDS,
  GIN_LIMIT_LEAVE_SECONDS,
  GIN_LIMIT_IDLE_SECONDS,
  GIN_LIMIT_FINISHED_SECONDS,
  GIN_N_LIMITS
} GinLimit;

typedef struct
{
  int of[GIN_N_LIMITS];
} GinLimits;

/* For gin-rummy-server, and for the one that the app embeds. */
GinLimits gin_limits_standard (void);
GinLimits gin_limits_embedded (void);

/* Its name in --limit, logs and metrics. */
const char *gin_limit_name (GinLimit limit);

/* Follows a @setting such as "tables=500". */
bool gin_limits_change (GinLimits *limits, const char *setting, GError **error);
