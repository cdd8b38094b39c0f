"""Online play in a terminal: what a person types, and what they are told when things go wrong."""
import asyncio
import contextlib
import json
import pathlib
import re
import socket
import sqlite3

import websockets

import harness
import tap
from client import ALPHABET, DECK, choose_move, deadwood, new_code
from harness import DOWN, HOST, UP, invite

RANK_WORDS = dict(zip("ATJQK", ["ace", "10", "jack", "queen", "king"]))
SUIT_WORDS = dict(zip("CDHS", ["clubs", "diamonds", "hearts", "spades"]))


def spoken(card):
    return f"{RANK_WORDS.get(card[0], card[0])} of {SUIT_WORDS[card[1]]}"


def history(program):
    """Each finished match in the program's home: the friend, the score, and how it is marked."""
    with contextlib.closing(sqlite3.connect(
            pathlib.Path(program.home, "gin-rummy/matches.db"))) as matches:
        return matches.execute(
            "SELECT trim(names, char(10)), total, iif(practice, 'practice', '')"
            " || iif(assisted, 'assisted', '') FROM matches WHERE finished").fetchall()


class Case(harness.Case):
    async def assert_fails(self, program, words, **patience):
        """The program exits 1 and prints only plain text, and standard error has the words."""
        await program.exits(1, **patience)
        self.assertRegex(program.err, f"(?m)^(?=.*{words}).*\\.$")
        self.assertNotRegex(program.out + program.err,
                            "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\ufffd]|CRITICAL|WARNING")

    async def mock(self, script):
        """Serves script(greeting) to each connection, and returns an invitation to there."""
        async def serve(connection):
            with contextlib.suppress(websockets.ConnectionClosed):
                for message in script(json.loads(await connection.recv())):
                    await connection.send(json.dumps(message) if isinstance(message, dict)
                                          else message)
                while True:
                    await connection.recv()

        server = await websockets.serve(serve, HOST, 0)
        self.addAsyncCleanup(server.wait_closed)
        self.addCleanup(server.close)
        return invite(f"{HOST}:{list(server.sockets)[0].getsockname()[1]}", new_code())


