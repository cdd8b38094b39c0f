bot_lib = static_library(
  'gin-bot',
  files(
    'gin-advice.c',
    'gin-bot.c',
    'gin-brain.c',
    'gin-clues.c',
    'gin-endgame.c',
    'gin-hint.c',
    'gin-judge.c',
    'gin-network.c',
    'gin-odds.c',
    'gin-outlook.c',
    'gin-plan.c',
    'gin-policy-gin-easy.c',
    'gin-policy-gin-medium.c',
    'gin-policy-rummy-easy.c',
    'gin-policy-rummy-medium.c',
    'gin-policy.c',
    'gin-prizes.c',
    'gin-reading.c',
    'gin-shape.c',
    'gin-thought.c',
  ),
  dependencies: [engine_dep, math_dep],
)

bot_dep = declare_dependency(link_with: bot_lib, dependencies: [engine_dep, math_dep])
