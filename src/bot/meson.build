bot_lib = static_library(
  'gin-bot',
  files('gin-advice.c', 'gin-bot.c', 'gin-policy-easy.c', 'gin-policy-medium.c'),
  dependencies: engine_dep,
)

bot_dep = declare_dependency(link_with: bot_lib, dependencies: engine_dep)
