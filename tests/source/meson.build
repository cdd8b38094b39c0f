# These read the source, and need nothing to be built.
test(
  'source/test_project',
  python,
  args: files('test_project.py'),
  env: variables,
  protocol: 'tap',
  suite: 'core',
)
