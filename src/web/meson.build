web_resources = gnome.compile_resources(
  'gin-web-resources',
  'gin-web.gresource.xml',
  c_name: 'gin_web',
  source_dir: ['page', meson.project_source_root() / 'data'],
)

# Generated code is not held to our warnings.
web_resources_lib = static_library(
  'gin-web-resources',
  web_resources,
  c_args: '-w',
  dependencies: gio_dep,
)

web_deps = [art_dep, model_dep]

web_lib = static_library(
  'gin-web',
  files(
    'gin-card-sprite.c',
    'gin-web-actions.c',
    'gin-web-files.c',
    'gin-web-json.c',
    'gin-web-keys.c',
    'gin-web-pages.c',
    'gin-web-screen.c',
    'gin-web-seat.c',
    'gin-web-site.c',
    'gin-web-update.c',
    'gin-web-visit.c',
  ),
  web_resources[1],
  link_with: web_resources_lib,
  dependencies: web_deps,
)

web_dep = declare_dependency(link_with: web_lib, dependencies: web_deps)
