util_deps = [engine_dep, gio_dep]

compiled_catalogues = custom_target(
  input: po_files,
  output: 'gin-catalogues.c',
  command: [find_program('../../build-aux/make-catalogues'), '@OUTPUT@', '@INPUT@'],
)

util_lib = static_library(
  'gin-util',
  files(
    'gin-background-job.c',
    'gin-catalogue.c',
    'gin-clock.c',
    'gin-exe-path.c',
    'gin-i18n.c',
    'gin-ip-scope.c',
    'gin-language.c',
    'gin-plain-text.c',
    'gin-seeds.c',
    'gin-worker.c',
  ),
  compiled_catalogues,
  dependencies: util_deps,
)

util_dep = declare_dependency(link_with: util_lib, dependencies: util_deps)
