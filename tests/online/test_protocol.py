"""The server against docs/protocol.md, as a client written from that page sees it."""
import asyncio
import contextlib
import json
import re
import secrets
import unittest.mock

import websockets

import harness
import tap
from client import DECK, deadwood, sha256, shuffle
from harness import DOWN, HOST, frame, soon

MAX_MESSAGE = 64 * 1024
STANDING = {"phase", "to_move", "totals", "winner"}
MEMBERS = {
    "seat": {"seat", "name"}, "match": {"rules"}, "commit": {"hash"}, "ready": {"seat", "entropy"},
    "deal": {"dealer", "upcard", "hand_sizes", "hands", *STANDING},
    "move": {"seat", "action", "card", "melds", *STANDING},
    "showdown": {"hands", "seed", "outcome", "points", *STANDING},
}
CARD = re.compile(rb"\b(?:[A2-9TJQK]|10)[CDHS]\b", re.IGNORECASE)


async def play(*clients):
    return await asyncio.gather(*(client.play() for client in clients))


async def catch_up(*clients):
    last = max(len(client.events) for client in clients)
    for client in clients:
        await client.until(lambda: len(client.events) >= last)
WELCOME = {"type": "welcome", "expires_in": unittest.mock.ANY, "idle_seconds": 30 * 86400,
           "finished_seconds": 7 * 86400, "page": True}


class Case(harness.Case):
    async def table(self, **options):
        host = await self.open_table(**options)
        guest = await self.join_table(host.code)
        await catch_up(host, guest)
        return host, guest

    async def deal(self, *clients):
        """Returns the seat to move, and then the other."""
        await asyncio.gather(*(client.play(lambda c=client: c.this_hand("deal"))
                               for client in clients))
        return sorted(clients, key=lambda client: client.seat != client.state["to_move"])

    async def answer(self, client):
        """The next message that is not about presence."""
        while (message := await client.receive())["type"] == "presence":
            pass
        return message

    async def refused(self, client, code, kind, reason=None, **members):
        await client.send(kind, **members)
        error = await self.answer(client)
        self.assertEqual([error.get(name) for name in ("type", "code", "request", "reason")],
                         ["error", code, kind, reason], members)
        return error

    async def refused_greeting(self, client, code, kind, **members):
        greeting = {"version": 1, "token": client.token, "name": client.name}
        return await self.refused(client, code, kind, **{**greeting, **members})

    async def move(self, client, other, action, **members):
        event = await client.act("move", after=len(client.events), action=action, **members)
        await catch_up(client, other)
        return event

    async def illegal(self, client, reason, action, **members):
        await self.refused(client, "illegal", "move", reason, after=len(client.events),
                           action=action, **members)

    async def look(self, code):
        visitor = await self.client(code)
        await visitor.send("look", version=1)
        return await visitor.receive()

    async def closes(self, client):
        with self.assertRaises(websockets.ConnectionClosed):
            await self.answer(client)

    async def http(self, path, *headers):
        """Returns the response's head and the two streams."""
        reader, writer = await asyncio.open_connection(HOST, self.server.port)
        self.addCleanup(writer.close)
        lines = [f"GET {path} HTTP/1.1", f"Host: {self.server.address}", *headers, "", ""]
        writer.write("\r\n".join(lines).encode())
        return (await soon(reader.readuntil(b"\r\n\r\n"))).decode(), reader, writer

    async def upgrade(self, *headers):
        return await self.http("/v1/tables/Q3AY0G5WPW56", "Upgrade: websocket",
                               "Connection: Upgrade", "Sec-WebSocket-Version: 13",
                               "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==", *headers)


