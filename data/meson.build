datadir = get_option('datadir')
program = get_option('prefix') / get_option('bindir') / 'gin-rummy'
id_parts = app_id.split('.')
names = {
  'APP_ID': app_id,
  'APP_PATH': app_id.replace('.', '/'),
  'DEVELOPER_ID': '.'.join(id_parts[0], id_parts[1], id_parts[2]),
  'MIME_TYPE': 'application/x-gin-rummy-record',
  # In full, since the prefix may not be on the desktop's PATH. Some launchers cannot read quotes.
  'PROGRAM': program.contains(' ') ? '"@0@"'.format(program) : program,
}

schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# Lets the app and its tests run from the build tree.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_files = []
foreach file : [
  ['app.desktop.in', '.desktop', 'desktop', 'applications'],
  ['app.metainfo.xml.in', '.metainfo.xml', 'xml', 'metainfo'],
  ['app.mime.xml.in', '.xml', 'xml', 'mime/packages'],
]
  desktop_files += i18n.merge_file(
    input: configure_file(input: file[0], output: '@PLAINNAME@', configuration: names),
    output: app_id + file[1],
    type: file[2],
    po_dir: meson.project_source_root() / 'po',
    install: true,
    install_dir: datadir / file[3],
  )
endforeach

# Lets a notification that has outlived the app start it again. The desktop file does not rely on
# this, because a session's bus may not see a new service until the next login.
configure_file(
  input: 'app.service.in',
  output: app_id + '.service',
  configuration: names,
  install_dir: datadir / 'dbus-1/services',
)

install_data(
  'icon.svg',
  'icon-symbolic.svg',
  rename: ['scalable/apps' / app_id + '.svg', 'symbolic/apps' / app_id + '-symbolic.svg'],
  install_dir: datadir / 'icons/hicolor',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
