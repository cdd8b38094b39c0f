art_lib = static_library(
  'gin-art',
  files(
    'gin-card-art.c',
    'gin-card-court.c',
    'gin-card-joker.c',
    'gin-pen.c',
  ),
  dependencies: engine_dep,
)

art_dep = declare_dependency(link_with: art_lib, dependencies: engine_dep)
