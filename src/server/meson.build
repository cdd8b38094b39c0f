server_deps = [store_dep, bot_tasks_dep]

server_lib = static_library(
  'gin-server',
  files(
    'http/gin-certificate.c',
    'http/gin-door.c',
    'http/gin-entrance.c',
    'limits/gin-limits.c',
    'limits/gin-origin.c',
    'limits/gin-warden.c',
    'services/gin-desk.c',
    'services/gin-leaderboard.c',
    'services/gin-vault.c',
    'tables/gin-hall.c',
    'tables/gin-history.c',
    'tables/gin-journal-schema.c',
    'tables/gin-journal.c',
    'tables/gin-ledger.c',
    'tables/gin-peer.c',
    'tables/gin-room-rules.c',
    'tables/gin-room.c',
    'tables/gin-stand-in.c',
    'gin-log-lines.c',
    'gin-metrics.c',
    'gin-server.c',
  ),
  dependencies: server_deps,
)

server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)