class Matches(Case):
    def assert_whole_match(self, client, target=100):
        showdowns = [event for event in client.events if event["event"] == "showdown"]
        totals = [sum(event["points"][index] for event in showdowns) for index in (0, 1)]
        self.assertEqual(client.state["totals"], totals)
        self.assertGreaterEqual(totals[client.state["winner"] - 1], target)
        self.assertEqual(client.hands_checked, len(showdowns))
        self.assertRegex(" ".join(event["event"] for event in client.events),
                         "^seat match seat( commit ready ready deal( move)+ showdown)+$")

    async def test_two_python_clients(self):
        host, guest = await self.table(target=150)
        first, second = await play(host, guest)
        self.assertEqual(first, second)
        self.assert_whole_match(host, 150)

    async def finish_against(self, client, bot):
        state = await client.play()
        result = await bot.result()
        self.assert_whole_match(client)
        self.assertEqual((result["totals"], result["winner"], len(result["hands"])),
                         (state["totals"], state["winner"], client.hands_checked))

    async def test_python_hosts_a_bot(self):
        host = await self.open_table()
        bot = await self.bot("join", harness.invite(self.server.address, host.code), level="medium")
        await self.finish_against(host, bot)

    async def test_a_bot_hosts_python(self):
        bot = await self.bot("host", self.server.url, "--name", "Zoë")
        guest = await self.join_table(harness.code_of(await bot.invitation()))
        self.assertEqual(guest.events[0]["name"], "Zoë")
        await self.finish_against(guest, bot)

    async def test_rematch(self):
        host, guest = await self.table(target=1)
        await self.refused(host, "illegal", "rematch", after=len(host.events))
        await play(host, guest)
        after = len(host.events)
        await host.act("rematch", after=after)
        await self.refused(host, "stale", "rematch", after=after)
        await guest.act("rematch", after=after)
        for client in (host, guest):
            await client.until(lambda: len(client.events) == after + 4)
        self.assertEqual([event["event"] for event in host.events[after:]],
                         ["rematch", "rematch", "match", "commit"])
        await self.refused(host, "stale", "move", after=after, action="resign")
        await self.deal(host, guest)
        self.assertEqual(host.state["totals"], [0, 0])
        first, second = await play(host, guest)
        self.assertEqual(first, second)

    async def test_resign_out_of_turn_and_behind(self):
        mover, waiter = await self.deal(*await self.table())
        await waiter.act("move", after=4, action="resign")
        await catch_up(mover, waiter)
        self.assertEqual((mover.state["phase"], mover.state["winner"]), ("match-over", mover.seat))
        await self.illegal(mover, "match-over", "pass")

    async def test_leave_must_wait_however_the_friend_is_connected(self):
        mover, waiter = await self.deal(*await self.table())
        leave = {"after": len(waiter.events), "action": "leave"}
        self.assertNotIn("wait_seconds",
                         await self.refused(mover, "opponent-present", "move", **leave))
        await mover.send("presence", away=True)
        await waiter.until(lambda: "away" in waiter.presence)
        await self.refused(waiter, "opponent-present", "move", **leave)
        mover.socket.transport.abort()
        await waiter.until(lambda: "reconnecting" in waiter.presence)
        error = await self.refused(waiter, "opponent-present", "move", **leave)
        self.assertAlmostEqual(error["wait_seconds"], 600, delta=60)

    async def test_leave_after_the_wait_which_chat_and_a_restart_do_not_renew(self):
        await self.limit(leave_seconds=2)
        mover, waiter = await self.deal(*await self.table())
        await asyncio.sleep(2)
        await mover.act("chat", text="Still thinking")
        await self.refused(mover, "opponent-present", "move", after=7, action="leave")
        await self.server.stop()
        await self.server.start()
        for client in (mover, waiter):
            await (await client.connect()).greet("resume")
        event = await waiter.act("move", after=7, action="leave")
        self.assertEqual((event["phase"], event["winner"]), ("match-over", None))

    async def test_seen(self):
        host, guest = await self.table(target=1)
        await self.refused(host, "illegal", "seen", after=len(host.events))
        await play(host, guest)
        after = len(host.events)
        await self.refused(host, "stale", "seen", after=4)
        await host.act("seen", after=after)
        await self.refused(host, "stale", "seen", after=after)

    async def test_a_table_that_was_left_is_full(self):
        host = await self.open_table()
        await host.act("move", after=2, action="leave")
        self.assertEqual((await self.look(host.code))["open_seats"], 0)
        await self.refused_greeting(await self.client(host.code), "table-full", "join")


