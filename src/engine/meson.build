engine_lib = static_library(
  'gin-engine',
  files(
    'gin-card.c',
    'gin-deal.c',
    'gin-defence.c',
    'gin-event.c',
    'gin-knock.c',
    'gin-lines.c',
    'gin-match.c',
    'gin-meld.c',
    'gin-move.c',
    'gin-random.c',
    'gin-record-read.c',
    'gin-record-write.c',
    'gin-record.c',
    'gin-referee.c',
    'gin-rules.c',
    'gin-score.c',
    'gin-showdown.c',
    'gin-solver.c',
    'gin-table.c',
    'gin-view.c',
  ),
  include_directories: source_root,
  dependencies: glib_dep,
)

engine_dep = declare_dependency(
  link_with: engine_lib,
  include_directories: source_root,
  dependencies: glib_dep,
)
