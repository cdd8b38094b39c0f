"""Deals and plays hands for the handbook's examples, with the command line as referee."""
import functools
import itertools
import json
import os
import subprocess

RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
COURTS = {rank + suit for rank in "JQK" for suit in "CDH"}
CHECKS = {}


class Refused(Exception):
    pass


@functools.cache
def ask(command, text):
    result = subprocess.run([os.environ["GIN_RUMMY_CLI"], command, "--json", "-"], input=text,
                            capture_output=True, text=True)
    if result.returncode != 0:
        raise Refused(f"{result.stderr}in\n{text}")
    return json.loads(result.stdout)


def words(cards):
    return " ".join(sorted(cards))


def deadwood(cards):
    return ask("deadwood", words(cards))["deadwood"]


def replay(*lines):
    return ask("replay", "\n".join(lines))


def last_hand(*lines):
    return replay(*lines)["hands"][-1]


def refused_at_the_end(*lines):
    replay(*lines[:-1])
    try:
        replay(*lines)
    except Refused:
        return True
    return False


def same(page, engine):
    assert page == engine, f"the page has {page}, and the engine {engine}"


def spare(*taken):
    return [card for card in reversed(DECK) if not any(card in cards for cards in taken)]


def padded(cards, size, *taken):
    return cards | set(spare(cards, *taken)[:size - len(cards)])


def deal(hands, upcard=None, stock=()):
    """The first of @hands, which are by seat, moves first."""
    return [f"deal dealer {list(hands)[-1]}",
            *[f"hand {seat} {words(cards)}" for seat, cards in sorted(hands.items())],
            f"upcard {upcard or spare(*hands.values(), stock)[0]}",
            *[f"stock {card}" for card in stock]]


def knock(mine, theirs, seats=(1, 2), upcard=None, melds=()):
    """The lines of a hand in which the first of @seats knocks at once, keeping @mine."""
    drawn = spare(mine, theirs, [upcard])[0]
    shown = " melds " + " / ".join(map(words, melds)) if melds else ""
    return [*deal(dict(zip(seats, (mine, theirs))), upcard, [drawn]), f"{seats[0]} pass",
            f"{seats[1]} pass", f"{seats[0]} draw", f"{seats[0]} knock {drawn}{shown}"]


def defender(points):
    """A run of low clubs, and loose cards worth @points that lay off on no court cards."""
    ranks = next(ranks for count in range(1, 5)
                 for ranks in itertools.combinations(range(1, 11), count) if sum(ranks) == points)
    return ({RANKS[rank - 1] + suit for rank, suit in zip(ranks, "DHDH")}
            | {rank + "C" for rank in RANKS[:10 - len(ranks)]})


def showdown(mine, theirs, seats=(1, 2), upcard=None):
    """A knock with deadwood @mine against deadwood @theirs."""
    other = defender(theirs)
    last = next(card for card in spare(other, [upcard])
                if card[0] == (RANKS[mine - 1] if mine else "K"))
    cards = COURTS | {last}
    return knock(cards, other, seats, upcard,
                 [{card for card in cards if card[0] == rank} for rank in "JQK"])


def win(points, *seats):
    return showdown(1, points + 1, seats)


def check(function):
    CHECKS[function.__name__.removeprefix("check_").replace("_", "-")] = function
