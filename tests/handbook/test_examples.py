"""Plays out each worked example of the handbook, in every language, with the engine as referee.

An <example> names its check in its style. The check gets the cards of each <span> and every
other figure, in the order of the page. It deals those cards, with whatever else a hand needs, and
holds each figure against the engine's answer.
"""
import functools
import re
import unittest

import house_rules  # noqa: F401 (it adds its checks)
import tap
from handbook import LANGUAGES, pages, text_of
from referee import (CHECKS, COURTS, DECK, RANKS, Refused, ask, check, deadwood, deal, defender,
                     knock, last_hand, padded, refused_at_the_end, replay, same, showdown, win,
                     words)


@check
def check_deadwood(run, group, loose, drawn, thrown, before, after):
    hand = run | group | loose
    same(before, deadwood(hand))
    same(loose, set(ask("deadwood", words(hand))["unmelded"]))
    same(after, last_hand("game gin", *knock((hand | drawn) - thrown,
                                             padded(set(), 10, hand, drawn)))["deadwood"][0])


def first_knock(language):
    """Your melds, your last card and the opponent's loose cards, which later examples reuse."""
    return examples(language)["knock"][:3]


def against(loose):
    return loose | {rank + suit for rank in "3T" for suit in "CDS"}


@check
def check_knock(melds, last, loose, laid, before, left, mine, points):
    hand = last_hand("game gin", *knock(melds | last, against(loose)))
    same(before, deadwood(against(loose)))
    same((laid, [mine, left], [points, 0]),
         (set(hand["laid_off"]), hand["deadwood"], hand["points"]))


@check
def check_undercut(loose, laid, left, mine, difference, bonus, points, *, language):
    melds, last, _ = first_knock(language)
    theirs = loose | {rank + suit for rank in "QK" for suit in "CDH"}
    hand = last_hand("game gin", *knock(melds | last, theirs))
    same((laid, [mine, left], [0, points]),
         (set(hand["laid_off"]), hand["deadwood"], hand["points"]))
    same((difference, bonus), (mine - left, points - mine + left))


@check
def check_gin(last, left, bonus, points, *, language):
    melds, _, loose = first_knock(language)
    hand = last_hand("game gin", *knock(melds | last, against(loose)))
    same(([0, left], [points, 0], bonus), (hand["deadwood"], hand["points"], points - left))


@check
def check_melds(run, group, either, laid, more):
    mine = run | group | {"AS", "AC", "2D"}
    theirs = laid | {rank + suit for rank in "QK" for suit in "CDH"} | {"JS", "TC"}
    in_run, in_set = (last_hand("game gin", *knock(mine, theirs, melds=melds))
                      for melds in ([run, group], [run - either, group | either]))
    same((laid, [], more), (set(in_run["laid_off"]), in_set["laid_off"],
                            in_set["points"][0] - in_run["points"][0]))


@check
def check_oklahoma(upcard, limit, mine, theirs, plain, doubled, lower, cost, doubled_cost):
    def play(card, *deadwoods):
        return ["game oklahoma", *showdown(*deadwoods, upcard=card)]

    (spade,) = upcard
    assert not refused_at_the_end(*play(spade, limit, theirs))
    assert refused_at_the_end(*play(spade, limit + 1, theirs))
    same([[plain, 0], [doubled, 0], [0, cost], [0, doubled_cost]],
         [last_hand(*play(card, mine, other))["points"]
          for other in (theirs, lower) for card in (spade[0] + "H", spade)])


@check
def check_straight(least, theirs, bonus, points):
    assert refused_at_the_end("game straight", *showdown(least, theirs))
    assert not refused_at_the_end("game straight", *showdown(least - 1, theirs))
    same([points, 0], last_hand("game straight", *showdown(0, theirs))["points"])
    same(bonus, points - theirs)


@check
def check_older_books(gin_bonus, left, gin, undercut_bonus, mine, theirs, undercut):
    rules = ["game gin", f"option gin-bonus {gin_bonus}", f"option undercut-bonus {undercut_bonus}"]
    same([gin, undercut],
         replay(*rules, *showdown(0, left), *showdown(mine, theirs))["totals"])


