bot_lib = static_library(
  'gin-bot',
  files(
    'gin-advice.c',
    'gin-bot.c',
    'gin-hint.c',
    'gin-policy-gin-easy.c',
    'gin-policy-gin-medium.c',
    'gin-policy-rummy-easy.c',
    'gin-policy-rummy-medium.c',
    'gin-policy.c',
  ),
  dependencies: engine_dep,
)

bot_dep = declare_dependency(link_with: bot_lib, dependencies: engine_dep)
