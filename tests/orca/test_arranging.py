"""Arranging the hand in a phone's window, the menu and the preferences, under the real Orca.

Needs tests/with-display.
"""
import contextlib
import os
import pathlib
import subprocess
import unittest
from tempfile import TemporaryDirectory

import tap
from listener import Listener, start

RECORD = pathlib.Path(__file__).parent.parent / "records" / "knock.gin"


class Arranging(unittest.TestCase):
    def test_the_focus_stays_on_its_card(self):
        stack = self.enterContext(contextlib.ExitStack())
        orca = Listener(stack)
        start(stack, os.environ["GIN_RUMMY"], RECORD)
        orca.hear("9 of clubs, in a set of 3.", "Take the 7 of diamonds or pass.")
        subprocess.run(["xdotool", "getactivewindow", "windowsize", "--sync", "360", "640"],
                       check=True)

        self.assertEqual(orca.press("z", "Sorted"), "Sorted by suit.")
        orca.press("Right", "King of clubs, deadwood.")
        self.assertEqual(orca.press("shift+Right", "Moved"),
                         "Moved after the 9 of diamonds. In your own order.")
        orca.press("shift+Home", "Moved to the start.")
        orca.press("shift+Left", "It is already first.")
        orca.press("u", "Upcard Fit", "7 of diamonds makes no meld.")
        orca.press("u", "Your hand", "King of clubs, deadwood.")
        orca.press("Tab", "Sort Hand")
        orca.press("Tab", "Panels")

    def test_the_volume_and_the_question_before_a_move(self):
        stack = self.enterContext(contextlib.ExitStack())
        orca = Listener(stack)
        start(stack, os.environ["GIN_RUMMY"], RECORD,
              env={**os.environ, "XDG_DATA_HOME": stack.enter_context(TemporaryDirectory())})
        orca.hear("Take the 7 of diamonds or pass.")
        orca.press("ctrl+comma", "Large rank and suit")
        for name in ("A color", "Plain table", "By melds", "Green", "Blue", "Normal", "Play sounds",
                     "Volume"):
            orca.press("Tab", name)
        orca.press("Right", "70")
        for name in "Full", "Short card names", "Ask before each move":
            orca.press("Tab", name)
        orca.press("space", "checked")
        orca.press("Escape", "9 of clubs")
        orca.press("d", "Make This Move?", "Take the 7 of diamonds.")
        orca.press("Return", "You take the 7 of diamonds.")
        self.assertNotIn("Gtk", orca.press("F10", "Main Menu", "New Game"))


if __name__ == "__main__":
    tap.main()