class Typing(Case):
    async def sit_down(self, **options):
        """A person joins a Python host, and the hand is dealt."""
        self.wire = await self.proxy()
        self.host = await self.open_table(**options)
        self.invitation = invite(self.wire.address, self.host.code)
        self.person = await self.cli("join", self.invitation, "--name", "Bob")
        await self.host.play(lambda: self.host.this_hand("deal"))
        await self.person.prints("Hand 1")

    async def reach_the_offer(self):
        if self.host.state["to_move"] == 1:
            await self.host.act("move", after=len(self.host.events), action="pass")
        await self.person.prints("Type a move")

    async def ask(self, line, pattern):
        start = len(self.person.out)
        self.person.type(line)
        await self.person.prints(pattern, start)

    async def event_after(self, line):
        count = len(self.host.events)
        self.person.type(line)
        await self.host.until(lambda: len(self.host.events) > count)
        return self.host.events[count]

    def cards(self):
        """The person's hand, from what the server has sent them."""
        hand = set()
        for event in self.wire.messages(DOWN, "event"):
            if event["event"] == "deal":
                hand = set(event["hands"][1])
            elif event["event"] == "move" and event["seat"] == 2 and event["card"]:
                hand ^= {event["card"]}
        return hand

    async def test_a_match_of_typed_moves(self):
        await self.sit_down(target=1)
        host = self.host
        while not host.finished():
            if request := host.request():
                # The host never knocks, so that the person has to.
                if request.get("action") == "knock":
                    request["action"] = "discard"
                await host.act(**request)
            elif host.state["to_move"] == 2:
                await self.wire.delivers(len(host.events))
                typed = choose_move(host.state["phase"], self.cards(), host.pile, host.taken)
                made = await self.event_after(" ".join(typed.values()))
                self.assertEqual((made["seat"], made["action"]), (2, typed["action"]))
                if made["action"] == "discard":
                    self.assertEqual(made["card"], typed["card"])
            else:
                await host.receive()
        await self.person.exits(0)
        self.assertEqual(self.person.err, "")
        self.assertIn("Total: You {1}, Ann {0}.".format(*host.state["totals"]), self.person.out)
        self.assertEqual(history(self.person), [("Ann", host.state["totals"][1], "")])
        await host.until(lambda: host.events[-1]["event"] == "seen")

    async def test_bad_lines_get_a_reason_and_do_no_harm(self):
        await self.sit_down()
        await self.reach_the_offer()
        upcard, held = self.host.pile[-1], min(self.cards())
        for line, reason in [("dance", "“dance” is not a move"), ("discard XX", "not a card"),
                             (f"discard {held}", "take the upcard or pass first"),
                             ("draw", "can’t draw"), ("\x1b[2J", "is not a move"),
                             ("x" * 20000, "too long")]:
            await self.ask(line, reason)
        await self.ask("\n  \nTAKE", f"You take the {spoken(upcard)}")
        absent = min(set(DECK) - self.cards())
        for line, reason in [("draw", "already drawn"), (f"discard {upcard}", spoken(upcard)),
                             (f"discard {absent}", "don’t hold"), ("discard", "card")]:
            await self.ask(line, reason)
        await self.ask(f"discard {held.lower()}", f"You discard the {spoken(held)}")
        self.assertEqual([move["action"] for move in self.wire.messages(UP, "move")],
                         ["take", "discard"])
        self.assertNotIn("\x1b", self.person.out + self.person.err)

    async def test_hand_chat_and_resign(self):
        await self.sit_down()
        await self.reach_the_offer()
        await self.ask("upcard", spoken(self.host.pile[-1]))
        await self.ask("hand", f"(?i)deadwood {deadwood(frozenset(self.cards()))}\\b")
        event = await self.event_after("say Hello, Zoë ♠")
        self.assertEqual((event["event"], event["seat"], event["text"]),
                         ("chat", 2, "Hello, Zoë ♠"))
        await self.host.act("chat", text="100%s <b>luck</b>")
        await self.person.prints("Ann says: 100%s <b>luck</b>")
        event = await self.event_after("resign")
        self.assertEqual((event["action"], event["winner"]), ("resign", 1))
        await self.person.exits(0)

    async def test_the_end_of_input_keeps_the_seat(self):
        await self.sit_down(target=1)
        await self.reach_the_offer()
        self.person.process.stdin.close()
        await self.assert_fails(self.person, "input ended")
        await self.host.until(lambda: self.host.presence[1] == "away")
        bot = await self.bot("join", self.invitation, home=self.person.home)
        state = await self.host.play()
        result = await bot.result()
        self.assertEqual((result["totals"], result["quit"]), (state["totals"], None))
        self.assertEqual(history(bot), [("Ann", state["totals"][1], "assisted")])

    async def test_stopping_keeps_the_seat_and_leaving_must_wait(self):
        await self.sit_down()
        await self.reach_the_offer()
        await self.ask("leave", "The table is not waiting for anyone else")
        await self.ask("stop", "Your seat is kept")
        await self.person.exits(0)
        again = await self.cli("join", self.invitation, home=self.person.home)
        await again.prints("Type a move")

    async def test_a_second_program_takes_the_seat_over_at_a_full_table(self):
        await self.sit_down()
        await self.reach_the_offer()
        second = await self.cli("join", self.invitation, home=self.person.home)
        await second.prints("Type a move")
        await self.assert_fails(self.person, "taken this seat in another window")


