# These need Chromium and Firefox, and the checkers that build-aux/node/install fetches.
with_network = find_program('with-network')
browser_path = '@0@:@0@/online:@0@/browser:@0@/orca'.format(tests_dir)

foreach browser : ['Chromium', 'Firefox']
  test(
    'browser/test_play-' + browser.to_lower(),
    with_network,
    args: [python.full_path(), files('test_play.py'), browser],
    depends: [cli, server],
    env: variables + {'PYTHONPATH': browser_path},
    priority: 1,
    protocol: 'tap',
    suite: ['browser', 'slow'],
    timeout: 1200,
  )
endforeach

if get_option('app') and find_program('firefox-esr', 'firefox', required: false).found()
  test(
    'browser/test_by_ear',
    with_network,
    args: [with_display.full_path(), python.full_path(), files('test_by_ear.py')],
    depends: [app, cli, compiled_schema],
    env: desktop_variables + {'PYTHONPATH': browser_path},
    protocol: 'tap',
    suite: ['orca', 'slow'],
    timeout: 600,
  )
endif
