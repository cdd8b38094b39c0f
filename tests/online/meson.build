# These run servers and clients, on loopback or in network namespaces of their own.
slow = ['test_internet', 'test_limits', 'test_page', 'test_recovery', 'test_terminal']
foreach name : [
  'test_friends',
  'test_internet',
  'test_leaderboard',
  'test_limits',
  'test_nginx',
  'test_operations',
  'test_page',
  'test_protocol',
  'test_recovery',
  'test_router',
  'test_sync',
  'test_tables',
  'test_terminal',
]
  test(
    'online/' + name,
    python,
    args: files(name + '.py'),
    depends: [cli, gateway, server],
    env: variables,
    protocol: 'tap',
    suite: ['online'] + (name in slow ? ['slow'] : []),
    timeout: 300,
  )
endforeach

test(
  'online/test_homes',
  find_program('with-homes'),
  args: [python.full_path(), files('test_homes.py')],
  depends: [cli, gateway, server],
  env: variables,
  priority: 1,
  protocol: 'tap',
  suite: ['online', 'slow'],
  timeout: 600,
)

test(
  'online/test_nearby',
  find_program('with-household'),
  args: [python.full_path(), files('test_nearby.py')],
  depends: cli,
  env: variables,
  protocol: 'tap',
  suite: ['online', 'slow'],
  timeout: 300,
)
