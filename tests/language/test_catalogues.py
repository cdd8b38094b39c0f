"""Checks each catalogue of po/LINGUAS against the sources. It needs no build.

To check one language: PYTHONPATH=tests python3 tests/language/test_catalogues.py _de.
"""
import collections
import functools
import re
import subprocess
import unittest

import catalogues
import tap
from catalogues import ROOT

REQUEST = re.compile(r"%(?:\d\$)?s\{(\w+)\}")
MNEMONIC = re.compile(r"(?<!\w)_(\w)|(?<=[^\W_])_([^\W_])")
PLAIN_PRINTF = re.compile(r'g_(strdup|string_append)_printf \(\s*(text, )?[^"\s]')
ANY_NOUN = ("any other noun", "%1$s")
RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
PLURALS = "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings".split()
CARDS = [*(f"{rank} of %s" for rank in RANKS), "red joker", "black joker"]
KINDS_OF_NOUN = [
    [("rank", rank) for rank in RANKS],
    [("rank", plural) for plural in [*PLURALS, "jokers"]],
    [("card", name) for name in CARDS],
    [("card", f"the {name}") for name in CARDS],
    [("suit", suit) for suit in ("clubs", "diamonds", "hearts", "spades")],
    [("player", name) for name in ("You", "Your friend", "Computer", "West", "North", "East")],
    [ANY_NOUN],
]


@functools.cache
def template():
    return catalogues.parse(catalogues.extract())


def mnemonics(text):
    return [(first or second).lower() for first, second in MNEMONIC.findall(text)]


def count_clashes(labels):
    letters = [letter for label in labels for letter in mnemonics(label)]
    return len(letters) - len(set(letters))


@functools.cache
def can_decline(file):
    source = (ROOT / file).read_text()
    return "gin_words_" in source and not PLAIN_PRINTF.search(source)


class Checks:
    maxDiff = None

    def setUp(self):
        self.path = ROOT / f"po/{self.language}.po"
        self.text = self.path.read_text()
        self.messages = catalogues.parse(self.text)

    def pairs(self):
        """Each of the template's messages, with each form of its translation."""
        return [(source, text) for key, source in template().items() if key in self.messages
                for text in self.messages[key].translations]

    def say(self, *key):
        return self.messages[key].translations[0]

    def forms_of(self, key):
        return {entry.partition("=")[0] for entry in self.say(*key).split("|")[1:]}

    def test_it_is_complete(self):
        done = {key for key, message in self.messages.items()
                if all(message.translations) and "fuzzy" not in message.flags}
        self.assertEqual([key for key in template() if key not in done], [], "missing or fuzzy")
        self.assertEqual([key for key in self.messages if key not in template()], [], "obsolete")
        self.assertNotIn("\n#~", self.text, "obsolete")

    def test_placeholders_and_plurals_match(self):
        result = subprocess.run(["msgfmt", "--check", "-o", "/dev/null", self.path],
                                capture_output=True, text=True)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        # msgfmt checks only what is flagged.
        self.assertEqual([key for key, message in self.messages.items() if "%" in key[1]
                          and "c-format" in template().get(key, message).flags - message.flags], [])
        self.assertIn(f'"Language: {self.language}\\n"', self.text)

    def test_endings_match(self):
        def ending(text):
            return text[-1:] == "…", text[-1:] == "\n", text[-1:] == ";", text[-1:] == " "
        self.assertEqual([text for source, text in self.pairs()
                          if ending(text) != ending(source.english[0])], [])

    def test_mnemonics(self):
        self.assertEqual([text for source, text in self.pairs()
                          if len(mnemonics(text)) != len(mnemonics(source.english[0]))
                          or not "".join(mnemonics(text)).isascii()], [])
        labels = collections.defaultdict(dict)
        for source, text in self.pairs():
            for file in source.files:
                if file.endswith(".ui") and mnemonics(text):
                    labels[file][source.english[0]] = text
        self.assertEqual({file: list(texts.values()) for file, texts in labels.items()
                          if count_clashes(texts.values()) > count_clashes(texts)}, {})

    def test_nouns_of_a_kind_have_the_same_forms(self):
        general = self.forms_of(ANY_NOUN)
        for kind in KINDS_OF_NOUN:
            sets = {frozenset(self.forms_of(key) | general) for key in kind}
            self.assertEqual(len(sets), 1, kind)
        nouns = sum(KINDS_OF_NOUN, [])
        self.assertEqual([text for source, text in self.pairs() if source.key not in nouns
                          and text.count("|") != source.english[0].count("|")], [])

    def test_sentences_ask_only_for_forms_that_exist(self):
        known = {"plain"}.union(*(self.forms_of(kind[0]) for kind in KINDS_OF_NOUN),
                                self.forms_of(ANY_NOUN))
        for source, text in self.pairs():
            asked = {form[0].lower() + form[1:] for form in REQUEST.findall(text)}
            self.assertLessEqual(asked, known, text)
            self.assertNotRegex(REQUEST.sub("", text), "[{}]", text)
            if asked:
                self.assertTrue(all(map(can_decline, source.files)), f"no forms here: {text}")

    def test_cards_can_be_told_apart(self):
        for context, count in ("card corner", 13), ("suit initial", 4):
            marks = {text for source, text in self.pairs() if source.context == context}
            self.assertEqual(len(marks), count, context)

    def test_a_court_card_is_reached_by_its_letter(self):
        for letter in "JQK":
            mark = self.say("card corner", letter).lower()
            if len(mark) == 1 and mark.isascii():
                self.assertEqual(self.say("standard key", f"<Shift>{letter.lower()}"),
                                 f"<Shift>{mark}")
        keymap = (ROOT / "src/ui/keys/gin-keymap.c").read_text()
        keys = re.findall(r'GIN_KEYS_\w+, "(<Shift>\w)"', keymap)
        keys += [text for source, text in self.pairs() if source.context == "standard key"]
        self.assertEqual(len(keys), len(set(keys)), keys)


class Linguas(unittest.TestCase):
    def test_every_catalogue_is_listed(self):
        self.assertEqual(catalogues.languages(),
                         sorted(path.stem for path in (ROOT / "po").glob("*.po")))


for code in catalogues.languages():
    name = f"Catalogue_{code}"
    globals()[name] = type(name, (Checks, unittest.TestCase), {"language": code})

if __name__ == "__main__":
    tap.main()
