train_lib = static_library(
  'gin-train',
  files(
    'gin-odds-cases.c',
    'gin-optimizer.c',
    'gin-point-values.c',
    'gin-sparring-partner.c',
    'gin-trainee.c',
    'gin-training-rules.c',
  ),
  dependencies: bot_dep,
)

train_dep = declare_dependency(link_with: train_lib, dependencies: bot_dep)
trainer = executable('gin-rummy-train', 'main.c', dependencies: train_dep)
executable('gin-rummy-tune-hard', 'tune-hard.c', dependencies: bot_dep)
executable('gin-rummy-calibrate', 'calibrate.c', dependencies: train_dep)
forecaster_trainer = executable(
  'gin-rummy-train-forecaster',
  'train-forecaster.c',
  dependencies: [model_dep, train_dep],
)
