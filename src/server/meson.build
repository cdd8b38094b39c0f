server_deps = [store_dep, bot_tasks_dep]

server_lib = static_library(
  'gin-server',
  files(
    'http/gin-certificate.c',
    'http/gin-http-server.c',
    'http/gin-listener.c',
    'http/gin-site-request.c',
    'limits/gin-client-address.c',
    'limits/gin-limits.c',
    'limits/gin-rate-limiter.c',
    'services/gin-leaderboard-service.c',
    'services/gin-service-runner.c',
    'services/gin-sync-service.c',
    'tables/gin-bot-seat.c',
    'tables/gin-live-table.c',
    'tables/gin-peer-list.c',
    'tables/gin-peer.c',
    'tables/gin-request-checks.c',
    'tables/gin-table-history.c',
    'tables/gin-table-schema.c',
    'tables/gin-table-state.c',
    'tables/gin-table-store.c',
    'gin-json-log.c',
    'gin-metrics.c',
    'gin-server.c',
  ),
  dependencies: server_deps,
)

server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)