class Secrets(Case):
    def visible_cards(self, client):
        """For each event's number, the cards that the seat may know, worked out from the seeds."""
        visible, known = {}, set()
        seeds = iter(event["seed"] for event in client.events if event["event"] == "showdown")
        entropies = {}
        for event in client.events:
            kind, action = event["event"], event.get("action")
            if kind == "commit":
                known = set()
            elif kind == "ready":
                entropies[event["seat"]] = event["entropy"]
            elif kind == "deal":
                deck, _ = shuffle(next(seeds), [entropies[1], entropies[2]])
                known, stock = {*deck[10 * client.seat - 10:][:10], deck[20]}, iter(deck[21:])
            elif action == "draw":
                card = next(stock)
                known |= {card} if event["seat"] == client.seat else set()
            elif action == "discard":
                known.add(event["card"])
            elif action == "knock":
                known.update(*event["melds"])
            elif kind == "showdown":
                known.update(*event["hands"])
            visible[event["number"]] = set(known)
        return visible

    def search(self, proxy, client, other):
        visible = self.visible_cards(client)
        seeds = {event["seed"]: event["number"] for event in client.events if "seed" in event}
        found = set()
        for data, message in proxy.traffic[DOWN]:
            number = (message or {}).get("number", 0)
            # The handshake's hash is base 64, which spells a card now and then.
            data = re.sub(rb"(?i)(Sec-WebSocket-Accept: )\S{28}", rb"\1", bytes(data))
            cards = {card.decode().upper().replace("10", "T") for card in CARD.findall(data)}
            self.assertLessEqual(cards, visible.get(number, set()), data)
            found |= cards
            unrevealed = [seed for seed, shown in seeds.items() if number != shown]
            for secret in (other.token, sha256(other.token), *unrevealed):
                self.assertNotIn(secret.encode(), data.lower())
                self.assertNotIn(bytes.fromhex(secret), data)
            if number:
                self.assertLessEqual(set(message) - {"type", "number", "event"},
                                     MEMBERS[message["event"]])
        self.assertGreaterEqual(len(found), 20, "The search itself finds too little")

    async def test_no_byte_gives_away_a_card_or_a_token(self):
        proxies = [await self.proxy(), await self.proxy()]
        host = await self.open_table(via=proxies[0])
        guest = await self.join_table(host.code, via=proxies[1])
        mover, waiter = await self.deal(host, guest)
        await self.illegal(waiter, "out-of-turn", "take")
        await self.move(mover, waiter, "pass")
        await self.move(waiter, mover, "pass")
        await self.move(mover, waiter, "draw")
        await self.illegal(mover, "not-held", "discard", card=min(waiter.hand))
        for client in (host, guest):
            await client.close()
            await client.connect()
            await client.send("look", version=1)
            await client.receive()
            # The whole history again, in the middle of a hand.
            client.events = []
            entropy = client.entropy
            await client.greet("resume")
            client.entropy = entropy
        await play(host, guest)
        self.search(proxies[0], host, guest)
        self.search(proxies[1], guest, host)


