# These need libFuzzer: see run. Without it they are still compiled, so that they keep up with the code.
foreach name : ['invitation', 'record', 'replies', 'requests']
  source = 'fuzz-' + name + '.c'
  if get_option('fuzz')
    executable('fuzz-' + name, source, link_args: '-fsanitize=fuzzer', dependencies: support_dep)
  else
    static_library('fuzz-' + name, source, dependencies: support_dep)
  endif
endforeach
