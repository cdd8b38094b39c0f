cli_deps = [web_dep, math_dep]

cli_lib = static_library(
  'gin-cli',
  files(
    'gin-bot-match.c',
    'gin-cli-json.c',
    'gin-cli.c',
    'gin-command-advise.c',
    'gin-command-arena.c',
    'gin-command-bot.c',
    'gin-command-deadwood.c',
    'gin-command-deal.c',
    'gin-command-friends.c',
    'gin-command-host.c',
    'gin-command-join.c',
    'gin-command-replay.c',
    'gin-command-review.c',
    'gin-table-search.c',
    'gin-terminal-input.c',
    'gin-terminal.c',
  ),
  dependencies: cli_deps,
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: cli_deps)
