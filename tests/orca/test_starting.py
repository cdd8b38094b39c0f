"""The game speaks however it and Orca are started. Needs tests/with-display.

GIN_TEST_STARTS says how often the game is started, idle and again under load.
"""
import contextlib
import os
import pathlib
import tempfile
import unittest

import keyboard
import screen
import tap
from listener import Listener, start

RECORD = pathlib.Path(__file__).parent.parent / "records/knock.gin"
STARTS = int(os.environ.get("GIN_TEST_STARTS", 2))


def open_game(stack, *arguments):
    stack.callback(screen.empties)
    folder = stack.enter_context(tempfile.TemporaryDirectory())
    start(stack, os.environ["GIN_RUMMY"], *arguments, env=os.environ | {"XDG_DATA_HOME": folder})


class Starting(unittest.TestCase):
    def setUp(self):
        self.stack = self.enterContext(contextlib.ExitStack())

    def start_again_and_again(self, orca):
        """A record is read before the window shows, so both ways to start take their turn."""
        for number in range(STARTS):
            with contextlib.ExitStack() as stack:
                open_game(stack, *[RECORD] * (number % 2))
                orca.hear_pattern(r"Hand 1\.")
                orca.press("c", "31 cards")

    def test_no_start_is_mute(self):
        self.start_again_and_again(Listener(self.stack))

    def test_no_start_is_mute_under_load(self):
        orca = Listener(self.stack)
        for _ in range(os.cpu_count()):
            start(self.stack, "sha256sum", "/dev/zero")
        self.start_again_and_again(orca)

    def test_orca_starts_after_the_game_and_then_again(self):
        with contextlib.ExitStack() as first:
            keyboard.plug_in()
            open_game(self.stack, RECORD)
            screen.shows("Take the 7 of diamonds")
            orca = Listener(first)
            orca.hear("9 of clubs")
            orca.press("Right", "9 of diamonds")
            orca.press("p", "You pass.", "Computer passes. Draw from the stock.")
        orca = Listener(self.stack)
        orca.hear_pattern("9 of diamonds|You pass")
        orca.press("s", "You draw the 6 of hearts.")
        orca.press("2", "2 of clubs, deadwood.")


if __name__ == "__main__":
    tap.main()
