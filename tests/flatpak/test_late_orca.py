"""Orca starts after the sandboxed app has. Started by tests/flatpak/run."""
import tap
from listener import Listener
from sandbox import RECORD, Case


class LateOrca(Case):
    def test_moves_are_spoken(self):
        self.open(RECORD)
        orca = Listener(self.stack)
        orca.press("Right", "9 of diamonds")
        orca.press("p", "You pass.", "Computer passes. Draw from the stock.")
        orca.press("s", "You draw the 6 of hearts.")


if __name__ == "__main__":
    tap.main()
