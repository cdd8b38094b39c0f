# These run gin-rummy-cli.
foreach name : ['test_bot', 'test_commands']
  test(
    'cli/' + name,
    python,
    args: files(name + '.py'),
    depends: cli,
    env: variables,
    protocol: 'tap',
    suite: 'core',
    timeout: 300,
  )
endforeach
