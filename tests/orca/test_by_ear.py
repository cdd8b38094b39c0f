"""Plays under the real Orca, and asserts on what it says. Needs tests/with-display."""
import contextlib
import os
import pathlib
import signal
import time
import unittest

import keyboard
import tap
from listener import Listener, start, wait_until

RECORDS = pathlib.Path(__file__).parent.parent / "records"


@contextlib.contextmanager
def stalled_window_manager():
    """No window becomes active until a second after the block. Mutter would stop the keys too."""
    if keyboard.is_mutter():
        yield
        return
    manager = int(os.environ["GIN_TEST_MANAGER_PID"])
    os.kill(manager, signal.SIGSTOP)
    try:
        yield
        time.sleep(1)
    finally:
        os.kill(manager, signal.SIGCONT)


class ByEar(unittest.TestCase):
    def open(self, record, **options):
        stack = self.enterContext(contextlib.ExitStack())
        self.orca = Listener(stack, **options)
        self.app = start(stack, os.environ["GIN_RUMMY"], RECORDS / record)
        return self.orca.press

    def assert_never_named(self, cards):
        speech = " ".join(self.orca.transcript).lower()
        self.assertEqual([card for card in cards if card in speech], [])

    def test_a_whole_hand(self):
        press = self.open("knock.gin")
        self.orca.hear("9 of clubs, in a set of 3.",
                       "Hand 1. Computer deals. Deadwood 54. Take the 7 of diamonds or pass.")
        press("Right", "9 of diamonds, in a set of 3.")
        press("s", "You can’t draw yet: take the 7 of diamonds or pass.")

        press("u", "Upcard Fit",
              "7 of diamonds makes no meld. Deadwood 54 to 51; the stock averages 47.")
        press("Down", "The lowest deadwood after keeping it is 51")
        press("Down", "26 of the 41 unseen cards would leave less deadwood.")
        press("Down", "The chance that Computer can use the 7 of diamonds is")
        press("Down", "Taking it warns Computer against discarding sevens")
        press("Down", "Go to Discards")
        press("Down", "Go to Pass")
        press("Return", "Pass", "button")
        press("Return", "You pass.", "Computer passes. Draw from the stock.")

        press("s", "You draw the 6 of hearts. It completes a run. Deadwood 42.")
        press("2", "2 of clubs, deadwood.")
        press("2", "2 of clubs, deadwood.")
        press("i", "Discarding the 2 of clubs leaves deadwood 40. No unseen card would meld it.")
        press("9", "9 of clubs, in a set of 3.")
        press("9", "9 of diamonds, in a set of 3.")
        press("k", "You can’t knock: your deadwood would be 32, and the limit is 10.")
        press("e", "Discard Rehearsal", "King of diamonds, 32. 2 outs. Risk 12%.")
        press("Left", "This is the first")
        press("Right", "King of clubs, 32.")
        press("Left", "King of diamonds, 32.")
        press("Tab", "Melds: 5 to 7 of hearts; nines")
        press("Tab", "Go to the king of diamonds")
        press("Return", "Your hand", "King of diamonds, deadwood.")
        press("Return", "You discard the king of diamonds. Deadwood 32.",
              "Computer draws and discards the queen of hearts. Your turn.")

        press("r", "Computer draws and discards the queen of hearts. Your turn.")
        press("shift+t", "3 discards, from the top: queen of hearts, king of diamonds and 7")
        press("o", "Computer holds no card from the discard pile.")
        press("j", "Log", "Computer holds no card from the discard pile.")
        press("j", "Your hand", "King of clubs, deadwood.")
        press("s", "You draw the king of spades.", "You can knock with 2.")
        press("a", "Knock: K.", "All keys: ")
        press("shift+y", "Last drawn: king of spades.")
        press("shift+o", "Computer has discarded: queen of hearts. Not taken: ")
        press("shift+c", "Clubs: 2, 9 and king.")
        press("shift+w", "Kings: clubs and spades.")
        press("k", "Knock with deadwood 2, discarding the king of clubs.", "Escape cancels.")
        self.assert_never_named(["3 of hearts", "4 of hearts", " ace", "2 of diamonds",
                                 "6 of spades", "8 of clubs", "10 of diamonds", "5 of clubs"])

        press("Return", "You knock with 2. You score 29 points.")
        press("Down", "Score: You 29, Computer 0. Playing to 100.")
        press("Down", "Your hand. Melds: 5 to 7 of hearts", "Deadwood 2: 2 of clubs.")
        press("Down", "Computer’s hand. Meld: aces", "Deadwood 31: 2 of diamonds, 5 of clubs")
        press("Down",
              "Computer lays off the 3 of hearts and the 4 of hearts on 5 to 7 of hearts.")
        press("Down", "Deadwood 31 minus 2 makes 29.")
        press("Down", "Next Hand")
        self.assert_never_named(["4 of diamonds"])  # It stayed on top of the stock.
        press("Return", "Your hand", "Hand 2. You deal.")
        self.assert_never_named(["list with"])  # Orca's count of a hand would be stale.
        self.assertIsNone(self.app.poll())

    def test_a_turn_with_both_panels_is_short(self):
        self.open("knock.gin")
        self.orca.hear("Take the 7 of diamonds or pass.")
        self.orca.transcript.clear()
        turn = [("u", "Upcard Fit", "Deadwood 54 to 51"), ("d", "You take the 7 of diamonds."),
                ("e", "Discard Rehearsal", "King of diamonds, 51."), ("Return", "deadwood."),
                ("Return", "You discard the king of diamonds.", "Your turn.")]
        for step in turn:
            self.orca.press(*step)
        speech = " ".join(self.orca.transcript)
        own_turn = speech[:speech.index("Computer draws")]
        self.assertLessEqual(len(turn), 7)
        self.assertLessEqual(len(own_turn.split()), 60, own_turn)

    def test_the_news_leads_and_the_hand_stays_in_braille(self):
        press = self.open("knock.gin", braille=True)
        self.orca.hear("Take the 7 of diamonds or pass.")
        press("d", "You take the 7 of diamonds.")
        press("End", "King of diamonds, deadwood.")
        self.orca.transcript.clear()
        press("Return", "You discard the king of diamonds.", "Your turn.")
        self.assertTrue(self.orca.transcript[0].startswith("You discard"), self.orca.transcript)
        wait_until(lambda: "9CDS, 2C 5H 7D 7H JS QS KC =51" in self.orca.braille_line,
                   "the hand did not come back to the braille display")
        press("Return", "King of clubs, deadwood.")  # It has not been heard, so it is only named.

    def test_the_end_of_a_match(self):
        press = self.open("match-point.gin")
        self.orca.hear("Take the 8 of hearts or pass.")
        press("d", "You take the 8 of hearts. It extends a run. Deadwood 10. You can go gin!")
        press("Return", "Throw Away Gin?", "You can go gin now.")
        with stalled_window_manager():
            self.orca.send("Return")
        self.orca.hear("You go gin! You score 48 points. You win the match!")
        press("Return", "Play Again")
        press("Down", "Replay")
        press("Down", "Score Sheet")
        press("Return", "You win the match!")
        for row in ["The first to 100 wins.", "Carried over: You 70", "Hand 1, gin: You 48",
                    "Total: You 118", "Box bonus, 25 for each hand won: You 25",
                    "Game bonus: You 100", "Shutout bonus", "Final score: You 486",
                    "House rules: All eleven cards may be melded"]:
            press("Down", row)
        press("Down", "Skill and luck.")
        press("End", "Error is the points lost")
        press("Down", "Play Again")
        press("shift+v", "Review", "The expert finds no move of yours")
        press("Escape", "Play Again")
        press("ctrl+z", "Undone: Go gin, discarding the king of diamonds.", "You can go gin!")
        press("ctrl+shift+z", "You go gin!")
        press("ctrl+m", "Matches")
        press("End", "Show practice too")
        self.orca.send("Return")
        self.orca.hear_pattern("No match is in progress|Practice")
        press("End", "Gin Rummy against Medium. Won, 486 to 0. Practice.")
        press("Return", "Hand 1. Computer deals.", "Right and Left step through the moves")
        self.assertNotIn("against Medium", press("Right", "You take the 8 of hearts."))
        press("Down", "Your hand. Melds: 5 to 8 of hearts")
        press("Down", "Computer’s hand.")
        press("Escape", "You go gin!")
        press("ctrl+t", "Statistics", "No finished matches yet.")
        press("Escape", "You go gin!")
        press("ctrl+d", "Daily Deal", "Not played.")
        press("Down", "This attempt counts, and has no undo or hints.")
        press("Escape", "You go gin!")
        press("ctrl+n", "New Game", "Start")
        press("Tab", "Game", "Gin Rummy: Hide your melds, and knock first")
        press("Down", "Oklahoma Gin: The upcard sets the knock limit")
        press("Tab", "Players", "Two")
        press("Tab", "Computer", "Medium")
        press("Tab", "Points to win", "150")
        press("Up", "151")
        press("Tab", "50")
        press("Return", "Playing to 50")
        for name in "100", "150", "250", "500", "House Rules":
            press("Tab", name)
        press("Return", "expanded")
        press("Tab", "Preset")

    def test_melding_and_laying_off(self):
        press = self.open("two-places.gin")
        self.orca.hear("Draw from the stock or take the king of hearts.")
        press("b", "West: 5 to 7 of hearts. East: eights of clubs, diamonds and spades.")
        press("s", "You draw the 4 of spades. Deadwood 20. Your hand costs",
              "You can meld and lay off.")
        press("k", "Melds and Layoffs", "Meld 9 to jack of clubs.")
        press("Return", "You meld 9 to jack of clubs. 5 cards left. You can lay off.")
        press("space", "8 of hearts", "Selected. It can be laid off.")
        press("Return", "Lay off the 8 of hearts on 5 to 7 of hearts.", "It fits elsewhere too.")
        press("Down", "Lay off the 8 of hearts on eights of clubs, diamonds and spades.")
        press("Return", "You lay off the 8 of hearts on eights", "4 cards left.")
        press("End", "King of diamonds, deadwood.")
        press("Return", "You discard the king of diamonds.", "West ", "East ", "Your turn.")
        self.assert_never_named(["3 of spades", "ace of clubs", "ace of diamonds"])

    def test_a_joker_asks_what_it_stands_for(self):
        press = self.open("joker.gin")
        self.orca.hear("4 of spades, in a run, 4 to 6.", "You can meld.")
        for card in "5 of spades", "Red joker, in a run":
            press("space", "Selected.")
            press("Right", card)
        press("space", "Selected.")
        press("Return", "with a joker as 3.")
        press("Down", "with a joker as 6.")
        press("Return", "You meld 4 to 6 of spades with a joker as 6.")
        press("b", "You: 4 to 6 of spades with a joker as 6.")

    def test_a_deep_take(self):
        press = self.open("deep-take.gin")
        self.orca.hear("Draw from the stock or take from the pile.")
        press("h", "Hint: ")
        press("x", "Card Tracker", "Ace of hearts. Yours.")
        press("Up", "Ace of diamonds. Unseen.")
        press("Left", "Diamonds. Unseen: ace, 2, 3, 9, 10, jack and queen. Yours: 7.")
        press("Home", "All cards. Unseen: 33.")
        press("Left", "Kings. Unseen: clubs and hearts. Yours: spades. Discarded: diamonds.")
        press("Escape", "Ace of hearts")
        press("f", "Discard pile", "Queen of hearts, on top.")
        press("Left", "King of diamonds, can’t be taken.")
        press("Left", "8 of diamonds, picks up 3 cards. You must lay it off, on 4 to 6 of")
        press("Return", "You take the 8 of diamonds.",
              "Picked up with it: queen of hearts and king of diamonds.",
              "You must meld or lay off the 8 of diamonds.")
        press("Return", "You can’t discard yet: meld or lay off the 8 of diamonds first.")
        press("k", "Lay off the 7 of diamonds on 4 to 6 of diamonds.")


if __name__ == "__main__":
    tap.main()
