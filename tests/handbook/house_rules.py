"""The checks for the examples on the page of house rules."""
import json
import os
import subprocess

from referee import (COURTS, RANKS, ask, check, deal, defender, last_hand, padded,
                     refused_at_the_end, replay, same, showdown, spare, win, words)

CLUBS = {rank + "C" for rank in RANKS[6:]}
FOUR_DIAMONDS = {"9D", "TD", "JD", "QD"}


def rum(*options):
    return ["game 500-rum", "option hand-size 7", *[f"option {option}" for option in options]]


def score_of_meld(rules, cards, meld):
    """What @meld gains. The rest of the hand is four diamonds, which go out with it."""
    lines = [*rules, *deal({1: cards | FOUR_DIAMONDS, 2: CLUBS}, stock=["KH"]), "1 draw",
             f"1 meld {meld}", f"1 meld {words(FOUR_DIAMONDS)}", "1 discard KH"]
    return last_hand(*lines)["points"][0] - (35 if "option values fives" in rules else 39)


@check
def check_joker(ends, fitting, real, points):
    meld = f"{words(ends)} JR={words(real)}"
    same(points, score_of_meld(rum("jokers on"), ends | {"JR"}, meld))
    lines = [*rum("jokers on"),
             *deal({1: ends | fitting | real | {"JR", "2D", "9H"}, 2: CLUBS}), "1 draw",
             f"1 meld {meld}"]
    replay(*lines, f"1 layoff {words(fitting)} on JR")
    assert refused_at_the_end(*lines, f"1 layoff {words(real)} on JR")


@check
def check_aces(high, corner, high_when_low, corner_when_high):
    def count(cards, aces):
        mine = cards | CLUBS
        lines = ["game gin", f"option aces {aces}", *deal({1: mine, 2: padded(set(), 10, mine)})]
        return ask("advise", "\n".join(lines))["fit"]["now"]

    same([high_when_low, 0, corner_when_high, 0],
         [count(high, "low"), count(high, "high-low"), count(corner, "high-low"),
          count(corner, "corner")])


@check
def check_knock_limit(limit, most, too_much):
    rules = ["game gin", f"option knock-limit {limit}"]
    replay(*rules, *showdown(most, 20))
    assert refused_at_the_end(*rules, *showdown(too_much, 20))
    same(too_much, most + 1)


@check
def check_eleventh(mine, theirs):
    hand = padded(set(), mine)
    same(2, replay("game gin", "option opening eleventh", "deal dealer 2", f"hand 1 {words(hand)}",
                   f"hand 2 {words(padded(set(), theirs, hand))}",
                   f"1 discard {min(hand)}")["to_move"])


@check
def check_last_card(last, held, left):
    mine = held | CLUBS | {"KD"}
    theirs = padded(set(), 10, mine, last)
    upcard, *stock = spare(mine, theirs, last)
    drawn = [*stock[left:], *last]
    lines = ["game gin", "option last-card on", *deal({2: theirs, 1: mine}, upcard, drawn),
             "2 pass", "1 pass"]
    for turn, card in enumerate(drawn):
        lines += [f"{2 - turn % 2} draw", f"{2 - turn % 2} discard {card}"]
    assert refused_at_the_end(*lines, "1 take", "1 discard KD")
    same(("gin", "void"), (last_hand(*lines, "1 take", "1 knock KD")["outcome"],
                           last_hand(*lines, "1 pass")["outcome"]))


@check
def check_oklahoma_switches(upcard, mine, theirs, points):
    lines = showdown(mine, theirs, upcard=words(upcard))
    assert refused_at_the_end("game oklahoma", *lines)
    same([points, 0], last_hand("game oklahoma", "option spades-double off",
                                "option ace-upcard one", *lines)["points"])


@check
def check_shutouts(bonus, *figures):
    wins = [line for points in figures[:4] for line in win(points, 1, 2)]
    same(list(figures[4:]),
         [replay("game gin", "option bonuses on", f"option game-bonus {bonus}",
                 f"option shutout {way}", *wins)["final"][0] for way in ("double", "flat", "off")])


@check
def check_big_gin_bonus(bonus, left, points):
    same([points, 0], last_hand("game gin", "option big-gin on", f"option big-gin-bonus {bonus}",
                                *deal({1: COURTS | {"KS"}, 2: defender(left)}, "QS"), "1 take",
                                "1 knock")["points"])


@check
def check_keep_a_discard(last, run):
    lines = [*deal({1: run | FOUR_DIAMONDS, 2: CLUBS}, stock=last), "1 draw",
             f"1 meld {words(run)}", f"1 meld {words(FOUR_DIAMONDS)}"]
    layoff = f"1 layoff {words(last)} on {min(run)}"
    replay(*rum(), *lines, layoff)
    assert refused_at_the_end(*rum("must-discard on"), *lines, layoff)
    same("out", last_hand(*rum("must-discard on"), *lines, f"1 discard {words(last)}")["outcome"])


@check
def check_meld_top(held, fitting, other):
    def take(upcard):
        return [*deal({1: held | FOUR_DIAMONDS | {"2S"}, 2: CLUBS}, words(upcard)), "1 take"]

    assert refused_at_the_end(*rum("meld-top on"), *take(fitting), "1 discard 2S")
    replay(*rum("meld-top on"), *take(fitting), f"1 meld {words(held | fitting)}", "1 discard 2S")
    assert refused_at_the_end(*rum("meld-top on"), *take(other))
    replay(*rum(), *take(other))


@check
def check_fives(run, fives, pips):
    same([fives, pips], [score_of_meld(rum(f"values {values}"), run, words(run))
                         for values in ("fives", "pips")])


@check
def check_hand_size(size, stock):
    result = subprocess.run([os.environ["GIN_RUMMY_CLI"], "deal", "--json", "--game", "500-rum",
                             "--option", f"hand-size={size}"], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    same(stock, len(json.loads(result.stdout)["stock"]))
