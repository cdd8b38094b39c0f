"""Checks on the source tree itself."""
import graphlib
import pathlib
import re
import subprocess
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree

import tap

ROOT = pathlib.Path(__file__).parents[2]
TRANSLATABLE = re.compile(r'\b(N?C?_|ngettext) ?\(\s*"|translatable="yes"|gettext-domain'
                          r'|\[Desktop Entry\]|<component |<mime-info ')

# A folder of src may use those that come before it here. CONTRIBUTING.md says what each holds.
LAYERS = """
    engine util art bot/weights bot bot/tasks gateway net/protocol net/transport store
    server/limits server/tables server/services server/http server
    model/base model/analysis model/text model/table model/game model/online model/history
    model/help train web daemon cli
    ui/base ui/widgets ui/cards ui/rows ui/keys ui/table ui/panels ui/play
    ui/setup ui/history ui/daily ui/help ui
""".split()


def sources(*folders, pattern="*.[ch]"):
    """The files at any depth in those folders of src, none of which may be without any."""
    for folder in folders:
        found = sorted((ROOT / "src" / folder).rglob(pattern))
        assert found, f"src/{folder} has no {pattern}"
        yield from found


class Project(unittest.TestCase):
    def test_potfiles_lists_every_file_with_strings(self):
        paths = [path for folder in ("src", "data") for path in (ROOT / folder).rglob("*.*")]
        found = sorted(str(path.relative_to(ROOT)) for path in paths
                       if TRANSLATABLE.search(path.read_text(errors="replace")))
        self.assertEqual((ROOT / "po/POTFILES").read_text().split(), found)

    def test_the_strings_extract_without_warnings(self):
        with tempfile.TemporaryDirectory() as folder:
            names = [name for name in (ROOT / "po/POTFILES").read_text().split()
                     if name.endswith(".c")]
            result = subprocess.run(
                ["xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
                 "-o", f"{folder}/messages.pot", *names], cwd=ROOT, capture_output=True)
            self.assertEqual((result.returncode, result.stderr), (0, b""))

    def test_templates_mark_their_words(self):
        for path in sources("ui", pattern="*.ui"):
            for node in ElementTree.parse(path).iter():
                if node.tag not in ("binding", "lookup") and node.get("name") in (
                        "label", "title", "tooltip-text", "placeholder-text"):
                    self.assertTrue(node.get("translatable") or len(node.text) == 1, path)

    def test_groups_have_a_role_that_every_orca_names(self):
        for path in sources("ui", pattern="*.*"):
            self.assertNotRegex(path.read_text(), r'ROLE_GROUP\b|role">group<', path)

    def test_the_engine_and_bots_stand_alone(self):
        allowed = re.compile(
            r'"(engine|bot)/|<(float|glib|limits|math|std(bool|int|lib)|string)\.h>')
        for path in sources("engine", "bot"):
            if path.parent.name == "tasks":
                continue
            for include in re.findall(r"#include (.*)", path.read_text()):
                self.assertRegex(include, allowed, path)

    def test_a_folder_uses_only_those_before_it(self):
        for path in sources("."):
            own = LAYERS.index(str(path.parent.relative_to(ROOT / "src")))
            for folder in re.findall(r'#include "(.*)/gin-(?!resources)', path.read_text()):
                self.assertLessEqual(LAYERS.index(folder), own, f"{path} uses {folder}")

    def test_only_the_interface_uses_gtk(self):
        for path in set(sources(".")) - set(sources("ui")):
            self.assertNotRegex(path.read_text(), r"#include <(gtk|gdk|adwaita)", path)

    def test_what_a_browser_hears_follows_its_threads_language(self):
        for path in sources("model", "web"):
            self.assertNotRegex(path.read_text(), r"gi18n|libintl|\bg_d\w*gettext", path)

    def test_no_files_call_each_other_in_a_circle(self):
        code = {path: re.sub(r"/\*.*?\*/", "", path.read_text(), flags=re.S)
                for path in sources(".", pattern="*.c")}
        homes = {name: path for path, text in code.items()
                 for name in re.findall(r"^(gin_\w+) \(", text, re.M)}
        calls = {path: {homes.get(name, path) for name in re.findall(r"\bgin_\w+", text)} - {path}
                 for path, text in code.items()}
        self.assertCountEqual(graphlib.TopologicalSorter(calls).static_order(), code)

    def test_nothing_that_plays_or_draws_touches_hidden_state(self):
        for path in sources("bot", "ui"):
            self.assertNotRegex(path.read_text(), r"GinMatch\b|->match\b|_get_record", path)


if __name__ == "__main__":
    tap.main()
