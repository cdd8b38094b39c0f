net_deps = [util_dep, json_dep, soup_dep]

net_lib = static_library(
  'gin-net',
  files(
    'protocol/gin-address.c',
    'protocol/gin-code.c',
    'protocol/gin-entry.c',
    'protocol/gin-follower.c',
    'protocol/gin-invitation.c',
    'protocol/gin-json-parse.c',
    'protocol/gin-json-read.c',
    'protocol/gin-json-write.c',
    'protocol/gin-piece.c',
    'protocol/gin-problem.c',
    'protocol/gin-ranking.c',
    'protocol/gin-reply.c',
    'protocol/gin-request.c',
    'protocol/gin-sync-key.c',
    'transport/gin-client.c',
    'transport/gin-dial.c',
    'transport/gin-errand.c',
    'transport/gin-guard.c',
    'transport/gin-handshake.c',
    'transport/gin-interfaces.c',
    'transport/gin-link.c',
  ),
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
