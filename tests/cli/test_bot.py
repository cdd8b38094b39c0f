"""The bot command under an outside referee, which here is the replay command."""
import json
import subprocess
import unittest

import tap
from test_commands import CLI, run

HAND = "hand 1 5H 6H 7H 9C 9D 9S JS QS KS KD\n"
START = f"game gin\ndeal dealer 2\n{HAND}upcard 8H\n"


def answer(command, record):
    result = run(command, "-", "--json", text=record)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


class Bot(unittest.TestCase):
    def start(self, seat):
        bot = self.enterContext(subprocess.Popen(
            [CLI, "bot", "--level", "medium", "--seat", str(seat), "--seed", "1"], bufsize=1,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"))
        self.addCleanup(bot.kill)
        return bot

    def play_hand(self, bots, game):
        """Tells each bot only what its seat sees, and has the whole record refereed at the end."""
        deal = json.loads(run("deal", "--json", "--seed=4", f"--game={game}",
                              f"--players={len(bots)}").stdout)
        record, stock = deal["record"], iter(deal["stock"])
        for seat, bot in bots.items():
            bot.stdin.writelines(f"{line}\n" for line in record.splitlines()
                                 if not line.startswith(("stock", "hand"))
                                 or line.startswith(f"hand {seat}"))
        playing = [seat for seat in bots if deal["hands"][seat - 1]]
        mover = answer("replay", record)["to_move"]
        while mover:
            bots[mover].stdin.write("go\n")
            move = bots[mover].stdout.readline().strip()
            own = f"{move} {next(stock)}" if move.endswith("draw") else move
            for seat, bot in bots.items():
                bot.stdin.write(f"{own if seat == mover else move}\n")
            record += f"{own}\n"
            if move.split()[1] not in ("draw", "take"):
                mover = answer("replay", record)["to_move"]
        self.assertLessEqual({int(line[0]) for line in record.splitlines() if line[0].isdigit()},
                             set(playing))
        self.assertEqual(len(answer("replay", record)["hands"]), 1)

    def test_bots_play_one_match_after_another(self):
        bots = {seat: self.start(seat) for seat in (1, 2, 3)}
        for game in ("oklahoma", "500-rum"):
            self.play_hand(bots, game)
        for bot in bots.values():
            bot.stdin.close()
            self.assertEqual(bot.wait(), 0)

    def bot(self, text, seat=1):
        return run("bot", "--level=medium", f"--seat={seat}", text=text)

    def test_a_move_counts_once_it_is_sent_back(self):
        result = self.bot(START + "go\ngo\n1 take\ngo\n")
        self.assertEqual(result.stdout.splitlines(), [
            "1 take", "1 take", "1 knock KD melds 5H 6H 7H 8H / 9C 9D 9S / JS QS KS"])

    def test_it_plays_to_the_score(self):
        """Late in a hand it knocks only if that is likely to win the match."""
        idle = "1 draw {0}\n1 discard {0}\n2 draw\n2 discard {1}\n"
        late = (f"deal dealer 2\n{HAND}upcard 2S\n1 pass\n2 pass\n"
                + "".join(idle.format(*cards.split())
                          for cards in ("4C 5C", "6C 7C", "TC JC", "QC 3D")) + "1 draw AC\ngo\n")
        gin = START + "1 take\n1 knock KD\n"
        reveal = "reveal 2 AC 2D 4C 6S 8C TD QH KC JD TH\n"
        for before, move in [(gin, "1 discard"), (gin + reveal, "1 knock"),
                             (gin + reveal + "score 0 0\n", "1 discard"),
                             (gin + "score 99 0\n", "1 knock"),
                             (gin + reveal + "game gin\n", "1 discard")]:
            result = self.bot(before + late)
            self.assertTrue(result.stdout.startswith(move), (before, result))

    def test_the_other_seat_may_knock_without_naming_its_melds(self):
        result = self.bot(START + "1 pass\n2 take\n2 knock KC\n"
                          "reveal 2 8H 8C 8D AC 2C 3C AD 2D 3D AS\n" + START[9:] + "go\n")
        self.assertEqual((result.stdout, result.stderr), ("1 take\n", ""))

    def test_faults_name_their_line(self):
        for text, message in [
                ("go\n", "-:1: No hand is in play"),
                (START + "stock AC\n", "-:5: A bot is not shown the stock"),
                ("game gin\ndeal dealer 2\nhand 2 AC\n", "-:3: A bot is not shown"),
                ("game gin\ndeal dealer 2\nupcard AC\n", "-:3: The deal has no hand for seat 1"),
                (START + "1 pass\ngo\n", "-:6: It is not seat 1’s turn"),
                (START + "1 pass\n2 pass\n1 draw\n", "-:7: Something is missing"),
                (START + "1 pass\n2 take\n2 discard KD\n", "-:7: These cards do not agree"),
                (START + "1 take\n1 knock KD\nreveal 2 5H\n", "-:7: These cards do not agree"),
                (START + "deal dealer 1\n", "-:5: The hand before this line is not over")]:
            result = self.bot(text)
            self.assertEqual(result.returncode, 1, text)
            self.assertTrue(result.stderr.startswith(message), result.stderr)
        self.assertIn("seats only 2", self.bot(START, seat=3).stderr)
        self.assertEqual(run("bot", "--seat=1").returncode, 2)


if __name__ == "__main__":
    tap.main()
