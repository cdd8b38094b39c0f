model_deps = [bot_dep, server_dep]

model_lib = static_library(
  'gin-model',
  files(
    'gin-card-item.c',
    'gin-card-list.c',
    'gin-faults.c',
    'gin-fit-model.c',
    'gin-game.c',
    'gin-held-seat.c',
    'gin-help-page.c',
    'gin-hosting.c',
    'gin-knock-model.c',
    'gin-local-session.c',
    'gin-log.c',
    'gin-narrator-advice.c',
    'gin-narrator-news.c',
    'gin-narrator-readouts.c',
    'gin-narrator-summary.c',
    'gin-online-words.c',
    'gin-projection.c',
    'gin-record-file.c',
    'gin-rehearsal-model.c',
    'gin-remote-session.c',
    'gin-row.c',
    'gin-seat-model.c',
    'gin-seating.c',
    'gin-session.c',
    'gin-table-model.c',
    'gin-words.c',
  ),
  dependencies: model_deps,
)

model_dep = declare_dependency(link_with: model_lib, dependencies: model_deps)
