#include "net/protocol/gin-net-error.h"

static const char *const codes[GIN_N_SERVER_ERRORS] = {
  [GIN_NET_ERROR_BAD_MESSAGE] = "bad-message",
  [GIN_NET_ERROR_UNSUPPORTED_VERSION] = "unsupported-version",
  [GIN_NET_ERROR_UNSUPPORTED_RULES] = "unsupported-rules",
  [GIN_NET_ERROR_NO_SUCH_TABLE] = "no-such-table",
  [GIN_NET_ERROR_CODE_TAKEN] = "code-taken",
  [GIN_NET_ERROR_TABLE_FULL] = "table-full",
  [GIN_NET_ERROR_BAD_TOKEN] = "bad-token",
  [GIN_NET_ERROR_NOT_SEATED] = "not-seated",
  [GIN_NET_ERROR_ALREADY_SEATED] = "already-seated",
  [GIN_NET_ERROR_REPLACED] = "replaced",
  [GIN_NET_ERROR_STALE] = "stale",
  [GIN_NET_ERROR_ILLEGAL] = "illegal",
  [GIN_NET_ERROR_OPPONENT_PRESENT] = "opponent-present",
  [GIN_NET_ERROR_CHAT_FULL] = "chat-full",
  [GIN_NET_ERROR_STORAGE] = "storage",
  [GIN_NET_ERROR_TOO_FAST] = "too-fast",
  [GIN_NET_ERROR_TOO_MANY_TRIES] = "too-many-tries",
  [GIN_NET_ERROR_SERVER_FULL] = "server-full",
  [GIN_NET_ERROR_TABLE_SPENT] = "table-spent",
};

GQuark
gin_net_error_quark (void)
{
  return g_quark_from_static_string ("gin-problem");
}

const char *
gin_net_error_code (GinNetError net_error)
{
  return codes[net_error];
}

GinNetError
gin_net_error_find (const char *code)
{
  GinNetError net_error = 0;

  while (net_error < GIN_N_SERVER_ERRORS && g_strcmp0 (code, codes[net_error]) != 0)
    net_error++;
  return net_error;
}
