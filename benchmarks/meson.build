solver = executable('bench-solver', 'bench-solver.c', dependencies: support_dep)
benchmark('solver', solver, timeout: 600, verbose: true)

foreach name : ['advice', 'odds', 'thinking']
  program = executable('bench-' + name, 'bench-' + name + '.c', dependencies: train_dep)
  benchmark(name, program, timeout: 1800, verbose: true)
endforeach

analysis = executable('bench-analysis', 'bench-analysis.c', dependencies: model_dep)
benchmark('analysis', analysis, timeout: 3600, verbose: true)

# No test or tuning uses this seed.
foreach game : ['gin', 'oklahoma', 'straight', 'rummy', '500-rum']
  foreach levels : [
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['expert', 'hard'],
  ]
    benchmark(
      '-'.join(['arena', game] + levels),
      cli,
      args: ['arena', levels, '--game', game, '--games', '2000', '--seed', '1000000'],
      timeout: 600,
      verbose: true,
    )
  endforeach
endforeach

benchmark(
  'house-rules',
  python,
  args: files('bench_house_rules.py'),
  depends: cli,
  env: variables,
  timeout: 3600,
  verbose: true,
)

bench_server = static_library('bench-server', 'bench-server.c', dependencies: server_dep)
foreach name, runs : {'leaderboard': [[]], 'load': [['100'], ['1000']]}
  program = executable(
    'bench-' + name,
    'bench-' + name + '.c',
    link_with: bench_server,
    dependencies: server_dep,
  )
  foreach arguments : runs
    benchmark(
      '-'.join([name] + arguments),
      program,
      args: arguments,
      depends: server,
      env: {'GIN_RUMMY_SERVER': server.full_path()},
      timeout: 600,
      verbose: true,
    )
  endforeach
endforeach

foreach name : ['hostile', 'latency']
  benchmark(
    name,
    python,
    args: files('bench_' + name + '.py'),
    depends: [cli, server],
    env: variables + {'PYTHONPATH': '@0@:@0@/online'.format(tests_dir)},
    timeout: 900,
    verbose: true,
  )
endforeach

benchmark(
  'browser',
  with_network,
  args: [python.full_path(), files('bench_browser.py')],
  depends: server,
  # GLib allocates as it does for users, and not as it does in the tests.
  env: variables + {'PYTHONPATH': browser_path, 'G_DEBUG': '', 'G_SLICE': ''},
  timeout: 1800,
  verbose: true,
)

if get_option('app')
  benchmark(
    'statistics',
    with_display,
    args: executable(
      'bench-statistics',
      'bench-statistics.c',
      dependencies: window_support_dep,
    ),
    depends: compiled_schema,
    env: {'GTK_A11Y': 'none'},
    timeout: 600,
    verbose: true,
  )

  table = executable(
    'bench-table',
    'bench-table.c',
    dependencies: window_support_dep,
  )
  foreach name, arguments : {
    'startup': [python.full_path(), files('bench_startup.py')],
    'moves': [table],
    'memory': [table, 'memory'],
  }
    benchmark(
      name,
      with_display,
      args: arguments,
      depends: [app, compiled_schema],
      env: {'GIN_RUMMY': app.full_path()},
      suite: 'table',
      timeout: 1800,
      verbose: true,
    )
  endforeach
endif
