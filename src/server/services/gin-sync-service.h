/* The service that keeps players' finished matches for their other devices (docs/protocol.md). It
 * never opens a payload, and knows a vault only by the hash of its token. */
#pragma once

#include "server/services/gin-service-runner.h"

extern const GinService gin_sync_service;
