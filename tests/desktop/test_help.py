"""Where F1 finds the handbook, for a program in the build tree. Needs tests/with-display."""
import contextlib
import os
import pathlib
import tempfile
import unittest

import screen
import tap
from listener import start

ROOT = pathlib.Path(__file__).parent.parent.parent
RECORD = ROOT / "tests/records/deep-take.gin"


class Help(unittest.TestCase):
    def setUp(self):
        self.addCleanup(screen.empties)
        self.stack = self.enterContext(contextlib.ExitStack())

    def press_f1(self, **variables):
        start(self.stack, os.environ["GIN_RUMMY"], RECORD, env={**os.environ, **variables})
        screen.shows("500 Rum")
        screen.press("F1")

    def test_the_desktops_viewer_is_asked_for_the_games_page(self):
        data = pathlib.Path(self.stack.enter_context(tempfile.TemporaryDirectory()))
        (data / "help/C").mkdir(parents=True)
        (data / "help/C/gin-rummy").symlink_to(ROOT / "help/C")
        # The variables that keep the game from OpenGL must not reach the viewer.
        (data / "view").write_text(f'echo "$1$GDK_DEBUG$GDK_DISABLE" >{data}/asking && '
                                   f"mv {data}/asking {data}/asked\n")
        (data / "applications").mkdir()
        (data / "applications/viewer.desktop").write_text(
            f"[Desktop Entry]\nType=Application\nName=Viewer\nExec=sh {data}/view %u\n")
        (data / "applications/mimeapps.list").write_text(
            "[Default Applications]\nx-scheme-handler/help=viewer.desktop\n")
        self.press_f1(XDG_DATA_DIRS=f"{data}:/usr/share")
        screen.wait_until(lambda _: (data / "asked").exists(), "the viewer was not started")
        self.assertEqual((data / "asked").read_text(), "help:gin-rummy/500-rum\n")

    def test_the_games_own_reader_speaks_the_users_language(self):
        self.press_f1(LANGUAGE="de")
        screen.shows("Regeln und Wertung")
        screen.shows("Von der Ablage nehmen")


if __name__ == "__main__":
    tap.main()
