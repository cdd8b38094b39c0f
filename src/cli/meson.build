cli_lib = static_library(
  'gin-cli',
  files(
    'gin-cli-json.c',
    'gin-cli.c',
    'gin-command-advise.c',
    'gin-command-deadwood.c',
    'gin-command-deal.c',
    'gin-command-replay.c',
  ),
  dependencies: [model_dep, json_dep],
)

cli_dep = declare_dependency(link_with: cli_lib, dependencies: [model_dep, json_dep])