class Invitations(Case):
    async def test_mangled_invitations(self):
        manglers = [
            lambda link, code: [f"Fancy a game? {link} See you there!"],
            lambda link, code: f"Join me at {link}, tonight".split(),
            lambda link, code: [f"“{link}”."],
            lambda link, code: [f"'<{link}>'"],
            lambda link, code: [f"> {link[:17]}\r\n> {link[17:-6]}\n> {link[-6:]}\n"],
            lambda link, code: [link.upper()],
            lambda link, code: [link.lower().replace("-", "\u2011") + "\u200b"],
            lambda link, code: [self.server.address, code],
            lambda link, code:
                f"To read out in a call: server {self.server.address}, code {code}".split(),
            lambda link, code: [self.server.address, code[:4].lower(), code[4:8], code[8:]],
            lambda link, code: [self.server.address, code.replace("0", "O").replace("1", "l")],
        ]
        for mangle in manglers:
            host = await self.open_table()
            arguments = mangle(invite(self.server.address, host.code), host.code)
            guest = await self.cli("join", *arguments, "--name", "Bob")
            await guest.prints("Gin Rummy to 100")
            await host.until(lambda: len(host.events) >= 3)
            self.assertEqual(host.events[2]["name"], "Bob")
            await guest.close()

    async def test_a_mistyped_code_is_caught_before_connecting(self):
        proxy, code = await self.proxy(), new_code()
        wrong = ALPHABET[ALPHABET.index(code[0]) - 1] + code[1:]
        for text, words in [(invite(proxy.address, wrong), "has a mistake"),
                            (invite(proxy.address, code[:-1]), "12 or 24 letters and digits"),
                            ("hello", "not an invitation")]:
            await self.assert_fails(await self.cli("join", text), words)
        self.assertEqual(proxy.traffic[UP], [])

    async def test_an_unknown_table(self):
        guest = await self.cli("join", invite(self.server.address, new_code()))
        await self.assert_fails(guest, "no table with that code")

    async def test_a_full_table(self):
        host = await self.open_table()
        await self.join_table(host.code)
        await self.assert_fails(await self.cli("join", invite(self.server.address, host.code)),
                                "table is full")

    async def test_no_server(self):
        # Bound but not listening, so nothing else can have the port.
        with socket.socket() as unused:
            unused.bind((HOST, 0))
            address = f"{HOST}:{unused.getsockname()[1]}"
            for arguments in [("join", invite(address, new_code())), ("host", f"ws://{address}")]:
                program = await self.cli(*arguments)
                await self.assert_fails(program, f"Nothing answers at {re.escape(address)}")
                self.assertEqual(program.out, "")

    async def test_another_version(self):
        invitation = await self.mock(lambda greeting: [
            {"type": "error", "code": "unsupported-version", "request": greeting["type"],
             "versions": [2]}])
        await self.assert_fails(await self.cli("join", invitation), "different versions")


