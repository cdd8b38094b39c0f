util_deps = [engine_dep, gio_dep]

util_lib = static_library(
  'gin-util',
  files(
    'gin-background-job.c',
    'gin-clock.c',
    'gin-exe-path.c',
    'gin-ip-scope.c',
    'gin-language.c',
    'gin-plain-text.c',
    'gin-seeds.c',
    'gin-worker.c',
  ),
  dependencies: util_deps,
)

util_dep = declare_dependency(link_with: util_lib, dependencies: util_deps)
