store_deps = [net_dep, gnutls_dep, sqlite_dep]

store_lib = static_library(
  'gin-store',
  files(
    'gin-backup.c',
    'gin-database.c',
    'gin-encrypted-match.c',
    'gin-flusher.c',
    'gin-friends.c',
    'gin-match-editions.c',
    'gin-match-lock.c',
    'gin-match-store.c',
    'gin-mistake-schedule.c',
    'gin-progress.c',
    'gin-save.c',
    'gin-saved-seats.c',
    'gin-statistics.c',
    'gin-sync-digest.c',
    'gin-sync-merge.c',
    'gin-vault-upgrade.c',
  ),
  c_args: '-D_GNU_SOURCE', # for F_OFD_SETLK
  dependencies: store_deps,
)

store_dep = declare_dependency(link_with: store_lib, dependencies: store_deps)
