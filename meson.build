project(
  'gin-rummy',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

development = get_option('profile') == 'development'
app_id = 'io.github.ginrummy.GinRummy' + (development ? '.Devel' : '')

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks have the parameters that their signals give them.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  '-D_DEFAULT_SOURCE',
  '-DG_LOG_DOMAIN="Gin"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-unix-2.0', version: '>= 2.74', include_type: 'system')
json_dep = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
soup_dep = dependency('libsoup-3.0', version: '>= 3.2', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.38', include_type: 'system')
hogweed_dep = dependency('hogweed', version: '>= 3.8', include_type: 'system')
gnutls_dep = dependency('gnutls', version: '>= 3.7', include_type: 'system')
upnp_dep = dependency('miniupnpc', version: '>= 2.2', include_type: 'system')
# Debian 12's has no pkg-config file.
natpmp_dep = cc.find_library('natpmp', has_headers: 'natpmp.h')
if get_option('app')
  gtk_dep = dependency('gtk4', version: '>= 4.8', include_type: 'system')
  adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
  qrencode_dep = dependency('libqrencode', version: '>= 4.0', include_type: 'system')
  # Without it there are still sounds, but GTK starts GStreamer on the main thread.
  gstreamer_dep = dependency('gstreamer-1.0', include_type: 'system', required: false)
  subdir('data')
  subdir('help')
endif

subdir('data/man')
subdir('po')
subdir('src')
if get_option('tests')
  subdir('tests')
  subdir('benchmarks')
endif
