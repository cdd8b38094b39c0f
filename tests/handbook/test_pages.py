"""The handbook is valid and whole in every language, and names controls as the window does."""
import collections
import re
import unittest

import tap
from handbook import (HELP, LANGUAGES, LINGUAS, ROOT, SOURCES, TRANSLATIONS, WORK, catalogue,
                      folder, pages, run, text_of)

SCHEMA = "/usr/share/xml/mallard/1.1/mallard-1.1.rng"
# What src/model/help/gin-help-page.c knows how to show.
SHOWN = set("""page info desc links section title p steps list terms item note example table thead
            tbody tr th td link gui em key keyseq span cmd file""".split())


def blocks(page):
    return [node for node in page.iter() if node.tag in ("p", "title", "desc")]


def markup(block):
    """What a translation must keep, in any order. Named keys and combinations may change."""
    found = [(node.tag, *sorted(node.attrib.items())) for node in block.iter() if node is not block]
    found += [text_of(node) for node in block.iter() if node.tag in ("cmd", "file")]
    found += [node.text for node in block.findall("key") if re.fullmatch(r".|F\d+", node.text)]
    return collections.Counter(found)


def figures(block):
    return collections.Counter(re.findall(r"\b\d+", text_of(block)))


def bare(label):
    """A label without its mnemonic, its dots, or what follows a colon."""
    return " ".join(label.replace("_", "").split(":")[0].split()).rstrip("… ")


def interface_strings():
    sources = (ROOT / "po/POTFILES").read_text().split()
    run("xgettext", "--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2",
        "-o", WORK / "app.pot", "-D", ROOT, *[name for name in sources if name.startswith("src/")])
    run("msgen", "-o", WORK / "app.po", WORK / "app.pot")
    return WORK / "app.po"


def labels(language):
    """Pairs of an English label and the same in this language."""
    source = interface_strings() if language == "C" else ROOT / f"po/{language}.po"
    run("msgcat", "--no-wrap", "-o", WORK / "labels.po", source)
    return [(bare(english), bare(own)) for english, own in
            re.findall(r'^msgid "(.+)"\nmsgstr "(.+)"', (WORK / "labels.po").read_text(), re.M)]


def begins(label, words):
    return re.match(re.escape(bare(words)) + "($|,)", label) is not None


class Pages(unittest.TestCase):
    def test_the_build_lists_every_page_and_catalogue(self):
        self.assertEqual(re.findall(r"'(\S+\.page)'", (HELP / "meson.build").read_text()),
                         [path.name for path in SOURCES])
        self.assertEqual(sorted(LINGUAS), sorted(path.stem for path in HELP.glob("*/*.po")))

    def test_they_are_valid_mallard(self):
        for language in LANGUAGES:
            run("xmllint", "--nonet", "--noout", "--quiet", "--relaxng", SCHEMA,
                *sorted(folder(language).glob("*.page")))

    def test_links_lead_somewhere(self):
        places = set(pages("C"))
        for name, page in pages("C").items():
            self.assertEqual(page.get("id"), name)
            places |= {f"{name}#{section.get('id')}" for section in page.iter("section")}
        for page in pages("C").values():
            for link in page.iter("link"):
                self.assertIn(link.get("xref"), places)

    def test_the_index_lists_each_topic_where_it_belongs(self):
        listed = [(f"index#{section.get('id')}", name)
                  for section in pages("C")["index"].iter("section")
                  for name in section.find("links").get("groups").split()]
        guides = {name: page.find("info/link") for name, page in pages("C").items()
                  if name != "index"}
        self.assertCountEqual(listed, [(link.get("xref"), name) for name, link in guides.items()])
        for name, link in guides.items():
            self.assertEqual(link.get("group"), name)

    def test_the_games_own_reader_can_show_them(self):
        for name, page in pages("C").items():
            self.assertLessEqual({node.tag for node in page.iter()}, SHOWN, name)
            for row in [*blocks(page), *page.iter("tr")]:
                self.assertLessEqual(len(list(row.iter("link"))), 1, text_of(row))

    def test_controls_have_the_names_that_the_window_gives_them(self):
        wrong = []
        for language in LANGUAGES:
            known = labels(language)
            for name, page in pages("C").items():
                for old, new in zip(blocks(page), blocks(pages(language)[name])):
                    for english in map(text_of, old.iter("gui")):
                        names = {own for label, own in known if begins(label, english)}
                        if not any(begins(own, text_of(used))
                                   for own in names for used in new.iter("gui")):
                            wrong.append(f"{language}/{name}: {english} is {names or 'unknown'}")
        self.assertFalse(wrong, "\n" + "\n".join(wrong))


class Translations(unittest.TestCase):
    def test_they_are_complete_and_hold_nothing_stale(self):
        run("itstool", "-o", WORK / "whole.pot", *SOURCES)
        for language in TRANSLATIONS:
            for whole, part in [(WORK / "whole.pot", "help.pot"), (catalogue(language), "help.po")]:
                run("msggrep", "-v", "-K", "-e", "^translator-credits$", "-o", WORK / part, whole)
            run("msgcmp", WORK / "help.po", WORK / "help.pot")

    def test_they_keep_the_markup_and_the_figures(self):
        wrong = []
        for language in TRANSLATIONS:
            for name, page in pages("C").items():
                for old, new in zip(blocks(page), blocks(pages(language)[name]), strict=True):
                    # Each language writes the centuries and decades of the history its own way.
                    if markup(old) != markup(new) or (name != "history"
                                                      and figures(old) != figures(new)):
                        wrong.append(f"{language}/{name}: {text_of(new)}")
        self.assertFalse(wrong, "\n" + "\n".join(wrong))


if __name__ == "__main__":
    tap.main()
