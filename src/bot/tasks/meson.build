# A library of its own, since the bots themselves use no threads and need no GIO.
bot_tasks_deps = [bot_dep, gio_dep]

bot_tasks_lib = static_library(
  'gin-bot-tasks',
  files(
    'gin-bot-task.c',
  ),
  dependencies: bot_tasks_deps,
)

bot_tasks_dep = declare_dependency(link_with: bot_tasks_lib, dependencies: bot_tasks_deps)
