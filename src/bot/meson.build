bot_lib = static_library(
  'gin-bot',
  files(
    'gin-advice.c',
    'gin-bot.c',
    'gin-card-beliefs.c',
    'gin-endgame.c',
    'gin-evaluation.c',
    'gin-expert.c',
    'gin-hand-features.c',
    'gin-hint.c',
    'gin-network.c',
    'gin-networks.c',
    'gin-odds.c',
    'gin-opponent-features.c',
    'gin-outcome-values.c',
    'gin-plan-features.c',
    'gin-plan.c',
    'gin-policy-gin-easy.c',
    'gin-policy-gin-medium.c',
    'gin-policy-rummy-easy.c',
    'gin-policy-rummy-medium.c',
    'gin-policy.c',
  ),
  dependencies: [engine_dep, math_dep],
)

bot_dep = declare_dependency(link_with: bot_lib, dependencies: [engine_dep, math_dep])
