foreach name : ['bots', 'solver']
  program = executable(
    'bench-' + name,
    'bench-' + name + '.c',
    dependencies: [support_dep, cc.find_library('m', required: false)],
  )
  benchmark(name, program, timeout: 600, verbose: true)
endforeach
