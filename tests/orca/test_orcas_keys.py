"""Orca's own commands, which on Wayland it gets from Mutter. Needs tests/with-display --mutter."""
import contextlib
import os
import pathlib
import unittest

import tap
from listener import Listener, start

RECORD = pathlib.Path(__file__).parent.parent / "records/knock.gin"
MOST_LINES = 200


class OrcasKeys(unittest.TestCase):
    def setUp(self):
        stack = self.enterContext(contextlib.ExitStack())
        self.orca = Listener(stack)
        start(stack, os.environ["GIN_RUMMY"], RECORD)
        self.orca.hear("Take the 7 of diamonds or pass.")
        self.orca.press("d", "You take the 7 of diamonds.")
        self.orca.press("2", "2 of clubs")

    def assert_nothing_was_played(self):
        self.orca.press("y", "Your turn")
        self.orca.press("Return", "You discard the 2 of clubs.")

    def test_where_am_i_names_the_card_and_does_not_discard_it(self):
        self.orca.press("KP_Enter", "2 of clubs, deadwood.")
        self.orca.press("w", "Deadwood 61")
        self.orca.press("Insert+KP_Enter", "Gin Rummy")
        self.assert_nothing_was_played()

    def test_flat_review_reads_the_table(self):
        self.orca.press("KP_8", "2 of clubs")
        above = ""
        for _ in range(MOST_LINES):
            above += self.orca.press("KP_7")
            if "New Game" in above:
                break
        for words in ("Discard a card.", "Stock, 31 cards", "Discard pile, empty", "New Game",
                      "Computer: 0 points. 10 cards in hand.", "King of diamonds, 51."):
            self.assertIn(words, above)
        self.assert_nothing_was_played()


if __name__ == "__main__":
    tap.main()
