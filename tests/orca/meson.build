# These play the app under the real Orca, and check what it says.
orca_variables = desktop_variables + {
  'PYTHONPATH': '@0@:@0@/desktop:@0@/orca'.format(tests_dir),
}

# Each is a program, its suites, and what it adds to the environment.
on_both = [
  ['test_by_ear', ['orca', 'slow'], {}],
  ['test_handbook', ['orca'], {}],
  ['test_in_german', ['orca'], {}],
  ['test_starting', ['orca', 'slow'], {}],
  ['test_two_windows', ['orca', 'slow'], {}],
  ['play_by_ear', ['long'], {}],
  ['test_starting', ['long'], {'GIN_TEST_STARTS': '50'}],
]
displays = {'x11': [[], on_both + [['test_arranging', ['orca'], {}]]]}

# Before GNOME 48, Mutter gives a screen reader no keys.
if find_program('mutter', required: false, version: '>= 48').found()
  on_mutter = [['test_layouts', ['orca'], {}], ['test_orcas_keys', ['orca'], {}]]
  displays += {'mutter': [['--mutter'], on_both + on_mutter]}
endif

foreach display, setup : displays
  foreach run : setup[1]
    test(
      '@0@/@1@-@2@'.format(run[1][0], run[0], display),
      with_display,
      args: setup[0] + [python.full_path(), files(run[0] + '.py')],
      depends: [app, cli, compiled_schema, catalogues],
      env: orca_variables + run[2],
      protocol: 'tap',
      suite: run[1],
      timeout: 'long' in run[1] ? 3600 : 600,
    )
  endforeach
endforeach
