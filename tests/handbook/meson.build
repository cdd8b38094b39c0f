# These check the handbook, with gin-rummy-cli and the Mallard tools.
foreach name : ['test_examples', 'test_pages']
  test(
    'handbook/' + name,
    python,
    args: files(name + '.py'),
    depends: cli,
    env: variables,
    protocol: 'tap',
    suite: 'help',
    timeout: 300,
  )
endforeach
