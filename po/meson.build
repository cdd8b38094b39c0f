# Read here, and not by the i18n module, so that a change to the list reaches an existing build.
languages = []
po_files = []
foreach line : import('fs').read('LINGUAS').split('\n')
  if line != '' and not line.startswith('#')
    languages += line
    po_files += files(line + '.po')
  endif
endforeach

catalogues = i18n.gettext(meson.project_name(), languages: languages, preset: 'glib')[0]
