tests_root = include_directories('.')
python = find_program('/usr/bin/python3', 'python3')
with_display = find_program('with-display')
with_language = find_program('with-language')

# Only `meson test --suite long` runs these. Those in "slow" are left to `build-aux/check --all`.
add_test_setup('usual', exclude_suites: 'long', is_default: true)

support_lib = static_library(
  'gin-test',
  files('support/gin-test-game.c', 'support/gin-test-saves.c', 'support/gin-test.c'),
  dependencies: model_dep,
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: tests_root,
  dependencies: model_dep,
)

subdir('fuzz')

variables = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIN_RUMMY_CLI': cli.full_path(),
  'GIN_RUMMY_GATEWAY': gateway.full_path(),
  'GIN_RUMMY_SERVER': server.full_path(),
  'GIN_TEST_LOCALES': meson.current_build_dir() / 'locales',
  'GIN_TEST_SOURCES': meson.current_source_dir(),
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

foreach name : [
  'bot/test-bot',
  'bot/test-expert',
  'bot/test-self-play',
  'engine/test-deal',
  'engine/test-knock',
  'engine/test-match',
  'engine/test-planner',
  'engine/test-record',
  'engine/test-rummy',
  'engine/test-score',
  'engine/test-solver',
  'model/test-coach',
  'model/test-daily',
  'model/test-game',
  'model/test-help-page',
  'model/test-hints',
  'model/test-hosting',
  'model/test-other-games',
  'model/test-review',
  'model/test-shelf',
  'model/test-sorting',
  'model/test-sync',
  'model/test-travel',
  'net/test-dial',
  'net/test-invitation',
  'net/test-json',
  'server/test-clock',
  'server/test-ledger',
  'server/test-thinker',
  'store/test-archive',
  'store/test-bookmarks',
  'store/test-figures',
  'store/test-merge',
  'store/test-samples',
]
  program = executable(name.underscorify(), name + '.c', dependencies: support_dep)
  test(name, program, env: variables, protocol: 'tap', suite: 'core', timeout: 300)
endforeach

test(
  'train/test-train',
  executable('train_test_train', 'train/test-train.c', dependencies: [support_dep, train_dep]),
  depends: trainer,
  env: variables + {'GIN_RUMMY_TRAIN': trainer.full_path()},
  protocol: 'tap',
  suite: ['core', 'slow'],
  timeout: 300,
)

foreach name, suite : {
  'cli/test_bot': 'core',
  'cli/test_commands': 'core',
  'online/test_board': 'online',
  'online/test_internet': ['online', 'slow'],
  'online/test_limits': ['online', 'slow'],
  'online/test_nginx': 'online',
  'online/test_operations': 'online',
  'online/test_protocol': 'online',
  'online/test_recovery': ['online', 'slow'],
  'online/test_router': 'online',
  'online/test_tables': 'online',
  'online/test_terminal': ['online', 'slow'],
  'online/test_vault': 'online',
  'test_project': 'core',
}
  test(
    name,
    python,
    args: files(name + '.py'),
    depends: [cli, gateway, server],
    env: variables,
    protocol: 'tap',
    suite: suite,
    timeout: 300,
  )
endforeach

test(
  'online/test_homes',
  find_program('online/with-homes'),
  args: [python.full_path(), files('online/test_homes.py')],
  depends: [cli, gateway, server],
  env: variables,
  priority: 1,
  protocol: 'tap',
  suite: ['online', 'slow'],
  timeout: 600,
)

test(
  'language/test_catalogues',
  python,
  args: files('language/test_catalogues.py'),
  env: variables,
  protocol: 'tap',
  suite: ['language', 'packaging'],
  timeout: 300,
)

foreach name, command : {
  'language/test-grammar': executable(
    'language_test_grammar',
    'language/test-grammar.c',
    dependencies: support_dep,
  ),
  'language/test_formats': [python.full_path(), files('language/test_formats.py')],
}
  test(
    name,
    with_language,
    args: ['de', command],
    depends: [catalogues, cli, server],
    env: variables + {'PYTHONPATH': '@0@:@0@/online'.format(meson.current_source_dir())},
    protocol: 'tap',
    suite: 'language',
    timeout: 300,
  )