@check
def check_bonuses(*figures):
    *hands, total, boxes, game, final, theirs, their_final, shutout = figures
    rules = ["game gin", "option bonuses on"]
    wins = [line for points in hands for line in win(points, 1, 2)]
    match = replay(*rules, *win(theirs, 2, 1), *wins)
    unboxed = replay(*rules, "option box-bonus 0", *win(theirs, 2, 1), *wins)["final"][0]
    same(([total, theirs], [final, their_final]), (match["totals"], match["final"]))
    same((boxes, game), (final - unboxed, unboxed - total))
    same([shutout, 0], replay(*rules, *wins)["final"])


@check
def check_big_gin(left, big, ordinary):
    lines = ["game gin", "option big-gin on",
             *deal({1: COURTS | {"KS"}, 2: defender(left)}, "QS"), "1 take"]
    same([[big, 0], [ordinary, 0]],
         [last_hand(*lines, move)["points"] for move in ("1 knock", "1 knock KS")])


@check
def check_hollywood(first, second, theirs, third, *sheet):
    match = replay("game gin", "option hollywood on", *win(first, 1, 2), *win(second, 1, 2),
                   *win(theirs, 2, 1), *win(third, 1, 2))
    same(list(sheet), [total for column in match["columns"] for total in column["totals"]])


@check
def check_three(first, second, you, east, west):
    lines = ["game gin", "players 3", *win(first, 1, 2), *win(second, 3, 1)]
    same([you, west, east], replay(*lines)["totals"])
    assert replay(*lines, *win(1, 2, 3)[:4])["to_move"] == 2


@check
def check_partners(won, lost, ours, theirs):
    same([ours, theirs] * 2,
         replay("game gin", "players 4", *win(won, 1, 2), *win(lost, 4, 3))["totals"])


@check
def check_rummy(held, points, doubled):
    theirs = {rank + "C" for rank in RANKS[:10 - len(held)]}
    low, high = ({rank + "S" for rank in ranks} for ranks in (RANKS[:5], RANKS[6:11]))
    start = ["game rummy", *deal({2: theirs | held, 1: low | high}, stock=["9H", "TH", "JH", "QH"]),
             "2 draw", f"2 meld {words(theirs)}", "2 discard 9H", "1 draw", f"1 meld {words(low)}"]
    same([doubled, 0], last_hand(*start, f"1 meld {words(high)}", "1 discard TH")["points"])
    same([points, 0], last_hand(*start, "1 discard TH", "2 draw", "2 discard JH", "1 draw",
                                f"1 meld {words(high)}", "1 discard QH")["points"])


@check
def check_rummy_options(first, second, layoff, theirs, last, run):
    def only_forbidden_by(option, *lines):
        assert refused_at_the_end("game rummy", f"option {option} on", *lines), option
        replay("game rummy", *lines)

    def table(mine, other):
        mine = padded(mine, 10, other, ["KS", "KH"])
        return deal({2: padded(other, 10, mine, ["KS", "KH"]), 1: mine}, stock=["KS", "KH"])

    only_forbidden_by("one-meld", *table(first | second | {"2C", "JD"}, set()), "2 draw",
                      "2 discard KS", "1 draw", f"1 meld {words(first)}", f"1 meld {words(second)}")
    only_forbidden_by("meld-first", *table(layoff, theirs), "2 draw", f"2 meld {words(theirs)}",
                      "2 discard KS", "1 draw", f"1 layoff {words(layoff)} on {min(theirs)}")
    hearts = {rank + "H" for rank in RANKS[6:]}
    lines = [*table(last | run | hearts - {"KH"}, set()), "2 draw", "2 discard KS", "1 draw",
             f"1 meld {words(hearts)}", f"1 meld {words(run)}"]
    only_forbidden_by("must-discard", *lines, f"1 layoff {words(last)} on {min(run)}")
    same("out", last_hand("game rummy", "option must-discard on", *lines,
                          f"1 discard {words(last)}")["outcome"])


@check
def check_deep_take(top, middle, deep, held, points):
    (top,), (middle,), (deep,) = top, middle, deep
    spades = {rank + "S" for rank in RANKS}
    mine = padded(held, 13, spades, [top, middle, deep, "AC"])
    lines = ["game 500-rum", *deal({1: mine, 2: spades}, deep, [middle, top, "AC"]), "1 draw",
             f"1 discard {middle}", "2 draw", f"2 discard {top}", f"1 take {deep}"]
    assert refused_at_the_end(*lines, f"1 discard {top}")
    hand = last_hand(*lines, f"1 meld {words(held)} {deep}", f"1 discard {top}", "2 draw",
                     f"2 meld {words(spades)}", "2 discard AC")
    rest = mine - held | {middle}
    same(points, hand["points"][0] + sum(15 if card[0] == "A" else deadwood({card})
                                         for card in rest))


