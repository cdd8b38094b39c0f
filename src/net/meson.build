net_deps = [engine_dep, gio_dep, json_dep, soup_dep]

net_lib = static_library(
  'gin-net',
  files(
    'gin-address.c',
    'gin-client.c',
    'gin-clock.c',
    'gin-code.c',
    'gin-dial.c',
    'gin-entry.c',
    'gin-errand.c',
    'gin-follower.c',
    'gin-guard.c',
    'gin-handshake.c',
    'gin-interfaces.c',
    'gin-invitation.c',
    'gin-ip-scope.c',
    'gin-json-parse.c',
    'gin-json-read.c',
    'gin-json-write.c',
    'gin-link.c',
    'gin-piece.c',
    'gin-problem.c',
    'gin-ranking.c',
    'gin-reply.c',
    'gin-request.c',
    'gin-seeds.c',
    'gin-sync-key.c',
    'gin-text.c',
  ),
  dependencies: net_deps,
)

net_dep = declare_dependency(link_with: net_lib, dependencies: net_deps)
