"""Reading the handbook under the real Orca. Needs tests/with-display."""
import contextlib
import os
import pathlib
import unittest

import tap
from listener import Listener, start

RECORD = pathlib.Path(__file__).parent.parent / "records" / "knock.gin"


class Handbook(unittest.TestCase):
    def test_a_link_is_heard_followed_and_retraced(self):
        stack = self.enterContext(contextlib.ExitStack())
        orca = Listener(stack)
        start(stack, os.environ["GIN_RUMMY"], RECORD)
        orca.hear("Take the 7 of diamonds or pass.")

        orca.press("F1", "The rules of Gin Rummy")
        orca.press("Down", "Begin with your first game. Enter opens “Your first game”.")
        orca.press("Return", "Your first game")
        orca.press("Down", "The quickest way to learn")
        self.assertNotIn("dialog", orca.press("BackSpace", "New to the game?"))
        orca.press("shift+Tab", "The rules of Gin Rummy")
        orca.press("Down", "Oklahoma Gin")
        orca.press("Return", "Oklahoma Gin")
        for key in ("Down", "Return"):
            orca.press(key, "he rules of Gin Rummy")
        for start_of_block in ("New to the game?", "Two players", "Aces are low"):
            orca.press("Down", start_of_block)
        orca.press("Down", "The deal, heading")
        orca.press("Escape", "9 of clubs")
        self.assertNotIn("GinHelpDialog", " ".join(orca.transcript))


if __name__ == "__main__":
    tap.main()
