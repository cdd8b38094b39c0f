/* The real gin-rummy-server, named by GIN_RUMMY_SERVER, on loopback for a benchmark. */
#pragma once

#include "net/transport/gin-service-call.h"

enum
{
  BENCH_DAY = 20000
};

typedef struct
{
  GSubprocess *process;
  char *folder;
  GinAddress address;
} BenchServer;

/* All the load comes from one address, so the limits for each address are lifted. */
BenchServer bench_server_start (void);
void bench_server_stop (BenchServer *server);

double bench_server_get_processor_seconds (const BenchServer *server);
double bench_server_get_peak_mb (const BenchServer *server);

/* Takes a @request for the leaderboard, and waits for its answer, which must be no error. */
JsonObject *bench_server_ask (const GinAddress *address, JsonObject *request);

/* A new player's result for BENCH_DAY. */
JsonObject *bench_new_submission (void);
