"""Two real windows play each other, one of them under Orca. Needs tests/with-display.

The friend's window has a display of its own, as on another computer. Only one Orca can run, so the
friend goes by what the window would tell one.
"""
import contextlib
import os
import pathlib
import re
import signal
import subprocess
import sys
import tempfile
import time
import unittest

import keyboard
import tap
from listener import PATIENCE, Listener, start

APP = os.environ["GIN_RUMMY"]
HERE = pathlib.Path(__file__).parent
OVER = "score|void"
FAIR = "The shuffle was checked, and was fair."
# An address of its own, so that no other test takes the port while the host is down.
LOOPBACK = f"127.2.{os.getpid() // 250 % 250}.{os.getpid() % 250 + 1}"


class Friend:
    """The other computer: a shell on its own display, with its own notifications."""

    def __init__(self, stack):
        self.folder = pathlib.Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.shell = subprocess.Popen([HERE.parent / "with-display", "sh"], text=True,
                                      stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        stack.enter_context(self.shell)
        stack.callback(self.run, 'kill "$app" "$notifications" "$overhear"')
        self.lines_passed = {"notifications": 0, "overhear": 0}
        for helper in self.lines_passed:
            (self.folder / helper).touch()
            self.run(f"'{sys.executable}' '{HERE}/{helper}.py' >'{self.folder}/{helper}' & "
                     f"{helper}=$!")
            self.wait_for(helper, "ready")

    def run(self, command):
        print(f"{{ {command}\n}} >&2; echo", file=self.shell.stdin, flush=True)
        self.shell.stdout.readline()

    def open(self, argument=""):
        self.run(f"'{APP}' {argument} & app=$!")

    def press(self, keys):
        self.run(f"xdotool key --delay 150 {keys}")

    def wait_for(self, helper, pattern):
        """Looks from the line that matched last, which may hold more news, onwards."""
        deadline = time.monotonic() + PATIENCE
        while True:
            lines = (self.folder / helper).read_text().splitlines()[self.lines_passed[helper]:]
            for number, line in enumerate(lines):
                if re.search(pattern, line):
                    self.lines_passed[helper] += number
                    return
            assert time.monotonic() < deadline, f"the friend expected {pattern}, and got {lines}"
            time.sleep(0.05)

    def answer(self, pattern, keys):
        self.wait_for("overhear", pattern)
        self.press(keys)


class TwoWindows(unittest.TestCase):
    def setUp(self):
        self.stack = self.enterContext(contextlib.ExitStack())
        self.orca = Listener(self.stack)
        self.friend = Friend(self.stack)
        self.press = self.orca.press

    def start_host(self):
        self.app = start(self.stack, APP, env=os.environ | {"GIN_RUMMY_HOST_ADDRESS": LOOPBACK})

    def invite(self):
        self.start_host()
        self.orca.hear("Hand 1.")
        self.press("ctrl+f", "Play a Friend", "Your name")
        keyboard.type_text("Kim")
        self.press("Return", "Send your friend this invitation.")
        self.press("Down", "Invitation, to send in a message")
        self.press("Down", "It is for a friend on the same network")
        line = self.press("Down", "To read out in a call: server")
        told = re.search(r"server \S+, code \S+\w", line)[0]
        self.press("End", "this table is kept until")
        return told

    def join(self, told):
        self.friend.open(f"'{told.lower()}'")
        self.friend.answer("Give your name", "shift+l e e Return")
        self.friend.answer("Take a Seat", "Return")
        self.orca.hear("Your hand", "Hand 1.", "You are playing Lee.")
        self.friend.wait_for("overhear", "(You|Kim) deal")

    def pass_the_upcard(self):
        """Whoever dealt, this leaves the window under Orca to draw."""
        if "Your turn" in self.press("y", "."):
            self.press("p", "You pass.")
            self.friend.answer("or pass", "p")
            self.orca.hear("Lee passes. Draw from the stock.")
        else:
            self.friend.answer("or pass", "p")
            self.orca.hear("Lee passes. Take the")
            self.press("p", "You pass.")
            self.friends_turn()

    def friends_turn(self):
        self.friend.answer("Your turn|Draw from the stock", "s")
        # With the rehearsal's worst discard there is never a gin to be asked about.
        self.friend.answer("You draw", "e End Tab Tab")
        self.friend.answer("^Go to the", "Return")
        self.friend.answer(r"^\w+ of \w+, ", "Return")
        return self.orca.hear_pattern(f"Lee draws and discards.*Your turn|{OVER}")

    def rehearse_and_go_to(self, key):
        self.press("e", "Discard Rehearsal")
        self.orca.send(key, "Tab", "Tab", "Return")
        self.orca.hear("Your hand")

    def own_turn(self):
        """Plays for the lowest deadwood, by ear alone."""
        if "You can" in self.press("s", "Deadwood"):
            self.press("k", "Enter confirms")
            return self.press("Return", "score")
        self.rehearse_and_go_to("Home")
        self.orca.send("Return")
        return self.orca.hear_pattern(f"You discard|{OVER}")

    def chat(self):
        self.friend.answer("Draw from the stock or take", "slash h i Return Escape")
        self.orca.hear("Lee says: hi")
        card = self.press("Home", ",")
        self.press("slash", "Chat message")
        keyboard.type_text("spd")
        self.press("Return", "You say: spd")
        news = re.search("Lee draws and discards the .*? of", self.friends_turn())[0]
        self.press("Escape", card.split(",")[0].split(".")[-1].strip(), news)

    def go_to_the_shuffle(self):
        """It ends the summary, unless this hand won the match: then skill and luck follow it."""
        heard = self.press("End", ".")
        if "Error is the points lost" in heard:
            for row in "Lee", "You", "Skill and luck.", ".":
                heard = self.press("Up", row)
        return heard

    def test_a_hand_with_chat_and_crashes(self):
        self.join(self.invite())
        self.pass_the_upcard()
        self.press("s", "You draw")
        self.rehearse_and_go_to("End")
        self.friend.run("xdotool getactivewindow windowminimize --sync")
        self.friend.wait_for("overhear", "inactive")
        self.press("Return", "You discard")
        self.friend.wait_for("notifications", "Your turn")

        self.friend.run('kill -KILL "$app"')
        self.orca.hear("Lee is reconnecting.")
        self.friend.open()
        self.orca.hear("Lee is back.")
        self.chat()

        hand = self.press("m", "eadwood")
        self.app.send_signal(signal.SIGKILL)
        self.app.wait()
        self.start_host()
        self.orca.hear("Draw from the stock or take")
        self.friend.press("slash o k Return Escape")  # It is sent once the friend has reconnected.
        self.orca.hear("Lee says: ok")
        self.assertEqual(self.press("m", "eadwood"), hand)

        while not re.search(OVER, self.own_turn()) and not re.search(OVER, self.friends_turn()):
            pass
        self.orca.transcript.clear()
        self.assertIn(FAIR, self.go_to_the_shuffle())
        self.assertEqual(" ".join(self.orca.transcript).count(FAIR), 1)


if __name__ == "__main__":
    tap.main()
