store_deps = [net_dep, gnutls_dep, sqlite_dep]

store_lib = static_library(
  'gin-store',
  files(
    'gin-archive.c',
    'gin-backup.c',
    'gin-bookmarks.c',
    'gin-database.c',
    'gin-figures.c',
    'gin-flusher.c',
    'gin-inventory.c',
    'gin-match-lock.c',
    'gin-merge.c',
    'gin-parcel.c',
    'gin-save.c',
    'gin-shelves.c',
    'gin-vault-upgrade.c',
  ),
  c_args: '-D_GNU_SOURCE', # for F_OFD_SETLK
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