class Tls(Case):
    async def secure_server(self, name=f"IP:{HOST}"):
        certificate, key = await self.certify(name)
        return await self.start_server("--certificate", certificate, "--key", key), certificate

    async def test_a_match(self):
        server, certificate = await self.secure_server()
        host = await self.bot("host", server.url, GIN_RUMMY_CA_FILE=certificate)
        invitation = await host.invitation()
        self.assertEqual(invitation, invite(server.address, harness.code_of(invitation), tls=True))
        guest = await self.bot("join", invitation, GIN_RUMMY_CA_FILE=certificate)
        result = await host.result()
        self.assertEqual(await guest.result(), result)
        self.assertIn(result["winner"], (1, 2))
        self.assertEqual(history(host), [("Computer", result["totals"][0], "practice")])

    async def test_plain_text_is_told_to_use_tls(self):
        server, _ = await self.secure_server()
        await self.assert_fails(await self.bot("host", f"ws://{server.address}"),
                                "takes only encrypted connections")

    async def tunnel(self, server, answer):
        """Runs an HTTP proxy, and returns its variables and the requests that it gets."""
        requests = []

        async def pipe(reader, writer):
            with contextlib.suppress(OSError), contextlib.closing(writer):
                while chunk := await reader.read(4096):
                    writer.write(chunk)

        async def serve(reader, writer):
            requests.append((await reader.readuntil(b"\r\n\r\n")).split()[:2])
            writer.write(f"HTTP/1.1 {answer}\r\n\r\n".encode())
            far_reader, far_writer = await asyncio.open_connection(HOST, server.port)
            await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer))

        proxy = await asyncio.start_server(serve, HOST, 0)
        self.addCleanup(proxy.close)
        # GNOME has settings of its own for this, which GIO would otherwise follow.
        return {"https_proxy": f"http://{HOST}:{proxy.sockets[0].getsockname()[1]}",
                "GIO_USE_PROXY_RESOLVER": "libproxy"}, requests

    async def test_https_proxy_is_followed(self):
        server, certificate = await self.secure_server("DNS:club.invalid")
        variables, requests = await self.tunnel(server, "200 Connected")
        host = await self.bot("host", "club.invalid", GIN_RUMMY_CA_FILE=certificate, **variables)
        self.assertIn("//club.invalid:443/tls/", await host.invitation())
        self.assertEqual(requests, [[b"CONNECT", b"club.invalid:443"]])

    async def test_a_proxys_refusal_is_named(self):
        variables, _ = await self.tunnel(self.server, "403 Forbidden")
        await self.assert_fails(await self.bot("host", "club.invalid", **variables),
                                "proxy did not connect to club.invalid:443")

    async def test_an_untrusted_certificate(self):
        server, _ = await self.secure_server()
        another, _ = await self.certify(f"IP:{HOST}")
        for trusted in ("", another):
            host = await self.bot("host", server.url, GIN_RUMMY_CA_FILE=trusted)
            await self.assert_fails(host, "cannot be trusted")

    async def test_a_certificate_for_another_name(self):
        server, certificate = await self.secure_server("DNS:other.invalid")
        host = await self.bot("host", server.url, GIN_RUMMY_CA_FILE=certificate)
        await self.assert_fails(host, "cannot be trusted")

    async def test_no_falling_back_to_plain_text(self):
        proxy, code = await self.proxy(), new_code()
        guest = await self.bot("join", invite(proxy.address, code, tls=True))
        await self.assert_fails(guest, "did not make an encrypted connection")
        sent = b"".join(data for data, _ in proxy.traffic[UP])
        self.assertEqual(sent[:2], b"\x16\x03", "A TLS handshake starts so")
        self.assertNotIn(b"GET /", sent)
        self.assertNotIn(code.encode(), sent)


def event(number, kind, **members):
    return {"type": "event", "number": number, "event": kind, **members}


def move(number, action, card=None, seat=1, phase="offer", to_move=2, winner=None, **members):
    return event(number, "move", seat=seat, action=action, card=card, phase=phase,
                 to_move=to_move, totals=[0, 0], winner=winner, **members)


OPENING = [
    event(1, "seat", seat=1, name="Ann"),
    event(2, "match", rules={"game": "gin"}),
    event(3, "seat", seat=2, name="Bob"),
    event(4, "commit", hash="0" * 64),
    event(5, "ready", seat=1, entropy="1" * 64),
    event(6, "ready", seat=2, entropy="2" * 64),
    event(7, "deal", dealer=2, upcard="KS", hand_sizes=[10, 10], hands=[None, DECK[:10]],
          phase="offer", to_move=1, totals=[0, 0], winner=None),
]
TAKE = move(8, "take", "KS", phase="discard", to_move=1)


def resignation(number):
    return move(number, "resign", phase="match-over", to_move=None, winner=2)


