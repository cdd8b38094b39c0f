"""A client written from docs/protocol.md alone. It plays simple gin and checks every shuffle."""
import asyncio
import functools
import hashlib
import itertools
import json
import secrets

import websockets

PATIENCE = 30
RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def new_code():
    values = [secrets.randbelow(32) for _ in range(11)]
    check = 0
    for value in [*values, 0]:
        check = (check << 1) ^ (0x25 if check & 0x10 else 0) ^ value
    return "".join(ALPHABET[value] for value in [*values, check])


def sha256(*parts):
    """Hashes the bytes that some hex strings stand for."""
    return hashlib.sha256(bytes.fromhex("".join(parts))).hexdigest()


def shuffle(seed, entropies):
    """Returns the deck, and the dealer if this is a match's first hand."""
    deal_seed = sha256(seed, *entropies)
    stream = (byte for counter in itertools.count()
              for byte in bytes.fromhex(sha256(deal_seed, f"{counter:016x}")))

    def below(n):
        return next(byte for byte in stream if byte < 256 - 256 % n) % n

    deck = list(DECK)
    for i in range(51, 0, -1):
        j = below(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck, below(2) + 1


@functools.lru_cache(maxsize=1 << 16)
def deadwood(cards):
    """The lowest deadwood of a frozenset: its first card is either left over or starts a meld."""
    if not cards:
        return 0
    first = min(cards, key=DECK.index)
    rank, rest = RANKS.index(first[0]), cards - {first}
    same = [card for card in rest if card[0] == first[0]]
    run = list(itertools.takewhile(rest.__contains__, (r + first[1] for r in RANKS[rank + 1:])))
    melds = [*itertools.combinations(same, 2), *itertools.combinations(same, 3),
             *(run[:length] for length in range(2, len(run) + 1))]
    return min([min(rank + 1, 10) + deadwood(rest),
                *(deadwood(rest.difference(meld)) for meld in melds)])


def best_discard(hand, choices):
    """Returns the deadwood that is left, and the card."""
    return min((deadwood(frozenset(hand) - {card}), card) for card in choices)


def choose_move(phase, hand, pile, taken):
    """Knocks as soon as it can, and takes a discard only for a clear gain."""
    if phase == "discard":
        left, card = best_discard(hand, hand - {taken})
        return {"action": "knock" if left <= 10 else "discard", "card": card}
    if phase != "stock-only":
        left, _ = best_discard(hand | {pile[-1]}, hand)
        if left + 5 < deadwood(frozenset(hand)):
            return {"action": "take"}
    return {"action": "pass" if phase == "offer" else "draw"}


class Unfair(Exception):
    """The cards were not the ones that the seed and the entropy give."""


class Client:
    """One seat. What it knows outlives its connection, so it can connect again and resume."""

    def __init__(self, address, code, name="Ann"):
        self.url = f"ws://{address}/v1/tables/{code}"
        self.code, self.name, self.token = code, name, secrets.token_hex(32)
        self.socket = self.seat = self.presence = self.entropy = None
        self.entropies = {}
        self.events = []
        self.state = {"phase": None, "to_move": None, "winner": None}
        self.hand, self.pile, self.taken = set(), [], None
        self.hand_events = []
        self.first_hand = True
        self.hands_checked = 0

    async def connect(self):
        self.socket = await websockets.connect(self.url, max_queue=None)
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()

    async def send(self, kind, **members):
        await self.socket.send(json.dumps({"type": kind, **members}))

    async def receive(self):
        message = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE))
        if message["type"] == "event":
            self.apply(message)
        elif message["type"] == "presence":
            self.presence = message["seats"]
        return message

    async def until(self, condition):
        """Reads on until the condition holds. An error on the way is raised."""
        while not condition():
            message = await self.receive()
            if message["type"] == "error":
                raise RuntimeError(f"The server refused a request: {message}")

    async def greet(self, kind, **members):
        """Sends open, join or resume, and reads up to the newest event and the presence."""
        await self.send(kind, version=1, token=self.token, name=self.name, after=len(self.events),
                        **members)
        welcome = await self.receive()
        if welcome["type"] != "welcome":
            raise RuntimeError(f"The server refused a greeting: {welcome}")
        self.seat, self.presence = welcome["seat"], None
        await self.until(lambda: len(self.events) >= welcome["last"] and self.presence)
        return welcome

    def apply(self, event):
        if event["number"] != len(self.events) + 1:
            raise RuntimeError(f"Event {event['number']} came after {len(self.events)}")
        self.events.append(event)
        self.hand_events.append(event)
        kind = event["event"]
        if kind in ("deal", "move", "showdown"):
            self.state = event
        if kind == "match":
            self.first_hand = True
            self.state = {"phase": None, "to_move": None, "winner": None}
        elif kind == "commit":
            self.hand_events = [event]
            self.entropy = self.entropies.setdefault(event["hash"], secrets.token_hex(32))
        elif kind == "deal":
            self.hand, self.pile = set(event["hands"][self.seat - 1]), [event["upcard"]]
        elif kind == "move":
            self.apply_move(event["seat"], event["action"], event.get("card"))
        elif kind == "showdown":
            self.check_shuffle(event)
            self.first_hand = False
            self.hands_checked += 1

    def apply_move(self, seat, action, card):
        self.taken = self.pile.pop() if action == "take" else None
        if action == "discard":
            self.pile.append(card)
        if seat == self.seat and action in ("draw", "take"):
            self.hand.add(card)
        elif seat == self.seat and action in ("discard", "knock"):
            self.hand.discard(card)

    def this_hand(self, kind):
        return [event for event in self.hand_events if event["event"] == kind]

    def check_shuffle(self, showdown):
        def require(condition, what):
            if not condition:
                raise Unfair(f"{what} is wrong in the hand that ends at {showdown['number']}")

        (commit,), (deal,) = self.this_hand("commit"), self.this_hand("deal")
        entropies = {event["seat"]: event["entropy"] for event in self.this_hand("ready")}
        require(sha256(showdown["seed"]) == commit["hash"], "The seed")
        require(entropies[self.seat] == self.entropy, "The entropy")
        deck, dealer = shuffle(showdown["seed"], [entropies[1], entropies[2]])
        hands, stock = [set(deck[:10]), set(deck[10:20])], iter(deck[21:])
        require(hands[self.seat - 1] == set(deal["hands"][self.seat - 1]), "The dealt hand")
        require(deck[20] == deal["upcard"], "The upcard")
        require(not self.first_hand or dealer == deal["dealer"], "The dealer")
        face_down = [0, 0]
        for move in self.this_hand("move"):
            index, card = move["seat"] - 1, move.get("card")
            if move["action"] == "draw":
                drawn = next(stock)
                require(card in (None, drawn), "A drawn card")
                hands[index].add(drawn)
            elif move["action"] == "take":
                hands[index].add(card)
            elif card:
                require(card in hands[index], "A discard")
                hands[index].remove(card)
            elif move["action"] == "knock" and showdown["outcome"] != "big-gin":
                face_down[index] = 1
        for hand, shown, unseen in zip(hands, showdown["hands"], face_down):
            require(hand >= set(shown) and len(hand) == len(shown) + unseen, "A shown hand")

    def request(self):
        """What this seat owes the table now, as arguments for send(), or None."""
        if self.finished():
            return None
        ready = [event["seat"] for event in self.this_hand("ready")]
        if self.this_hand("commit") and self.seat not in ready:
            return {"kind": "ready", "after": len(self.events), "entropy": self.entropy}
        if self.state["to_move"] == self.seat:
            move = choose_move(self.state["phase"], self.hand, self.pile, self.taken)
            return {"kind": "move", "after": len(self.events), **move}
        return None

    async def act(self, kind, **members):
        """Sends a request, and returns its event."""
        start = len(self.events)

        def answers():
            return [event for event in self.events[start:]
                    if event["event"] == kind and event["seat"] == self.seat]

        await self.send(kind, **members)
        await self.until(answers)
        return answers()[0]

    def finished(self):
        return self.state["phase"] == "match-over"

    async def play(self, stop=lambda: False):
        """Plays to the end of the match, or until stop() holds. Returns how the match stands."""
        while True:
            await self.until(lambda: stop() or self.finished() or self.request())
            if stop() or self.finished():
                return self.state
            await self.act(**self.request())
