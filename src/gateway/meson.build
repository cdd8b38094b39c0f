# A program of its own, so that the game neither loads miniupnpc at every start nor shares its
# memory with a router's answers, and so that a game that crashes still has its port closed.
gateway = executable(
  'gin-rummy-gateway',
  files('gin-own-address.c', 'gin-router.c', 'main.c'),
  objects: util_lib.extract_objects('gin-ip-scope.c'),
  include_directories: source_root,
  dependencies: [glib_dep, upnp_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)
