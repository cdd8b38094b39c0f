# These need the compiled translations, and a locale from tests/with-language.
test(
  'language/test_catalogues',
  python,
  args: files('test_catalogues.py'),
  env: variables,
  protocol: 'tap',
  suite: ['language', 'packaging'],
  timeout: 300,
)

# Each has a language, and a command.
foreach name, run : {
  'test-grammar': ['de', executable('test-grammar', 'test-grammar.c', dependencies: support_dep)],
  'test-in-spanish': [
    'es',
    executable('test-in-spanish', 'test-in-spanish.c', dependencies: support_dep),
  ],
  'test_formats': ['de', python.full_path(), files('test_formats.py')],
}
  test(
    'language/' + name,
    with_language,
    args: run,
    depends: [catalogues, cli, server],
    env: variables + {'PYTHONPATH': '@0@:@0@/online'.format(tests_dir)},
    protocol: 'tap',
    suite: 'language',
    timeout: 300,
  )
endforeach

if not get_option('app')
  subdir_done()
endif

window = executable('test-window', 'test-window.c', dependencies: window_support_dep)
runs = {
  'language/test-conventions': [
    'de',
    executable('test-conventions', 'test-conventions.c', dependencies: window_support_dep),
  ],
  'language/test-pseudo': ['xx', python.full_path(), files('pseudo.py'), window],
}
foreach language : languages
  runs += {
    'language/test-window-' + language: [language, window],
    'long/test-sizes-' + language: [language, ui_tests['test-sizes'], '-p', '/sizes/a-phone'],
  }
endforeach
slow = ['language/test-window-es', 'language/test-window-fr']
foreach name, run : runs
  test(
    name,
    with_display,
    args: [with_language.full_path()] + run,
    depends: [catalogues, compiled_schema],
    env: window_variables + {'GTK_A11Y': 'test'},
    protocol: 'tap',
    suite: [name.split('/')[0]] + (name in slow ? ['slow'] : []),
    timeout: 600,
  )
endforeach
