net_deps = [hogweed_dep, util_dep, json_dep, soup_dep]

net_lib = static_library(
  'gin-net',
  files(
    'protocol/gin-address.c',
    'protocol/gin-client-state.c',
    'protocol/gin-code.c',
    'protocol/gin-invitation.c',
    'protocol/gin-json-parse.c',
    'protocol/gin-json-read.c',
    'protocol/gin-json-write.c',
    'protocol/gin-leaderboard-protocol.c',
    'protocol/gin-net-error.c',
    'protocol/gin-player-key.c',
    'protocol/gin-reply.c',
    'protocol/gin-request.c',
    'protocol/gin-sync-key.c',
    'protocol/gin-sync-protocol.c',
    'protocol/gin-table-event.c',
    'transport/gin-client.c',
    'transport/gin-connect.c',
    'transport/gin-handshake.c',
    'transport/gin-interfaces.c',
    'transport/gin-limited-stream.c',
    'transport/gin-service-call.c',
    'transport/gin-websocket.c',
  ),
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
