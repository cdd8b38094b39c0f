"""Plays a match of Gin Rummy and a hand of each other game knowing only what Orca says.

Each starts from New Game, on a fresh deal, and follows the spoken hint. So do three hands at larger
tables. It takes about ten minutes, so it is run on request (see docs/accessibility.md).
The transcript goes to standard error.
"""
import contextlib
import os
import re
import sys
import tempfile
import unittest

import tap
from listener import Listener, start

CARD = r"(?:ace|\d+|jack|queen|king) of [a-z]+"
RANK_KEYS = {"ace": "1", "10": "0", "jack": "shift+j", "queen": "shift+q", "king": "shift+k"}
OVER = r"scores? \d+ point|This hand:|is void|Hand summary"
MY_TURN = r"Your turn\.|or pass\.|Draw from the stock|" + OVER
MOST_STEPS = 60


class ByEarAlone(unittest.TestCase):
    def setUp(self):
        stack = self.enterContext(contextlib.ExitStack())
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        self.orca = Listener(stack)
        start(stack, os.environ["GIN_RUMMY"], env={**os.environ, "XDG_DATA_HOME": folder})
        self.orca.hear_pattern(MY_TURN)

    def press(self, key, pattern=r"\w"):
        self.orca.send(key)
        heard = self.orca.hear_pattern(pattern)
        print(f"[{key}] {heard}", file=sys.stderr, flush=True)
        return heard

    def seek(self, key, words):
        for _ in range(MOST_STEPS):
            if words.lower() in self.press(key).lower():
                return
        self.fail(f"{key} never led to {words}")

    def start_game(self, title, players="Two"):
        self.press("ctrl+n", "Start")
        for choice in title, players:
            if choice not in self.press("Tab"):
                self.seek("Down", choice)
        self.seek("Tab", "Computer")
        self.seek("Up", "Easy")
        self.seek("shift+Tab", "Start")
        heard = self.press("Return", "(?s)deal.*(You sit|" + MY_TURN + ")")
        return self.press("n", OVER) if "You sit" in heard else heard

    def take(self, card):
        if card in self.press("t"):
            return self.press("d", "You take")
        self.press("f")
        self.seek("Left", card)
        return self.press("Return", "You take")

    def discard(self, card):
        rank = card.split()[0]
        self.seek(RANK_KEYS.get(rank, rank), card)
        return self.press("Return", MY_TURN)

    def lay_down(self, order):
        """The list leaves out a few plays that the hint may prefer."""
        heard = self.press("k")
        while order not in heard and "last row" not in heard:
            heard = self.press("Down")
        return self.press("Return", "You meld|You lay off|" + OVER)

    def move(self):
        order = re.search(r"Hint: (.*?\.)", self.press("h", "Hint: "))[1]
        card = re.search(CARD, order)
        if order.startswith("Draw"):
            return self.press("s", "You draw")
        if order.startswith("Pass"):
            return self.press("p", MY_TURN)
        if order.startswith("Take"):
            return self.take(card[0])
        if order.startswith("Discard"):
            return self.discard(card[0])
        if order.startswith(("Meld", "Lay off")):
            return self.lay_down(order)
        if order not in self.press("k", "Enter confirms"):
            self.seek("Down", order)
        return self.press("Return", OVER)

    def finish_hand(self, heard):
        while not re.search(OVER, heard):
            heard = self.move()
        return heard

    def play_a_hand(self, title, players="Two"):
        self.finish_hand(self.start_game(title, players))
        self.seek("Down", "Score: You")

    def test_a_match_of_gin_rummy(self):
        heard = self.finish_hand(self.start_game("Gin Rummy:"))
        while "the match" not in heard:
            heard = self.finish_hand(self.press("n", MY_TURN))
        self.press("shift+g", "(You win|Computer wins) the match")
        self.press("shift+v", "could know then|finds no move")

    def test_oklahoma_gin(self):
        self.play_a_hand("Oklahoma Gin")

    def test_straight_gin(self):
        self.play_a_hand("Straight Gin")

    def test_plain_rummy(self):
        self.play_a_hand("Rummy: Lay")

    def test_500_rum(self):
        self.play_a_hand("500 Rum")

    def test_three_at_gin_rummy(self):
        self.play_a_hand("Gin Rummy:", "Three")

    def test_partners_at_gin_rummy(self):
        self.play_a_hand("Gin Rummy:", "Four")

    def test_four_at_500_rum(self):
        self.play_a_hand("500 Rum", "Four")


if __name__ == "__main__":
    tap.main()
