help_entries = []
foreach page : help_pages
  help_entries += '    <file>@0@</file>'.format(page)
endforeach

sounds = custom_target(
  'sounds',
  output: 'sounds.wav',
  command: [find_program('../../build-aux/make-sounds'), '@OUTPUT@'],
)

resources = gnome.compile_resources(
  'gin-resources',
  configure_file(
    input: 'gin.gresource.xml.in',
    output: 'gin.gresource.xml',
    configuration: {'APP_ID': app_id, 'HELP_PAGES': '\n'.join(help_entries)},
  ),
  c_name: 'gin',
  dependencies: sounds,
  source_dir: ['.', meson.project_source_root() / 'data', meson.project_source_root() / 'help/C'],
  extra_args: '--manual-register',
)

blank_theme = gnome.compile_resources(
  'gin-blank-theme',
  'blank-theme.gresource.xml',
  c_name: 'gin_blank_theme',
  extra_args: '--manual-register',
)

# Generated code is not held to our warnings.
resources_lib = static_library(
  'gin-resources',
  [resources, blank_theme],
  c_args: '-w',
  dependencies: gio_dep,
)

ui_deps = [
  model_dep,
  gtk_dep,
  adwaita_dep,
  dependency('gmodule-no-export-2.0'),
  math_dep,
]

ui_lib = static_library(
  'gin-ui',
  files(
    'gin-announcer.c',
    'gin-application.c',
    'gin-attention.c',
    'gin-calendar.c',
    'gin-card-art.c',
    'gin-card-court.c',
    'gin-card-grid.c',
    'gin-card-picture.c',
    'gin-chat-bar.c',
    'gin-choice.c',
    'gin-column.c',
    'gin-compat.c',
    'gin-daily-dialog.c',
    'gin-drag.c',
    'gin-drop-zones.c',
    'gin-fan-layout.c',
    'gin-fan-words.c',
    'gin-fan.c',
    'gin-figures-layout.c',
    'gin-fit-panel.c',
    'gin-form-chart.c',
    'gin-friend-actions.c',
    'gin-friend-dialog.c',
    'gin-game-form.c',
    'gin-graphics.c',
    'gin-guide-bar.c',
    'gin-hand-actions.c',
    'gin-head-start.c',
    'gin-help-book.c',
    'gin-help-view.c',
    'gin-help.c',
    'gin-item-box.c',
    'gin-key-bindings.c',
    'gin-key-guard.c',
    'gin-keymap.c',
    'gin-knock-page.c',
    'gin-league-form.c',
    'gin-league-view.c',
    'gin-log-panel.c',
    'gin-matches-dialog.c',
    'gin-meld-box.c',
    'gin-melding-actions.c',
    'gin-motion.c',
    'gin-new-game.c',
    'gin-optional.c',
    'gin-pack.c',
    'gin-paint.c',
    'gin-pair.c',
    'gin-panels-layout.c',
    'gin-paragraph.c',
    'gin-piles-layout.c',
    'gin-piles-view.c',
    'gin-play-actions.c',
    'gin-play-view.c',
    'gin-plays-panel.c',
    'gin-preferences.c',
    'gin-print.c',
    'gin-reel.c',
    'gin-rehearsal-panel.c',
    'gin-replay-dialog.c',
    'gin-review-dialog.c',
    'gin-room.c',
    'gin-row-face.c',
    'gin-row-list.c',
    'gin-rules-form.c',
    'gin-seat-plate.c',
    'gin-seat-view.c',
    'gin-settings.c',
    'gin-sheet-box.c',
    'gin-sheet-page.c',
    'gin-shortcuts.c',
    'gin-sketch.c',
    'gin-sounds.c',
    'gin-split.c',
    'gin-statistics.c',
    'gin-stroke.c',
    'gin-sync-dialog.c',
    'gin-table-form.c',
    'gin-table-parts.c',
    'gin-table-size.c',
    'gin-table-view.c',
    'gin-tracker-dialog.c',
    'gin-tracker-grid.c',
    'gin-widgets.c',
    'gin-window-actions.c',
    'gin-window-friends.c',
    'gin-window-match.c',
    'gin-window-settings.c',
    'gin-window.c',
    'gin-wrap-box.c',
  ),
  resources[1],
  blank_theme[1],
  link_with: resources_lib,
  dependencies: ui_deps,
)

# Linked whole, since the linker would otherwise take libsoup's own functions.
late_soup = static_library('gin-late-soup', 'late-soup.c', dependencies: ui_deps)

ui_dep = declare_dependency(link_with: ui_lib, link_whole: late_soup, dependencies: ui_deps)
