"""The command line as people and other programs use it."""
import datetime
import json
import os
import pathlib
import subprocess
import unittest
import unittest.mock

import tap

CLI = os.environ["GIN_RUMMY_CLI"]
RECORDS = pathlib.Path(__file__).parent.parent / "records"
MATCH_POINT = (RECORDS / "match-point.gin").read_text()


def run(*arguments, text=""):
    return subprocess.run([CLI, *arguments], input=text, capture_output=True, encoding="utf-8",
                          timeout=60)


class Commands(unittest.TestCase):
    def output(self, *arguments, text=""):
        result = run(*arguments, text=text)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return result.stdout

    def json(self, *arguments, text=""):
        return json.loads(self.output(*arguments, "--json", text=text))

    def test_daily_deal(self):
        deal = self.json("deal", "--daily", "2026-12-25")
        self.assertEqual((deal["dealer"], deal["upcard"]), (2, "KS"))
        self.assertEqual(self.output("deal", "--daily=2026-12-25").strip(), deal["record"].strip())
        self.assertNotEqual(self.json("deal", "--daily", "2026-12-26"), deal)
        for wrong in (["2026-02-30"], ["tomorrow"], ["2026-12-25", "--seed", "1"]):
            self.assertEqual(run("deal", "--daily", *wrong).returncode, 2)

    def test_daily_deal_follows_utc_in_any_zone(self):
        def by_date():
            today = datetime.datetime.now(datetime.timezone.utc).date()
            return self.json("deal", "--daily", today.isoformat())

        # At any moment, one of these zones has a date other than UTC's.
        for zone in ("WEST+12", "EAST-14"):
            with unittest.mock.patch.dict(os.environ, TZ=zone):
                before, deal, after = by_date(), self.json("deal", "--daily"), by_date()
            self.assertIn(deal, (before, after))

    def test_deadwood(self):
        hands = "5♥, 6♥, 7♥ 9c 9d 9s JS QS KS 10D\n\n# Eleven\nAS 2S 3S 4S 7C 7D 7H JC QC KC 9D"
        self.assertEqual(self.output("deadwood", text=hands),
                         "10\t[5H 6H 7H] [9C 9D 9S] [JS QS KS] TD\n"
                         "0\t[AS 2S 3S 4S] [7C 7D 7H] [JC QC KC], discard 9D\n")
        self.assertEqual(self.json("deadwood", text="AS 2S 3S KD"),
                         {"deadwood": 10, "melds": [["AS", "2S", "3S"]], "unmelded": ["KD"],
                          "discard": None})

    def test_deadwood_answers_each_line_as_it_comes(self):
        with subprocess.Popen([CLI, "deadwood"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              text=True) as process:
            print("AS KD", file=process.stdin, flush=True)
            self.assertEqual(process.stdout.readline(), "11\tKD AS\n")

    def test_deadwood_stops_at_a_bad_line(self):
        for line, reason in [("AS XS", "“XS” is not a card"), ("AS AS", "AS appears twice"),
                             (" ".join(r + "C" for r in "A23456789TJQ"), "has 12 cards")]:
            result = run("deadwood", text=f"2C\n{line}\n3C\n")
            self.assertEqual((result.returncode, result.stdout), (1, "2\t2C\n"))
            self.assertRegex(result.stderr, f"^-:2: .*{reason}")

    def test_replay(self):
        self.assertEqual(self.json("replay", "-", text=MATCH_POINT),
                         {"hands": [], "totals": [70, 0], "winner": None, "final": None,
                          "quit": None, "to_move": 1})
        won = MATCH_POINT + "1 take\n1 knock KD\n"
        self.assertEqual(self.json("replay", "-", text=won),
                         {"hands": [{"outcome": "gin", "points": [48, 0], "knocker": 1,
                                     "winner": 1, "doubled": False, "deadwood": [0, 23],
                                     "laid_off": []}],
                          "totals": [118, 0], "winner": 1, "final": [486, 0], "quit": None,
                          "to_move": None})
        sheet = self.output("replay", "-", text=won).splitlines()
        self.assertEqual((sheet[0], sheet[-1]),
                         ("Seat 1 wins the match.", "Final score: Seat 1 486, Seat 2 0."))

    def test_advise(self):
        advice = self.json("advise", str(RECORDS / "match-point.gin"))
        self.assertIn(advice["fit"].pop("use"), range(1, 100))
        self.assertEqual(advice, {
            "seat": 1, "rehearsal": None, "hint": {"move": "take"},
            "fit": {"card": "8H", "now": 10, "bound": 0, "discard": "KD",
                    "stock": {"average": 5, "better": 0, "unseen": 41},
                    "contacts": [["5H", "6H", "7H", "8H"]]}})
        rows = self.json("advise", "-", text=MATCH_POINT + "1 take\n")["rehearsal"]
        self.assertEqual([row["card"] for row in rows if row["knock"]], ["KD", "5H"])
        self.assertEqual([row["card"] for row in rows if not row["legal"]], ["8H"])
        self.assertEqual({row["card"]: row["undercut"] > 0 for row in rows
                          if row["undercut"] is not None}, {"KD": False, "5H": True})
        self.assertIn("Hint: Go gin, discarding the king of diamonds.",
                      self.output("advise", "-", text=MATCH_POINT + "1 take\n"))
        self.assertEqual(self.json("advise", "-", text=MATCH_POINT + "1 take\n1 knock KD\n"),
                         {"seat": None, "fit": None, "rehearsal": None, "hint": None})

    def test_advice_names_the_live_outs(self):
        record = (RECORDS / "knock.gin").read_text() + "1 pass\n2 pass\n1 draw\n"
        rows = self.json("advise", "-", text=record)["rehearsal"]
        self.assertEqual({row["card"]: row["outs"] for row in rows if row["outs"]},
                         {"KC": ["KH", "KS"], "KD": ["KH", "KS"], "JS": ["TS", "KS"],
                          "QS": ["TS", "KS"]})

    def test_review(self):
        record = MATCH_POINT + "1 take\n1 discard 9C\n"
        review = self.json("review", "-", "--seat", "1", text=record)
        [decision] = review["decisions"]
        self.assertEqual((review["choices"], decision["kind"]), (2, "knocking"))
        self.assertAlmostEqual(review["error"], 100 * decision["cost"] / 2, delta=25)
        self.assertGreater(review["luck"], 10)
        self.assertEqual((decision["hand"], decision["turn"], decision["move"]),
                         (1, 1, "discard 9C"))
        self.assertRegex(decision["better"], "^knock KD")
        self.assertGreater(decision["cost"], 10)
        self.assertIn("Discard the 9 of clubs. You could have gone gin.\nBetter: Go gin, discard",
                      self.output("review", "-", "--seat=1", text=record))
        self.assertEqual(self.json("review", "-", "--seat=2", text=record),
                         {"seat": 2, "error": 0, "luck": -review["luck"], "choices": 0,
                          "decisions": []})
        for wrong in ([], ["--seat=3"], ["--seat=1", "--count=0"]):
            self.assertEqual(run("review", "-", *wrong, text=record).returncode, 2)

    def test_deal(self):
        deals = self.output("deal", "--seed", "7", "--count", "3").split("\n\n")[:-1]
        self.assertEqual(len(set(deals)), 3)
        self.assertEqual(self.json("deal", "--seed=7", "--game", "gin")["record"], deals[0] + "\n")
        for deal in deals:
            self.assertEqual(self.json("replay", "-", text=deal)["hands"], [])
            self.assertEqual(len(deal.splitlines()[-1].split()), 1 + 31)
        self.assertNotEqual(self.output("deal"), self.output("deal"))

    def test_every_game_deals_for_every_table(self):
        for game, sizes in {"gin": (10, 10), "oklahoma": (10, 10), "straight": (10, 10),
                            "rummy": (10, 7), "500-rum": (13, 7)}.items():
            for players in (2, 3, 4):
                deal = self.json("deal", "--game", game, "--players", str(players))
                playing = players if "rum" in game else 2
                self.assertEqual([len(hand) for hand in deal["hands"] if hand],
                                 [sizes[players > 2]] * playing)
                self.assertEqual(self.json("replay", "-", text=deal["record"])["totals"],
                                 [0] * players)

    def test_hollywood_has_three_columns(self):
        hand = MATCH_POINT[MATCH_POINT.index("deal"):] + "1 take\n1 knock KD\n"
        record = "game gin\noption hollywood on\noption bonuses on\n" + hand * 3
        match = self.json("replay", "-", text=record)
        self.assertEqual(match["columns"], [
            {"totals": [144, 0], "winner": 1, "final": [638, 0]},
            {"totals": [96, 0], "winner": None, "final": None},
            {"totals": [48, 0], "winner": None, "final": None}])
        self.assertEqual((match["totals"], match["winner"], match["final"]), ([288, 0], None, None))
        self.assertIn("Hand 2, gin: Game 1, Seat 1 48, Seat 2 0; Game 2, Seat 1 48, Seat 2 0.",
                      self.output("replay", "-", text=record))

    def test_advice_in_500_rum(self):
        record = (RECORDS / "deep-take.gin").read_text()
        advice = self.json("advise", "-", text=record)
        self.assertEqual([(fit["card"], fit["legal"]) for fit in advice["pile"]],
                         [("QH", True), ("KD", False), ("8D", True)])
        self.assertEqual(advice["pile"][0], advice["fit"])
        self.assertEqual((advice["pile"][2]["takes"], advice["pile"][2]["contacts"]),
                         (["8D", "KD", "QH"], [["4D", "5D", "6D", "8D"]]))
        advice = self.json("advise", "-", text=record + "1 draw\n")
        self.assertEqual(advice["plays"], ["meld AH 2H 3H", "meld AS QS KS", "layoff 7D on 4D"])
        self.assertEqual([row["card"] for row in advice["rehearsal"] if row["plays_on"]], ["7D"])
        self.assertIn("Discarding the 7 of diamonds leaves deadwood 45. Careful: it plays on 4 to "
                      "6 of diamonds.", self.output("advise", "-", text=record + "1 draw\n"))

    def arena(self, *arguments):
        result = run("arena", *arguments, "--json")
        self.assertEqual(result.returncode, 0)
        return json.loads(result.stdout)

    def test_medium_beats_easy_at_every_game(self):
        for game in ["gin", "oklahoma", "straight", "rummy", "500-rum"]:
            games = 300 if "rum" in game else 1000
            result = self.arena("medium", "easy", f"--game={game}", f"--games={games}", "--seed=0")
            self.assertEqual(sum(result["wins"]), games)
            self.assertGreaterEqual(result["wins"][0], 0.6 * games, game)

    def test_the_arena_pairs_its_deals(self):
        """A level against itself wins exactly one match of each pair."""
        result = self.arena("medium", "medium", "--games", "100", "--seed", "3")
        self.assertEqual(result["wins"], [50, 50])
        self.assertEqual([round(bound, 4) for bound in result["interval"]], [0.4038, 0.5962])
        arguments = ["arena", "easy", "medium", "--games", "50", "--seed", "3"]
        self.assertEqual(self.output(*arguments), self.output(*arguments))
        self.assertRegex(self.output(*arguments), r"easy wins \d+\.\d%, with a 95% interval")

    def test_faults_exit_with_1(self):
        for arguments, text, message in [
                (["replay", "-"], MATCH_POINT + "1 draw\n", "-:10: Seat 1 must take the first"),
                (["advise", "-"], "#" * (4 << 20) + "\n", "-:1: The file is over the limit"),
                (["replay", "/dev/zero"], "", "/dev/zero:1: The file is over the limit"),
                (["replay", "no\033such.gin"], "", "no\ufffdsuch.gin: There is no such file."),
                (["deadwood", str(RECORDS)], "", f"{RECORDS}: This is a folder")]:
            result = run(*arguments, text=text)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertTrue(result.stderr.startswith(message), result.stderr)

    def test_a_full_disk_is_reported(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([CLI, "deal"], stdout=full, stderr=subprocess.PIPE, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("could not be written", result.stderr)

    def test_wrong_usage_exits_with_2(self):
        for arguments in [[], ["shuffle"], ["replay"], ["replay", "a", "b"], ["deal", "--fast"],
                          ["deal", "--count", "0"], ["deal", "--seed", "-1"],
                          ["deal", "--game", "bridge"], ["deal", "--seed"],
                          ["deal", "--players", "5"], ["arena", "easy"], ["arena", "easy", "best"],
                          ["arena", "easy", "easy", "--games", "0"],
                          ["host", "ws://localhost", "--option", "one-meld=on"],
                          ["host", "ws://localhost", "--option", "target"],
                          ["host", "ws://localhost", "--seat", "3=easy"],
                          ["host", "ws://localhost", "--players", "3", "--seat", "easy"]]:
            result = run(*arguments)
            self.assertEqual((result.returncode, result.stdout), (2, ""), arguments)
            self.assertIn("--help", result.stderr)

    def test_help_and_version(self):
        for command in ["deadwood", "replay", "advise", "deal", "arena"]:
            self.assertIn(command, self.output("--help"))
            self.assertIn("--json", self.output(command, "--help"))
            self.assertEqual(self.output(command, "--version"), self.output("--version"))
        self.assertRegex(self.output("--version"), r"^gin-rummy-cli \d+\.\d+\.\d+\n$")


if __name__ == "__main__":
    tap.main()