class Nonsense(Case):
    """A mock server seats the person at a dealt hand, and goes on with something wrong."""

    async def join(self, *messages, opening=OPENING):
        def script(greeting):
            return [{"type": "welcome", "seat": 2, "last": len(opening)},
                    *opening[greeting.get("after") or 0:],
                    {"type": "presence", "seats": ["connected", "connected"]}, *messages]

        return await self.cli("join", await self.mock(script))

    async def assert_stops_at(self, *scripts):
        for messages in scripts:
            await self.assert_fails(await self.join(*messages), "cannot be right")

    async def assert_stops_at_opening(self, number, **changes):
        opening = [{**entry, **changes} if entry["number"] == number else entry
                   for entry in OPENING]
        await self.assert_fails(await self.join(opening=opening), "cannot be right")

    async def test_what_is_only_unknown_is_ignored(self):
        guest = await self.join({"type": "weather"}, {**TAKE, "mood": [1]}, event(9, "applause"),
                                resignation(10))
        await guest.exits(0)
        self.assertIn("Ann resigns", guest.out)

    async def test_garbage(self):
        await self.assert_stops_at(["\x1b[2J"], [b"\xff\x00"], ["[]"], ['{"type": 7}'],
                                   ['{"type": "pong", "x": %s}' % ("[" * 30000 + "]" * 30000)])

    async def test_wrong_event_numbers(self):
        await self.assert_stops_at(*([move(number, "pass")] for number in (7, 9, -1, 2 ** 32 + 8)))

    async def test_impossible_moves(self):
        await self.assert_stops_at(
            [move(8, "pass", seat=2)], [move(8, "pass", seat=3)], [move(8, "discard", "QS")],
            [{**TAKE, "card": "QS"}], [TAKE, move(9, "discard", "ZZ", phase="draw")],
            [TAKE, move(9, "discard", DECK[0], phase="draw")],
            [TAKE, move(9, "knock", phase="showdown", to_move=None, melds=[["2H", "5S", "9D"]])],
            [event(8, "commit", hash="3" * 64)], [{**OPENING[-1], "number": 8}])

    async def test_impossible_deals(self):
        for changes in [{"hands": [None, DECK[:9]]}, {"hands": [None, DECK]},
                        {"hands": [None, ["AC"] * 10]}, {"hands": [None, None]},
                        {"upcard": DECK[0]}, {"dealer": 0}, {"hand_sizes": [40, 10]}]:
            await self.assert_stops_at_opening(7, **changes)

    async def test_control_characters(self):
        for name in ("\x1b]0;Ann\x07", "Ann\x9b2J", "Ann\u202e"):
            await self.assert_stops_at_opening(1, name=name)
        await self.assert_stops_at([event(8, "chat", seat=1, text="\x1b[2J")])
        invitation = await self.mock(lambda _: [{"type": "error", "code": "\x1b[2J"}])
        await self.assert_fails(await self.cli("join", invitation), "refused")

    async def test_an_oversize_welcome(self):
        invitation = await self.mock(lambda _: ['{"type": "welcome"}'.ljust(1 << 17)])
        await self.assert_fails(await self.cli("join", invitation), "server")

    async def test_an_oversize_message_during_play(self):
        guest = await self.join('{"type": "pong"}'.ljust(1 << 17))
        await self.assert_fails(guest, "server", seconds=10)


class Cheating(Case):
    async def assert_caught(self, direction, is_target, member):
        def cheat(way, message):
            if way == direction and is_target(message):
                return {**message, member: "5" * 64}

        proxy = await self.proxy(cheat)
        host = await self.open_table(target=1)
        bot = await self.bot("join", invite(proxy.address, host.code))
        playing = asyncio.create_task(host.play())
        self.addCleanup(playing.cancel)
        await self.assert_fails(bot, "Hand 1 was not dealt from the shuffle")
        self.assertNotIn("was fair", bot.err)

    async def test_a_wrong_seed(self):
        await self.assert_caught(DOWN, lambda message: "seed" in message, "seed")

    async def test_a_wrong_commitment(self):
        await self.assert_caught(DOWN, lambda message: "hash" in message, "hash")

    async def test_the_players_entropy_is_swapped(self):
        await self.assert_caught(UP, lambda message: "entropy" in message, "entropy")

    async def test_the_other_seats_entropy_is_misreported(self):
        await self.assert_caught(
            DOWN, lambda message: "entropy" in message and message["seat"] == 1, "entropy")


if __name__ == "__main__":
    tap.main()
