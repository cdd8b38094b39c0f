source_root = include_directories('.')

config = configuration_data()
config.set_quoted('GIN_APP_ID', app_id)
config.set_quoted('GIN_VERSION', meson.project_version())
config.set_quoted('GIN_LOCALE_DIR', get_option('prefix') / get_option('localedir'))
config.set_quoted('GIN_DATA_DIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('GIN_LIBEXEC_DIR', get_option('prefix') / get_option('libexecdir'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('GIN_FOLDER_SUFFIX', development ? '-devel' : '')
config.set10('GIN_DEVELOPMENT', development)
config.set10('GIN_HAVE_GSTREAMER', get_option('app') and gstreamer_dep.found())
configure_file(output: 'gin-config.h', configuration: config)

# Each part is a library that names only the parts it may use.
subdir('engine')
subdir('util')
subdir('art')
subdir('bot')
subdir('bot/tasks')
subdir('net')
subdir('store')
subdir('server')
subdir('model')
subdir('web')
subdir('cli')
subdir('gateway')

cli = executable('gin-rummy-cli', 'cli/main.c', dependencies: cli_dep, install: true)
server = executable('gin-rummy-server', 'daemon/main.c', dependencies: web_dep, install: true)

if get_option('tests')
  subdir('train')
endif

if get_option('app')
  subdir('ui')
  app = executable('gin-rummy', 'ui/main.c', dependencies: ui_dep, install: true)
endif
