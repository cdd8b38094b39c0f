/* A server's figures for Prometheus, at /metrics on a port of their own. */
#pragma once

#include "net/protocol/gin-invitation.h"
#include "server/gin-server.h"

typedef struct GinMetrics GinMetrics;

/* Serves in the thread-default context. The port is for the operator alone, and has no limits. If
 * it is 0 in @address, it is set to the one that was picked. */
GinMetrics *gin_metrics_start (GinServer *server, GinAddress *address, GError **error);
void gin_metrics_stop (GinMetrics *metrics);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GinMetrics, gin_metrics_stop)
