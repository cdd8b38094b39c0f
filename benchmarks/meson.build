foreach name : ['bots', 'solver']
  program = executable(
    'bench-' + name,
    'bench-' + name + '.c',
    dependencies: [support_dep, cc.find_library('m', required: false)],
  )
  benchmark(name, program, timeout: 600, verbose: true)
endforeach

benchmark(
  'latency',
  python,
  args: files('bench_latency.py'),
  depends: [cli, server],
  env: variables + {'PYTHONPATH': '@0@/tests:@0@/tests/online'.format(meson.project_source_root())},
  timeout: 600,
  verbose: true,
)
