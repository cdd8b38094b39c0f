"""The bundle, and what the sandbox could break. Started by tests/flatpak/run."""
import os
import pathlib
import subprocess
import sys
import time

import screen
import tap
from listener import PATIENCE, start
from sandbox import APP_ID, BUNDLE, RECORD, Case, inside, photograph, saved_invitation
from tables import host_table

ROOT = pathlib.Path(__file__).parent.parent.parent
FAIR = "The shuffle was checked, and was fair."
KEYS = {"Take the": "p", "Draw from the stock": "s", "Discard a card": "Return"}


class Bundle(Case):
    def test_it_names_flathub_for_its_runtime(self):
        self.assertIn(b"runtime-repo\0\0\0\0https://dl.flathub.org/repo/flathub.flatpakrepo\0",
                      BUNDLE.read_bytes()[:1 << 16])

    def test_it_sees_none_of_the_players_files(self):
        secret = pathlib.Path.home() / "secret"
        secret.touch()
        self.assertEqual(inside("sh", "-c", f"ls /.flatpak-info '{secret}' '{RECORD}' || true"),
                         "/.flatpak-info\n")

    def test_the_command_line_and_server_come_with_it(self):
        self.assertIn("deal dealer", inside("gin-rummy-cli", "deal"))
        self.assertRegex(inside("gin-rummy-server", "--version"), r"^gin-rummy-server \d")


class Window(Case):
    def play_a_hand(self):
        """Only draws and discards, so the friend's bot ends the hand or the stock does."""
        deadline, keys = time.monotonic() + 5 * PATIENCE, set()
        while FAIR not in (texts := [text for _, text in screen.read() or []]):
            self.assertLess(time.monotonic(), deadline, texts)
            for prompt, key in KEYS.items():
                if any(text.startswith(prompt) for text in texts):
                    screen.press(key)
                    keys.add(key)
        self.assertLessEqual({"s", "Return"}, keys)

    def test_hosting_a_client_outside_who_calls_with_a_notification(self):
        notified = pathlib.Path(self.player["HOME"], "notified")
        with notified.open("w") as output:
            start(self.stack, sys.executable, ROOT / "tests/orca/notifications.py", stdout=output)
        self.open("--play-friend")
        screen.click("Invite")
        screen.shows("Send your friend this invitation.")
        link = saved_invitation(self.player["HOME"])
        self.assertTrue(link.startswith("gin-rummy://10.46.17.1:4617/"), link)
        photograph("hosting")

        window = subprocess.check_output(["xdotool", "getactivewindow"]).strip()
        subprocess.run(["xdotool", "windowminimize", "--sync", window], check=True)
        start(self.stack, os.environ["GIN_RUMMY_CLI"], "join", link, "--name", "Lee", "--bot",
              "medium", "--delay-ms", "50", stdout=subprocess.DEVNULL, env=self.player)
        screen.wait_until(lambda _: "with Lee" in notified.read_text(), "no notification")
        subprocess.run(["xdotool", "windowactivate", "--sync", window], check=True)
        self.play_a_hand()

    def test_the_desktop_opens_a_record_and_then_joins_a_table_outside(self):
        self.stack.callback(subprocess.run, ["flatpak", "kill", APP_ID])
        subprocess.run(["gio", "open", RECORD], env=self.player, stdout=sys.stderr, check=True)
        screen.shows("Take the 7 of diamonds")
        subprocess.run(["gio", "open", host_table(self.stack, "Lee")], env=self.player, check=True)
        screen.click("Join")
        screen.click("Take a Seat")
        screen.shows("You are playing Lee.")
        self.play_a_hand()

    def test_the_portal_chooses_a_record(self):
        self.open()
        screen.press("ctrl+o")
        subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Open Record",
                        "windowactivate", "--sync", "sleep", "1", "key", "ctrl+l", "sleep", "1",
                        "type", "--delay", "100", RECORD],
                       check=True, timeout=PATIENCE)
        photograph("portal")
        subprocess.run(["xdotool", "key", "Return"], check=True)
        screen.shows("Hand 1. Computer deals. Deadwood 54. Take the 7 of diamonds")

    def test_a_path_from_outside_is_explained(self):
        start(self.stack, "flatpak", "run", "--die-with-parent", APP_ID, RECORD, env=self.player)
        screen.shows("outside the game’s sandbox")

    def test_help(self):
        self.open()
        screen.press("F1")
        screen.shows("Common mistakes")

    def test_settings_are_remembered(self):
        app = self.open(RECORD)
        screen.shows("Upcard Fit")
        screen.press("F9")
        screen.shows("Score Sheet")
        screen.press("u")
        screen.loses("Upcard Fit")
        screen.press("ctrl+q")
        self.assertEqual(app.wait(PATIENCE), 0)
        screen.empties()
        self.open(RECORD)
        screen.shows("Take the 7 of diamonds")
        screen.loses("Upcard Fit")

    def test_a_notification_can_start_the_app(self):
        self.stack.callback(subprocess.run, ["flatpak", "kill", APP_ID])
        subprocess.run(["gapplication", "action", APP_ID, "show"], check=True)
        screen.shows("Your hand")


if __name__ == "__main__":
    tap.main()