class Requests(Case):
    async def test_duplicate_stale_and_out_of_turn_moves(self):
        mover, waiter = await self.deal(*await self.table())
        dealt = len(mover.events)
        await self.illegal(waiter, "out-of-turn", "pass")
        await self.refused(mover, "stale", "move", after=dealt - 1, action="pass")
        await self.refused(mover, "stale", "move", after=dealt + 1, action="pass")
        await self.move(mover, waiter, "pass")
        await self.refused(mover, "stale", "move", after=dealt, action="pass")
        await self.refused(waiter, "stale", "move", after=dealt, action="pass")
        self.assertEqual((await self.move(waiter, mover, "pass"))["number"], dealt + 2)

    async def test_a_move_sent_many_times_at_once_happens_once(self):
        mover, waiter = await self.deal(*await self.table())
        after = len(mover.events)
        for _ in range(10):
            await mover.send("move", after=after, action="take")
        answers = [await self.answer(mover) for _ in range(10)]
        self.assertEqual([answer.get("code", "event") for answer in answers],
                         ["event"] + ["stale"] * 9)

    async def test_chat_does_not_make_a_move_stale(self):
        mover, waiter = await self.deal(*await self.table())
        after = len(mover.events)
        await waiter.act("chat", text="Your move")
        self.assertEqual((await mover.act("move", after=after, action="pass"))["number"], after + 2)

    async def test_reasons(self):
        host, guest = await self.table()
        await self.illegal(host, "no-hand", "pass")
        mover, waiter = await self.deal(host, guest)
        upcard = mover.pile[-1]
        await self.illegal(mover, "upcard-on-offer", "draw")
        await self.illegal(mover, "not-on-top", "take", card=min(mover.hand))
        await self.move(mover, waiter, "take", card=upcard)
        await self.illegal(mover, "already-drawn", "draw")
        await self.illegal(mover, "just-taken", "discard", card=upcard)
        await self.illegal(mover, "not-held", "discard", card=min(set(DECK) - mover.hand))
        await self.illegal(mover, "big-gin-off", "knock")
        card = max(mover.hand - {upcard}, key=lambda card: deadwood(frozenset(mover.hand - {card})))
        await self.illegal(mover, "too-much-deadwood", "knock", card=card, melds=[])
        await self.move(mover, waiter, "discard", card=card)
        await self.illegal(waiter, "nothing-to-pass", "pass")
        await self.illegal(waiter, "draw-first", "discard", card=min(waiter.hand))

    async def test_duplicate_ready(self):
        host, guest = await self.table(target=5000)
        await host.act(**host.request())
        await self.refused(host, "stale", "ready", after=4, entropy=host.entropy)
        await self.refused(host, "stale", "ready", after=5, entropy=secrets.token_hex(32))
        await asyncio.gather(*(client.play(lambda c=client: c.hands_checked)
                               for client in (host, guest)))
        await host.until(lambda: host.finished() or not host.this_hand("showdown"))
        await self.refused(host, "stale", "ready", after=4, entropy=secrets.token_hex(32))

    async def test_duplicate_chat(self):
        host, guest = await self.table()
        text = "“Hello” \\ \" ♠ 🂡"
        await host.act("chat", text=text, serial=0)
        await self.refused(host, "stale", "chat", text=text, serial=0)
        await guest.act("chat", text="é" * 500, serial=0)
        await host.act("chat", text=text, serial=1)
        await host.act("chat", text=text, serial=None)
        await catch_up(host, guest)
        self.assertEqual([(event["seat"], event["text"]) for event in guest.events[4:]],
                         [(1, text), (2, "é" * 500), (1, text), (1, text)])

    async def test_presence(self):
        host = await self.open_table()
        self.assertEqual(host.presence, ["connected", "empty"])

        async def guest_is(state):
            await host.until(lambda: host.presence == ["connected", state])

        guest = await self.join_table(host.code)
        await guest_is("connected")
        for away, state in [(True, "away"), (False, "connected")]:
            await guest.send("presence", away=away)
            await guest_is(state)
        guest.socket.transport.abort()
        await guest_is("reconnecting")
        await (await guest.connect()).greet("resume")
        await guest_is("connected")
        await guest.close()
        await guest_is("away")


