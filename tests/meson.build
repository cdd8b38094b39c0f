tests_root = include_directories('.')
tests_dir = meson.current_source_dir()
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

variables = {
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_SLICE': 'always-malloc',
  'GIN_RUMMY_CLI': cli.full_path(),
  'GIN_RUMMY_GATEWAY': gateway.full_path(),
  'GIN_RUMMY_SERVER': server.full_path(),
  'GIN_TEST_LOCALES': meson.current_build_dir() / 'locales',
  'GIN_TEST_SOURCES': tests_dir,
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': tests_dir,
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# The game looks for its files in ../data and the like, and a test is built one folder deeper.
foreach folder : ['data', 'help', 'po', 'src']
  run_command('ln', '-sfn', '..' / folder, meson.current_build_dir() / folder, check: true)
endforeach

# Each folder's first line says what its tests need.
subdir('source')
subdir('unit')
subdir('cli')
subdir('online')
subdir('fuzz')

if get_option('app')
  subdir('ui')
  subdir('desktop')
  subdir('handbook')
  subdir('orca')
endif

subdir('browser')
subdir('language')
