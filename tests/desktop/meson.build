# These run the app as a desktop does, on a display and a session bus from tests/with-display.
desktop_variables = window_variables + {
  'GIN_APP_ID': app_id,
  'GIN_BUILD': meson.project_build_root(),
  'GIN_VERSION': meson.project_version(),
  'PYTHONPATH': '@0@:@0@/orca'.format(tests_dir),
  # As under Orca: being read makes GTK 4.8 warn.
  'G_DEBUG': 'fatal-criticals',
}

foreach name, suites : {
  'test_handover': ['slow'],
  'test_help': [],
  'test_install': ['packaging', 'slow'],
  'test_metadata': ['packaging'],
}
  test(
    'desktop/' + name,
    with_display,
    args: [python.full_path(), files(name + '.py')],
    depends: [app, cli, server, compiled_schema, desktop_files],
    env: desktop_variables,
    # The longest test starts first, so that no core waits for it.
    priority: name == 'test_install' ? 2 : 0,
    protocol: 'tap',
    suite: ['desktop'] + suites,
    timeout: 900,
  )
endforeach

foreach name, part : {'desktop/test_walk': ['test_the_'], 'long/test_walk': []}
  test(
    name,
    with_display,
    args: [python.full_path(), files('test_walk.py')] + part,
    depends: [app, cli, server, compiled_schema],
    env: desktop_variables,
    protocol: 'tap',
    suite: part.length() > 0 ? ['desktop', 'slow'] : 'long',
    timeout: 900,
  )
endforeach
