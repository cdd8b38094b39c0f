util_deps = [engine_dep, gio_dep]

util_lib = static_library(
  'gin-util',
  files(
    'gin-clock.c',
    'gin-ip-scope.c',
    'gin-language.c',
    'gin-nearby.c',
    'gin-seeds.c',
    'gin-text.c',
    'gin-worker.c',
  ),
  dependencies: util_deps,
)

util_dep = declare_dependency(link_with: util_lib, dependencies: util_deps)
