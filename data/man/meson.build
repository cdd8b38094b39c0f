pages = ['gin-rummy-cli.1', 'gin-rummy-server.1']
if get_option('app')
  pages += 'gin-rummy.6'
endif
install_man(pages)
