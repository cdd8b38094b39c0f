"""What a second launch hands to the running app. Needs tests/with-display."""
import contextlib
import os
import pathlib
import subprocess
import tempfile
import unittest

import screen
import tap
from listener import PATIENCE, start
from tables import host_table

APP = os.environ["GIN_RUMMY"]
RECORDS = pathlib.Path(__file__).parent.parent / "records"
SECOND_MATCH = "Take the 8 of hearts"


class Handover(unittest.TestCase):
    def open(self, *arguments):
        self.addCleanup(screen.empties)
        self.stack = self.enterContext(contextlib.ExitStack())
        folder = self.stack.enter_context(tempfile.TemporaryDirectory())
        self.environment = {**os.environ, "XDG_DATA_HOME": folder}
        self.app = start(self.stack, APP, *arguments, env=self.environment)

    def hand_over(self, *arguments):
        """The second launch ends by itself, and from another folder than the first."""
        subprocess.run([APP, *arguments], cwd=RECORDS, check=True, timeout=PATIENCE)
        self.assertIsNone(self.app.poll())

    def start_a_match(self):
        self.open(RECORDS / "knock.gin")
        screen.shows("Take the 7 of diamonds")
        screen.press("p")
        screen.shows("Computer passes.")

    def look_at(self, link, host):
        self.hand_over(link)
        screen.click("Join")
        screen.shows(f"{host} is hosting.")

    def sit_with(self, host):
        self.open()
        screen.shows("Your hand")
        link = host_table(self.stack, host)
        self.look_at(link, host)
        screen.click("Take a Seat")
        screen.shows(f"You are playing {host}.")
        return link

    def keep_playing(self, match):
        screen.click("Keep Playing")
        screen.loses("Keep Playing")
        screen.shows(match)

    def test_a_record_asks_before_it_replaces_a_match(self):
        self.start_a_match()
        self.hand_over("match-point.gin")
        self.keep_playing("Computer passes.")
        self.hand_over("match-point.gin")
        screen.click("Leave Match")
        screen.shows(SECOND_MATCH)

    def test_a_record_takes_the_place_of_an_open_question(self):
        self.start_a_match()
        self.hand_over("knock.gin")
        screen.shows("The match in progress is kept")
        self.hand_over("match-point.gin")
        screen.click("Leave Match")
        screen.shows(SECOND_MATCH)

    def test_a_newer_link_replaces_an_older(self):
        self.start_a_match()
        self.look_at(host_table(self.stack, "Lee"), "Lee")
        self.hand_over(host_table(self.stack, "Sam"))
        screen.loses("Lee is hosting.")
        screen.shows("Sam is hosting.")
        screen.click("Not Now")
        screen.loses("Sam is hosting.")
        screen.shows("Computer passes.")

    def test_links_lead_between_tables(self):
        lee = self.sit_with("Lee")
        self.hand_over(lee)
        screen.shows("You are already at that table.")
        self.hand_over("match-point.gin")
        screen.shows("Matches brings you back to it")
        self.keep_playing("You are playing Lee.")

        self.hand_over(host_table(self.stack, "Sam"))
        screen.click("Take a Seat")
        screen.shows("You are playing Sam.")
        self.hand_over(lee)
        screen.loses("You are playing Sam.")
        screen.shows("Lee")

    def test_a_killed_app_reopens_at_the_same_decision(self):
        self.start_a_match()
        screen.press("s")
        screen.shows("You draw the 6 of hearts.")
        self.app.kill()
        screen.empties()
        start(self.stack, APP, env=self.environment)
        screen.shows("6 of hearts, in a run, 5 to 7. Just drawn.")

    def test_a_link_arrives_whole(self):
        self.open()
        screen.shows("Your hand")
        link = host_table(self.stack, "Lee").replace("127.0.0.1", "[::1]")
        self.hand_over(link)
        screen.shows(link)

    def test_the_launchers_actions(self):
        self.open("--play-friend")
        screen.shows("How to Meet")
        self.hand_over("--new-game")
        screen.loses("How to Meet")
        screen.click("Start")
        screen.loses("Start")
        screen.shows("Your hand")


if __name__ == "__main__":
    tap.main()
