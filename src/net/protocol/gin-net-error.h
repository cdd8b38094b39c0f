/* Everything that can go wrong online, as codes. The model puts them into words. */
#pragma once

#include <glib.h>

#define GIN_NET_ERROR (gin_net_error_quark ())

/* libsoup has no names for these HTTP statuses. */
#define GIN_STATUS_UPGRADE_REQUIRED 426
#define GIN_STATUS_TOO_MANY_REQUESTS 429

typedef enum
{
  /* The server's error codes. */
  GIN_NET_ERROR_BAD_MESSAGE,
  GIN_NET_ERROR_UNSUPPORTED_VERSION,
  GIN_NET_ERROR_UNSUPPORTED_RULES,
  GIN_NET_ERROR_NO_SUCH_TABLE,
  GIN_NET_ERROR_CODE_TAKEN,
  GIN_NET_ERROR_TABLE_FULL,
  GIN_NET_ERROR_BAD_TOKEN,
  GIN_NET_ERROR_NOT_SEATED,
  GIN_NET_ERROR_ALREADY_SEATED,
  GIN_NET_ERROR_REPLACED,
  GIN_NET_ERROR_STALE,
  GIN_NET_ERROR_ILLEGAL,
  GIN_NET_ERROR_OPPONENT_PRESENT,
  GIN_NET_ERROR_CHAT_FULL,
  GIN_NET_ERROR_STORAGE,
  GIN_NET_ERROR_TOO_FAST,
  GIN_NET_ERROR_TOO_MANY_TRIES,
  GIN_NET_ERROR_SERVER_FULL,
  GIN_NET_ERROR_TABLE_SPENT,
  GIN_N_SERVER_ERRORS,

  /* What a client finds out for itself. */
  GIN_NET_ERROR_NO_INVITATION,
  GIN_NET_ERROR_BAD_ADDRESS,
  GIN_NET_ERROR_TORN_INVITATION,
  GIN_NET_ERROR_SHORT_CODE,
  GIN_NET_ERROR_MISTYPED_CODE,
  GIN_NET_ERROR_NO_SERVER,
  GIN_NET_ERROR_BAD_CERTIFICATE,
  GIN_NET_ERROR_NO_TLS,
  GIN_NET_ERROR_TLS_ONLY,
  GIN_NET_ERROR_PROXY,
  GIN_NET_ERROR_NOT_A_SERVER,
  GIN_NET_ERROR_NONSENSE,
  GIN_NET_ERROR_FORGETFUL,
  GIN_NET_ERROR_NONE,
} GinNetError;

GQuark gin_net_error_quark (void);

/* The protocol's code for a server's error, such as "table-full". */
const char *gin_net_error_code (GinNetError net_error);

/* An unknown code, from a later server, is GIN_N_SERVER_ERRORS. */
GinNetError gin_net_error_find (const char *code);
