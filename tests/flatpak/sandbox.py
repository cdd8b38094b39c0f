"""What the tests of the installed Flatpak share. They are started by tests/flatpak/run."""
import contextlib
import os
import pathlib
import sqlite3
import subprocess
import tempfile
import time
import unittest

import screen
from listener import start

APP_ID = os.environ["GIN_APP_ID"]
BUNDLE = pathlib.Path(os.environ["GIN_BUNDLE"])
RECORD = pathlib.Path(__file__).parent.parent / "records/knock.gin"
TEST_ONLY = ("ADW_DISABLE_PORTAL", "GIN_RUMMY_HOST_ADDRESS", "GIO_USE_VFS", "GSETTINGS_BACKEND")


def inside(*command):
    """Runs a command in the sandbox, and returns what it prints."""
    return subprocess.check_output(["flatpak", "run", f"--command={command[0]}", APP_ID,
                                    *command[1:]], text=True)


def saved_invitation(home):
    with contextlib.closing(sqlite3.connect(
            f"{home}/.var/app/{APP_ID}/data/gin-rummy/player.db")) as seats:
        return seats.execute("SELECT invitation FROM seats").fetchone()[0]


def photograph(name):
    time.sleep(1)  # Lets a dialog fade in.
    subprocess.run(["import", "-window", "root", BUNDLE.parent / f"{name}.png"], check=True)


class Case(unittest.TestCase):
    """Each test is a new player, whose app has none of the settings that other tests rely on."""

    def setUp(self):
        self.addCleanup(screen.empties)
        self.stack = self.enterContext(contextlib.ExitStack())
        self.player = {name: value for name, value in os.environ.items() if name not in TEST_ONLY}
        self.player["HOME"] = self.stack.enter_context(tempfile.TemporaryDirectory())

    def open(self, *arguments):
        app = start(self.stack, os.environ["GIN_RUMMY"], *arguments, env=self.player)
        screen.shows("Your hand")
        return app
