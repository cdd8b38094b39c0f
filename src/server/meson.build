server_deps = [store_dep, bot_dep]

server_lib = static_library(
  'gin-server',
  files(
    'gin-certificate.c',
    'gin-desk.c',
    'gin-door.c',
    'gin-entrance.c',
    'gin-hall.c',
    'gin-history.c',
    'gin-language.c',
    'gin-leaderboard.c',
    'gin-ledger.c',
    'gin-limits.c',
    'gin-log-lines.c',
    'gin-metrics.c',
    'gin-origin.c',
    'gin-peer.c',
    'gin-room-rules.c',
    'gin-room.c',
    'gin-server.c',
    'gin-stand-in.c',
    'gin-thinker.c',
    'gin-vault.c',
    'gin-warden.c',
    'gin-worker.c',
  ),
  dependencies: server_deps,
)

server_dep = declare_dependency(link_with: server_lib, dependencies: server_deps)
