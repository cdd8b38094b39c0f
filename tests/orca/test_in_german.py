"""A turn in German under the real Orca. Needs tests/with-display."""
import contextlib
import os
import pathlib
import unittest

import tap
from listener import Listener, start

TESTS = pathlib.Path(__file__).parent.parent


class InGerman(unittest.TestCase):
    def test_a_turn(self):
        stack = self.enterContext(contextlib.ExitStack())
        orca = Listener(stack)
        start(stack, TESTS / "with-language", "de", os.environ["GIN_RUMMY"],
              TESTS / "records/knock.gin")
        orca.hear("Kreuz-Neun, in einem Satz aus 3 Karten.",
                  "Runde 1. Computer gibt. Rest 54. Die Karo-Sieben nehmen oder passen.")
        orca.press("d", "Sie nehmen die Karo-Sieben. Rest 61.")
        orca.press("shift+b", "Pik-Bube, Rest.")
        orca.press("Return", "Sie werfen den Pik-Buben ab. Rest 51.",
                   "Computer zieht und wirft die Herz-Dame ab. Sie sind dran.")


if __name__ == "__main__":
    tap.main()