class Greetings(Case):
    async def test_look(self):
        host = await self.open_table(target=150, **{"big-gin": "on", "gin-bonus": 25})
        guest = await self.client(host.code)
        await guest.send("look", version=1)
        self.assertEqual(await guest.receive(), {
            "type": "table", "host": "Ann", "open_seats": 1, "bot_seats": 0, "coach": False,
            "rules": {"game": "gin", "players": 2, "options": {"target": 150, "big-gin": "on"}}})
        self.assertEqual((await guest.greet("join"))["seat"], 2)
        self.assertEqual((await self.look(host.code))["open_seats"], 0)

    async def test_a_code_may_be_written_loosely(self):
        host = await self.client("0110ABCDEFGH")
        await host.greet("open", rules={"game": "gin"})
        self.assertEqual((await self.look("oIlO-abcd-efgh"))["host"], "Ann")

    async def test_resume_sends_only_what_follows_after(self):
        host, guest = await self.table()
        await self.deal(host, guest)
        await guest.close()
        for after in (None, 0, 3, 7):
            again = await self.client(host.code)
            await again.send("resume", version=1, token=guest.token, after=after)
            missed = guest.events[after:]
            messages = [json.loads(await soon(again.socket.recv())) for _ in range(len(missed) + 2)]
            self.assertEqual(messages, [{**WELCOME, "seat": 2, "last": 7}, *missed,
                                        {"type": "presence", "seats": ["connected"] * 2}])

    async def test_any_greeting_replaces_an_earlier_connection(self):
        earlier, _ = await self.table()
        for kind in ("open", "join", "resume"):
            later = await self.client(earlier.code)
            later.token = earlier.token
            self.assertEqual(await later.greet(kind, rules={"game": "gin"}),
                             {**WELCOME, "seat": 1, "last": 4})
            self.assertEqual((await self.answer(earlier))["code"], "replaced")
            await self.closes(earlier)
            earlier = later

    async def test_refusals(self):
        host, _ = await self.table()
        stranger = await self.client(host.code)
        await self.refused_greeting(stranger, "code-taken", "open", rules={"game": "gin"})
        await self.refused_greeting(stranger, "table-full", "join")
        await self.refused_greeting(stranger, "bad-token", "resume")
        await self.refused(stranger, "not-seated", "move", after=4, action="resign")
        await self.refused(stranger, "not-seated", "chat", text="Hello")
        await self.refused_greeting(host, "already-seated", "resume")

    async def test_resume_never_takes_a_free_seat(self):
        host = await self.open_table()
        await self.refused_greeting(await self.client(host.code), "bad-token", "resume")
        self.assertEqual((await self.look(host.code))["open_seats"], 1)

    async def test_a_refused_open_leaves_no_table(self):
        client = await self.client()
        error = await self.refused_greeting(client, "unsupported-version", "open", version=2)
        self.assertEqual(error["versions"], [1])
        options = [{"jokers": "on"}, {"target": 0}, {"target": "150"}, {"one-meld": "on"}]
        for rules in [None, {}, {"game": "bridge"}, {"game": "gin", "players": 5},
                      *({"game": "gin", "options": option} for option in options)]:
            await self.refused_greeting(client, "unsupported-rules", "open", rules=rules)
        for kind in ("look", "join", "resume"):
            await self.refused_greeting(client, "no-such-table", kind)

    async def test_http(self):
        for path, status in [("/healthz", 200), ("/", 404), ("/healthz/x", 404),
                             ("/v2/tables/Q3AY0G5WPW56", 404), ("/v1/tables/", 404)]:
            head, _, _ = await self.http(path)
            self.assertTrue(head.startswith(f"HTTP/1.1 {status} "), (path, head))

    async def test_deflate_is_not_negotiated(self):
        head, _, _ = await self.upgrade("Sec-WebSocket-Extensions: permessage-deflate")
        self.assertTrue(head.startswith("HTTP/1.1 101 "), head)
        self.assertNotIn("extensions", head.lower())


def ping_with(value):
    return '{"type": "ping", "x": %s}' % value


