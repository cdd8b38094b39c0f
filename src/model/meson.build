model_lib = static_library(
  'gin-model',
  files(
    'gin-card-item.c',
    'gin-card-list.c',
    'gin-entropy.c',
    'gin-faults.c',
    'gin-fit-model.c',
    'gin-game.c',
    'gin-knock-model.c',
    'gin-local-session.c',
    'gin-log.c',
    'gin-narrator-advice.c',
    'gin-narrator-news.c',
    'gin-narrator-readouts.c',
    'gin-narrator-summary.c',
    'gin-projection.c',
    'gin-record-file.c',
    'gin-rehearsal-model.c',
    'gin-row.c',
    'gin-seat-model.c',
    'gin-session.c',
    'gin-table-model.c',
    'gin-words.c',
  ),
  dependencies: [bot_dep, gio_dep],
)

model_dep = declare_dependency(link_with: model_lib, dependencies: [bot_dep, gio_dep])
