# A program of its own, so that the game neither loads the routers' libraries at every start nor
# shares its memory with a router's answers, and so that a game that crashes has its port closed.
gateway = executable(
  'gin-rummy-gateway',
  files(
    'gin-mapping.c',
    'gin-nat-pmp.c',
    'gin-own-address.c',
    'gin-pcp.c',
    'gin-pinhole.c',
    'gin-router.c',
    'gin-soap.c',
    'gin-upnp-device.c',
    'gin-upnp-firewall.c',
    'gin-upnp-leftovers.c',
    'gin-upnp-mapping.c',
    'gin-verdict.c',
    'main.c',
  ),
  objects: util_lib.extract_objects('gin-ip-scope.c'),
  include_directories: source_root,
  dependencies: [gio_dep, natpmp_dep, soup_dep, upnp_dep],
  install: true,
  install_dir: get_option('libexecdir'),
)