class Malformed(Case):
    """Each test runs in the middle of another table's match, which must then finish."""

    async def asyncSetUp(self):
        await super().asyncSetUp()
        bystanders = await self.deal(*await self.table(target=30))
        self.addAsyncCleanup(self.finish, asyncio.create_task(play(*bystanders)))

    async def finish(self, match):
        first, second = await match
        self.assertEqual(first, second)
        self.assertGreaterEqual(max(first["totals"]), 30)

    async def assert_answers(self, expected, *messages):
        client = await self.open_table()
        for message in messages:
            await client.socket.send(message)
            answer = await self.answer(client)
            self.assertEqual(answer.get("code", answer["type"]), expected, repr(message)[:200])
        self.assertEqual((await client.act("chat", text="Still here"))["number"], 3)

    async def test_not_one_json_object(self):
        await self.assert_answers(
            "bad-message", "", " ", "hello", "{", "[]", "null", "7", '"ping"', "{}",
            b'{"type": "ping"}', b"\xff\x00", "{'type': 'ping'}", '{"type": "ping",}',
            '{"type": "ping"} x', '{"type": "ping"}{"type": "ping"}', '{"type": "ping"} // x',
            'var x = {"type": "ping"};', ping_with("NaN"), ping_with("0x10"), ping_with("01"))

    async def test_wrong_types_and_ranges(self):
        move = {"type": "move", "after": 2, "action": "discard", "card": "KD"}
        changes = [{"type": 1}, {"type": "dance"}, {"type": None}, {"type": ["move"]},
                   {"after": "2"}, {"after": -1}, {"after": 1.5}, {"after": True}, {"after": None},
                   {"after": 2 ** 32 + 2}, {"action": 3}, {"action": "cheat"}, {"card": 7},
                   {"card": "ZZ"}, {"card": ""}, {"card": ["KD"]},
                   {"action": "knock", "melds": "KD"}, {"action": "knock", "melds": [[1, 2, 3]]},
                   {"action": "knock", "melds": [["AS", "2S", "3S"]] * 200},
                   {"type": "ready", "entropy": "ab"}, {"type": "ready", "entropy": "g" * 64},
                   {"type": "chat", "text": 5}, {"type": "chat", "text": "x", "serial": -1},
                   {"type": "presence", "away": 1}, {"type": "presence"}]
        await self.assert_answers("bad-message", *(json.dumps({**move, **c}) for c in changes))

    async def test_nesting_and_numbers(self):
        await self.assert_answers("pong", ping_with("[" * 7 + "]" * 7), ping_with("9" * 18),
                                  ping_with(json.dumps("[" * 100 + "9" * 100)))
        await self.assert_answers(
            "bad-message", ping_with("[" * 8 + "]" * 8), ping_with("[" * 30000 + "]" * 30000),
            '{"a":' * 10000, ping_with("9" * 19), ping_with("-" + "9" * 60000),
            ping_with("0." + "9" * 19), ping_with("1e" + "9" * 19))

    async def test_nul_and_half_a_surrogate_pair(self):
        await self.assert_answers("pong", ping_with(r'"\ud83c\udca1"'), ping_with(r'"\\u0000"'))
        await self.assert_answers("bad-message", r'{"type": "ping\u0000x"}', *map(ping_with, [
            r'"a\u0000b"', r'"\ud800"', r'"\udc00"', r'"\ud800x"', r'"\ud800\u0041"',
            r'{"\u0000": 1}', r'"\u12"']))

    async def test_a_raw_nul_is_refused(self):
        for message in ('{"type": "ping"}\0', ping_with('"\0"')):
            client = await self.client()
            await client.socket.send(message)
            self.assertEqual((await client.receive()).get("code"), "bad-message")

    async def test_names_and_chat(self):
        bad = ["", "   ", "\u200b", "\u3164", "\u2800", "a\nb", "\x1b[2J", "a\x9b", "a\u202eb",
               "a\u2028b"]
        await self.assert_answers("bad-message", *(json.dumps({"type": "chat", "text": text})
                                                   for text in [*bad, "x" * 501]))
        client = await self.client(name="🂡" * 32)
        for name in [*bad, "x" * 33, "x" * 60000, None]:
            await self.refused_greeting(client, "bad-message", "open", name=name,
                                        rules={"game": "gin"})
        await client.greet("open", rules={"game": "gin"})
        self.assertEqual(client.events[0]["name"], "🂡" * 32)

    async def test_the_largest_message(self):
        message = '{"type": "ping"}'.ljust(MAX_MESSAGE)
        await self.assert_answers("pong", message, message, self.in_fragments(message))

    def in_fragments(self, message):
        return [message[start:start + 1024] for start in range(0, len(message), 1024)]

    async def assert_too_large(self, message):
        client = await self.client()
        with contextlib.suppress(websockets.ConnectionClosed):
            await client.socket.send(message)
        await self.closes(client)

    async def test_an_oversize_message(self):
        message = '{"type": "ping"}'.ljust(2 * MAX_MESSAGE)
        await self.assert_too_large(message)
        await self.assert_too_large(self.in_fragments(message))

    async def test_one_byte_too_many(self):
        await self.assert_too_large('{"type": "ping"}'.ljust(MAX_MESSAGE + 1))

    async def test_one_byte_too_many_in_fragments(self):
        await self.assert_too_large(self.in_fragments('{"type": "ping"}'.ljust(MAX_MESSAGE + 1)))

    async def test_fragments_that_never_end(self):
        for payload in (b" " * 1000, b""):
            _, reader, writer = await self.upgrade()
            piece = frame(payload, True, first_byte=0)
            writer.write(frame(b"{", True, first_byte=1) + piece * (4 * MAX_MESSAGE // len(piece)))
            # Well before the 30 seconds after which it would be closed for not greeting.
            with contextlib.suppress(ConnectionError):
                await soon(reader.read(), 15)


if __name__ == "__main__":
    tap.main()