@check
def check_five_hundred(high, low, held, high_value, low_value, cost, points):
    def score(*melds):
        mine, theirs = high | low | held, {rank + "D" for rank in RANKS[1:8]}
        hands = {1: mine, 2: theirs, 3: padded(set(), 7, mine, theirs, ["TC", "JC"])}
        return last_hand("game 500-rum", "players 3", *deal(hands, stock=["TC", "JC"]), "1 draw",
                         *[f"1 meld {words(meld)}" for meld in melds], "1 discard TC", "2 draw",
                         f"2 meld {words(theirs)}", "2 discard JC")["points"][0]

    same(points, score(high, low))
    # A meld that stays in the hand is lost twice, if its ace counts the same there.
    same(2 * high_value, points - score(low))
    same(low_value, points - score(high) - cost - deadwood({c for c in low if c[0] != "A"}))
    same(points, high_value + low_value - cost)


@check
def check_outs(gap, touching, added, *outs):
    same(list(outs), [sum(bool(ask("deadwood", words(cards | {card}))["melds"])
                          for card in DECK if card not in cards and card[0] in "56789T")
                      for cards in (gap, touching, touching | added)])


@check
def check_fit(run, group, upcard, after_run, after_set):
    mine = run | group | {rank + suit for rank in "QK" for suit in "CDS"}
    lines = deal({1: mine, 2: padded(set(), 10, mine, upcard)}, words(upcard))
    fit = ask("advise", "\n".join(["game gin", *lines]))["fit"]
    same([run | upcard, group | upcard], [set(meld) for meld in fit["contacts"]])
    same((after_run, after_set), (deadwood(group), deadwood(run | group | upcard)))


def card_words(language):
    """The rules name the suits and the ranks, so each translation brings its own."""
    found = {}
    for span in pages(language)["gin"].iterfind("p/span"):
        names = text_of(span).casefold().split(", ")
        found.update(zip(names, {"suits": "CDHS", "ranks": "AJQK"}[span.get("style")], strict=True))
    return found | {str(number): RANKS[number - 1] for number in range(2, 11)}


def read_cards(text, known):
    """Each part between semicolons means all of its ranks in all of its suits."""
    cards = set()
    for part in text.casefold().split(";"):
        codes = [known[word] for word in re.findall(r"\w+", part) if word in known]
        found = {rank + suit for rank in codes for suit in codes} & set(DECK)
        assert found, f"no cards in “{part}”"
        cards |= found
    return cards


@functools.cache
def examples(language):
    found = {}
    for page in pages(language).values():
        for example in page.iter("example"):
            spans = [text_of(span) for span in example.iter("span")]
            prose = " ".join(text for node in example.iter()
                             for text in (node.tag != "span" and node.text, node.tail) if text)
            assert example.get("style") not in found
            found[example.get("style")] = [
                *[read_cards(span, card_words(language)) for span in spans],
                *map(int, re.findall(r"\d+", prose))]
    return found


def verify(name, parts, language):
    function = CHECKS[name]
    function(*parts, **{"language": language} if function.__code__.co_kwonlyargcount else {})


class Examples(unittest.TestCase):
    def test_the_engine_agrees_with_each(self):
        for language in LANGUAGES:
            self.assertCountEqual(examples(language), CHECKS)
            for name, parts in examples(language).items():
                try:
                    verify(name, parts, language)
                except (AssertionError, Refused, TypeError) as error:
                    raise AssertionError(f"{language}: example “{name}”") from error

    def test_translations_name_the_same_cards(self):
        for language in LANGUAGES:
            for name, parts in examples(language).items():
                self.assertEqual(parts, examples("C")[name], f"{language}: example “{name}”")

    def test_any_wrong_figure_is_caught(self):
        for name, parts in examples("C").items():
            for place, part in enumerate(parts):
                if isinstance(part, int):
                    with self.assertRaises((AssertionError, Refused, StopIteration),
                                           msg=f"figure {part} of “{name}”"):
                        verify(name, [*parts[:place], part + 1, *parts[place + 1:]], "C")


if __name__ == "__main__":
    tap.main()
