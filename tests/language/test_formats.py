"""What programs read is the same in German as in English. Needs tests/with-language de."""
import json
import os
import pathlib
import re
import subprocess
import unittest

import harness
import tap
from harness import DOWN, UP, invite

GERMAN = {"LC_ALL": os.environ["LC_ALL"], "LANGUAGE": "de"}
RECORDS = pathlib.Path(__file__).parent.parent / "records"
# These hold sentences for people.
PROSE = {"advice", "missed", "reason", "text"}


def run(variables, *arguments, given=""):
    result = subprocess.run([os.environ["GIN_RUMMY_CLI"], *arguments], input=given, text=True,
                            capture_output=True, env=harness.environment(**variables))
    return result.returncode, result.stdout


def without_prose(output):
    def drop(members):
        return {name: value for name, value in members.items() if name not in PROSE}
    return [json.loads(line, object_hook=drop) for line in output.splitlines()]


class Formats(unittest.TestCase):
    def test_people_get_german(self):
        self.assertIn("Pik-Bube", run(GERMAN, "advise", RECORDS / "knock.gin")[1])
        self.assertRegex(run(GERMAN, "arena", "easy", "easy", "--games=3")[1], r"\d,\d\s%")

    def test_records(self):
        for arguments in ["--seed=1", "--count=3"], ["--daily=2026-01-31"]:
            english = run({}, "deal", *arguments)
            self.assertRegex(english[1], r"(?m)^hand . .*[JQ][CDHS]")
            self.assertEqual(run(GERMAN, "deal", *arguments), english)

    def test_json(self):
        commands = [[command, record] for command in ("replay", "advise")
                    for record in RECORDS.glob("*.gin")]
        commands += [["deadwood"], ["arena", "easy", "medium", "--games=3", "--seed=1"],
                     ["review", "-", "--seat=1"]]
        finished = (RECORDS / "match-point.gin").read_text() + "1 take\n1 discard 9C\n1 resign\n"
        for command in commands:
            given = "JC QC KC AD\n" if command == ["deadwood"] else finished
            english, german = (run(variables, *command, "--json", given=given)
                               for variables in ({}, GERMAN))
            self.assertEqual(english[0], 0, command)
            self.assertEqual((german[0], without_prose(german[1])),
                             (english[0], without_prose(english[1])), command)


class Friends(harness.Case):
    async def test_each_hears_their_own_language(self):
        wire = await self.proxy()
        anna = await self.cli("host", f"ws://{wire.address}", "--name=Anna", "--game=rummy",
                              "--players=3", "--seat=3=easy", "--option=target=1", "--bot=easy",
                              **GERMAN)
        code = harness.code_of(await anna.invitation())
        bob = await self.cli("join", invite(self.server.address, code), "--name=Bob", "--bot=easy")
        await anna.exits(0)
        await bob.exits(0)

        self.assertIn("Mit Ihnen am Tisch: Bob und Ost.", anna.out)
        self.assertIn("At the table with you: Anna and East.", bob.out)
        self.assertRegex(anna.out, r"Ost (zieht|nimmt).* (die|den|das) (Kreuz|Karo|Herz|Pik)-")
        self.assertRegex(bob.out, r"East (draws|takes).* the \w+ of (clubs|diamonds|hearts|spades)")
        self.assertNotRegex(anna.out, r"\b(You|East|the|of)\b")
        self.assertNotRegex(bob.out, r"\b(Sie|Ost|Herz)\b")

        traffic = json.dumps(wire.messages(UP, "move") + wire.messages(DOWN, "event"))
        cards = re.findall(r'"card": "(.*?)"', traffic)
        self.assertTrue(cards)
        self.assertEqual([card for card in cards if not re.fullmatch("[2-9TJQKA][CDHS]", card)], [])


if __name__ == "__main__":
    tap.main()
