schema = configure_file(
  input: 'settings.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: {'APP_ID': app_id, 'APP_PATH': app_id.replace('.', '/')},
  install_dir: get_option('datadir') / 'glib-2.0/schemas',
)

# Lets the app and its tests run from the build tree.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

install_data(
  'icon.svg',
  rename: app_id + '.svg',
  install_dir: get_option('datadir') / 'icons/hicolor/scalable/apps',
)

gnome.post_install(glib_compile_schemas: true)