endforeach

test(
  'model/test-in-spanish',
  with_language,
  args: [
    'es',
    executable('model_test_in_spanish', 'model/test-in-spanish.c', dependencies: support_dep),
  ],
  depends: catalogues,
  env: variables,
  protocol: 'tap',
  suite: 'language',
  timeout: 300,
)

if get_option('app')
  # GTK and the font libraries keep memory until exit, so these tests check for themselves that
  # each window and its models are freed.
  variables += {'ASAN_OPTIONS': 'detect_leaks=0', 'GIN_RUMMY': app.full_path()}
  window_support = static_library(
    'gin-test-window',
    'support/gin-test-table.c',
    'support/gin-test-window.c',
    dependencies: [support_dep, ui_dep],
  )

  programs = {}
  overheard = ['ui/test-announcer', 'ui/test-rows']
  foreach name : [
    'ui/test-announcer',
    'ui/test-contrast',
    'ui/test-daily',
    'ui/test-dragging',
    'ui/test-friend',
    'ui/test-graphics',
    'ui/test-guide',
    'ui/test-help',
    'ui/test-keymap',
    'ui/test-layouts',
    'ui/test-log',
    'ui/test-matches',
    'ui/test-melding',
    'ui/test-pack',
    'ui/test-preferences',
    'ui/test-repainting',
    'ui/test-rows',
    'ui/test-sizes',
    'ui/test-sounds',
    'ui/test-statistics',
    'ui/test-window',
  ]
    program = executable(
      name.underscorify(),
      name + '.c',
      link_with: window_support,
      dependencies: [support_dep, ui_dep],
    )
    programs += {name: program}
    test(
      name,
      with_display,
      args: program,
      depends: [compiled_schema, gateway],
      env: variables + {'GTK_A11Y': name in overheard ? 'test' : 'none'},
      protocol: 'tap',
      suite: 'ui',
      timeout: 600,
    )
  endforeach

  foreach name, command : {
    'ui/test-high-contrast': ['ADW_DEBUG_HIGH_CONTRAST=1', programs['ui/test-contrast']],
    # As with a graphics card, where the cards are textures.
    'ui/test-opengl': ['GSK_RENDERER=opengl', programs['ui/test-pack']],
  }
    test(
      name,
      with_display,
      args: ['env'] + command,
      depends: compiled_schema,
      env: variables + {'GTK_A11Y': 'none'},
      protocol: 'tap',
      suite: ['ui', 'slow'],
      timeout: 600,
    )
  endforeach

  foreach name : ['language/test-habits', 'language/test-window']
    programs += {
      name: executable(
        name.underscorify(),
        name + '.c',
        link_with: window_support,
        dependencies: [support_dep, ui_dep],
      ),
    }
  endforeach

  # Each has a language, and a command.
  runs = {
    'language/test-habits': ['de', programs['language/test-habits']],
    'language/test-pseudo': [
      'xx',
      python.full_path(),
      files('language/pseudo.py'),
      programs['language/test-window'],
    ],
  }
  foreach language : languages
    runs += {
      'language/test-window-' + language: [language, programs['language/test-window']],
      'long/test-sizes-' + language: [language, programs['ui/test-sizes'], '-p', '/sizes/a-phone'],
    }
  endforeach
  slow_runs = ['language/test-window-es', 'language/test-window-fr']
  foreach name, run : runs
    test(
      name,
      with_display,
      args: [with_language.full_path()] + run,
      depends: [catalogues, compiled_schema],
      env: variables + {'GTK_A11Y': 'test'},
      protocol: 'tap',
      suite: [name.split('/')[0]] + (name in slow_runs ? ['slow'] : []),
      timeout: 600,
    )
  endforeach

  subdir('desktop')

  foreach name : ['help/test_examples', 'help/test_pages']
    test(
      name,
      python,
      args: files(name + '.py'),
      depends: cli,
      env: variables,
      protocol: 'tap',
      suite: 'help',
      timeout: 300,
    )
  endforeach

  subdir('orca')
endif
