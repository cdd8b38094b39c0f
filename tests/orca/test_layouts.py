"""Other keyboard layouts on Wayland, by ear. Needs tests/with-display --mutter.

Keys are named for what a US keyboard has in their place.
"""
import contextlib
import os
import pathlib
import tempfile
import unittest

import keyboard
import tap
from listener import Listener, start

RECORD = pathlib.Path(__file__).parent.parent / "records/knock.gin"


class Layouts(unittest.TestCase):
    def play_a_turn(self, symbols, queen, shortcuts, draw_name):
        stack = self.enterContext(contextlib.ExitStack())
        orca = Listener(stack)
        keyboard.set_mutters_layout(symbols)
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        start(stack, os.environ["GIN_RUMMY"], RECORD, env=os.environ | {"XDG_DATA_HOME": folder})
        orca.hear("Take the 7 of diamonds or pass.")
        orca.press("d", "You take the 7 of diamonds.")
        orca.press("2", "2 of clubs")
        orca.press(queen, "Queen of spades")
        orca.press(shortcuts, "To change a key")
        orca.press("Down", f"Draw from the stock: {draw_name}.")

    def test_russian(self):
        self.play_a_turn("ru", "shift+q", "ctrl+shift+slash", "Ы")

    def test_russian_and_english(self):
        self.play_a_turn("ru+us:2", "shift+q", "ctrl+shift+slash", "S")

    def test_french(self):
        self.play_a_turn("fr", "shift+a", "ctrl+shift+m", "S")


if __name__ == "__main__":
    tap.main()
