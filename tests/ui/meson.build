# These open the window in their own process, on a display from tests/with-display.

# GTK and the font libraries keep memory until exit, so the tests check for themselves that each
# window and its models are freed.
window_variables = variables + {'ASAN_OPTIONS': 'detect_leaks=0', 'GIN_RUMMY': app.full_path()}
window_support_dep = declare_dependency(
  link_with: static_library(
    'gin-test-window',
    '../support/gin-test-table.c',
    '../support/gin-test-window.c',
    dependencies: [support_dep, ui_dep],
  ),
  dependencies: [support_dep, ui_dep],
)

ui_tests = {}
overheard = ['test-announcer', 'test-rows']
foreach name : [
  'test-analysis',
  'test-announcer',
  'test-card-cache',
  'test-contrast',
  'test-daily',
  'test-dragging',
  'test-forms',
  'test-friend',
  'test-graphics',
  'test-help',
  'test-keymap',
  'test-layouts',
  'test-log',
  'test-matches',
  'test-melding',
  'test-preferences',
  'test-repainting',
  'test-rows',
  'test-sizes',
  'test-sounds',
  'test-statistics',
  'test-table',
  'test-tutorial',
  'test-window',
]
  ui_tests += {name: executable(name, name + '.c', dependencies: window_support_dep)}
  test(
    'ui/' + name,
    with_display,
    args: ui_tests[name],
    depends: [compiled_schema, gateway],
    env: window_variables + {'GTK_A11Y': name in overheard ? 'test' : 'none'},
    protocol: 'tap',
    suite: 'ui',
    timeout: 600,
  )
endforeach

foreach name, command : {
  'test-high-contrast': ['ADW_DEBUG_HIGH_CONTRAST=1', ui_tests['test-contrast']],
  # As with a graphics card, where the cards are textures.
  'test-opengl': ['GSK_RENDERER=opengl', ui_tests['test-card-cache']],
}
  test(
    'ui/' + name,
    with_display,
    args: ['env'] + command,
    depends: compiled_schema,
    env: window_variables + {'GTK_A11Y': 'none'},
    protocol: 'tap',
    suite: ['ui', 'slow'],
    timeout: 600,
  )
endforeach
