"""Each limit of docs/server.md, set low, and what a caller meets past it."""
import asyncio
import json
import secrets

import websockets

import abuse
import harness
import tap
from abuse import Raw
from client import new_code
from harness import HOST, frame, soon

OTHER, THIRD = "127.0.0.2", "127.0.0.3"


class Case(harness.Case):
    async def raw(self, source=HOST, **options):
        return self.closing(await Raw.connect(self.server.port, source, **options))

    async def status(self, source=HOST, forwarded=None):
        """Of an upgrade, whose connection is then kept."""
        header = f"X-Forwarded-For: {forwarded}\r\n" if forwarded else ""
        return await (await self.raw(source)).upgrade(headers=header)

    async def ask(self, kind, code, source=HOST, token=None):
        """Greets once, and returns the answer's code, or its type if it is no error."""
        async with await abuse.websocket(self.server.port, source, f"/v1/tables/{code}") as raw:
            raw.send(kind, version=1, token=token or secrets.token_hex(32), name="Eve",
                     rules={"game": "gin"})
            answer = await raw.receive()
        return answer.get("code", answer["type"])

    async def refusal(self, client, kind, **members):
        await client.send(kind, **members)
        while (message := await client.receive())["type"] != "error":
            continue
        return message["code"]


class Connections(Case):
    async def test_in_all(self):
        await self.limit(connections=2)
        first = await self.raw()
        self.assertEqual([await first.upgrade(), await self.status(OTHER)], [101, 101])
        self.assertEqual(await self.status(THIRD), 503)
        player = await self.bot("host", self.server.url)
        await player.exits(1)
        self.assertIn("The server is full", player.err)
        await first.close()
        await self.server.reaches("gin_connections", 1)
        self.assertEqual(await self.status(THIRD), 101)

    async def test_from_one_address(self):
        await self.limit(address_connections=2)
        self.assertEqual([await self.status() for _ in range(3)], [101, 101, 429])
        self.assertEqual(await self.status(OTHER), 101)
        player = await self.bot("host", self.server.url)
        await player.exits(1)
        self.assertIn("too many connections", player.err)

    async def test_their_rate(self):
        await self.limit(connects=3)
        statuses = [await (await self.raw()).upgrade("/healthz") for _ in range(4)]
        self.assertEqual(statuses, [200, 200, 200, 429])

    async def test_an_answered_request_frees_its_place(self):
        await self.limit(address_connections=2)
        for path, status in [("/healthz", 200), ("/nothing", 404)] * 3:
            raw = await self.raw()
            self.assertEqual(await raw.upgrade(path), status)
            await raw.ends()

    async def test_a_forwarded_address_is_not_believed_from_anyone(self):
        await self.limit("--trust-proxy", OTHER, address_connections=1)
        self.assertEqual([await self.status(HOST, f"192.0.2.{n}") for n in (1, 2)], [101, 429])

    async def test_a_trusted_proxy_is_believed_but_not_its_client(self):
        await self.limit("--trust-proxy", "127.0.0.2/31", address_connections=1)
        for forwarded, status in [
                ("192.0.2.1", 101), ("192.0.2.2", 101), ("192.0.2.9, 192.0.2.1", 429),
                ("::ffff:192.0.2.2", 429), (f"192.0.2.1, {THIRD}", 429),
                ("2001:db8::1", 101), ("2001:db8::2", 429), ("2001:db8:0:1::1", 101),
                ("nonsense", 101), (None, 429)]:
            self.assertEqual(await self.status(OTHER, forwarded), status, forwarded)

    async def test_a_body_is_refused_before_it_comes(self):
        for header in ("Content-Length: 1000000000", "Transfer-Encoding: chunked"):
            raw = await self.raw()
            raw.writer.write(f"POST /healthz HTTP/1.1\r\nHost: test\r\n{header}\r\n\r\n".encode())
            self.assertTrue((await raw.ends()).startswith(b"HTTP/1.1 413 "))

    async def test_deadlines(self):
        await self.limit(handshake_seconds=1, greeting_seconds=2, silence_seconds=3)
        half, mute, silent = [await self.raw() for _ in range(3)]
        half.writer.write(b"GET /healthz HT")
        await mute.upgrade()
        await silent.upgrade()
        silent.send("open", version=1, token="0" * 64, name="Eve", rules={"game": "gin"})
        answering = await self.open_table()
        await asyncio.gather(half.ends(), mute.ends(), silent.ends())
        await answering.act("chat", text="Still here")
        for limit in ("handshake", "greeting", "silence"):
            await self.server.reaches(f'gin_refusals_total{{limit="{limit}-seconds"}}', 1)


class Rate(Case):
    async def test_too_many_messages(self):
        await self.limit(messages=10)
        raw = self.closing(await abuse.websocket(self.server.port))
        raw.writer.write(frame(b'{"type": "ping"}', True) * 11)
        answers = [await raw.receive() for _ in range(11)]
        self.assertEqual(answers, [{"type": "pong"}] * 10 + [{"type": "error", "code": "too-fast"}])

    async def test_a_match_at_full_speed_is_not_too_fast(self):
        await self.limit(messages=10)
        host = await self.open_table()
        guest = await self.join_table(host.code)
        await asyncio.gather(host.play(), guest.play())
        self.assertGreater(len(host.events), 40)

    async def test_a_slow_reader_gets_a_long_history_whole(self):
        await self.limit(messages=5000)
        host = await self.open_table()
        for _ in range(400):
            await host.act("chat", text="♠" * 500)
        raw = self.closing(await abuse.websocket(self.server.port, path=f"/v1/tables/{host.code}",
                                                 receive_buffer=4096))
        raw.writer.transport.pause_reading()
        raw.send("join", version=1, token="0" * 64, name="Bob")
        await host.until(lambda: host.presence == ["connected"] * 2)
        await host.act("chat", text="Last")
        raw.writer.transport.resume_reading()
        messages = [await raw.receive() for _ in range(len(host.events) + 2)]
        self.assertEqual(messages[1:-1], host.events)
        self.assertEqual(messages[-1]["type"], "presence")


class Tables(Case):
    async def test_wrong_codes(self):
        await self.limit(wrong_codes=3)
        host = await self.open_table()
        self.assertEqual([await self.ask("look", new_code()), await self.ask("open", host.code),
                          await self.ask("resume", host.code)],
                         ["no-such-table", "code-taken", "bad-token"])
        for kind in ("look", "open", "join", "resume"):
            for code in (host.code, new_code()):
                self.assertEqual(await self.ask(kind, code), "too-many-tries")
        self.assertEqual(await self.ask("resume", host.code, token=host.token), "welcome")
        self.assertEqual(await self.ask("look", host.code, OTHER), "table")

    async def test_new_tables(self):
        await self.limit(new_tables=2, tables=3)
        answers = [await self.ask("open", new_code(), source)
                   for source in (HOST, HOST, HOST, OTHER, THIRD)]
        self.assertEqual(answers, ["welcome"] * 2 + ["too-many-tries", "welcome", "server-full"])

    async def test_the_space_of_one_table(self):
        await self.limit(table_kib=3)
        host = await self.open_table()
        guest = await self.join_table(host.code)
        await host.act("chat", text="♠" * 500)
        self.assertEqual(await self.refusal(host, "chat", text="x"), "chat-full")
        plays = [asyncio.create_task(player.play()) for player in (host, guest)]
        done, waiting = await asyncio.wait(plays, return_when=asyncio.FIRST_COMPLETED)
        self.assertIn("table-spent", str(done.pop().exception()))
        for play in waiting:
            play.cancel()
        await asyncio.gather(*plays, return_exceptions=True)
        again = await self.client(host.code)
        again.token, again.entropies = host.token, host.entropies
        await again.greet("resume")
        await again.act("move", action="resign", after=len(again.events))

    async def test_the_space_of_the_files(self):
        await self.limit(file_mib=1, messages=5000)
        host = await self.open_table()
        for _ in range(400):
            await host.act("chat", text="♠" * 500)
        self.assertEqual([await self.ask("open", new_code()) for _ in range(2)][1], "server-full")
        await host.act("chat", text="A table in play goes on")

        async def put(kind, number=0):
            piece = {"id": f"{number:032x}", "edition": "1", "sum": f"{number:064x}",
                     "size": 60000, "offset": 0, "data": "A" * 50000}
            async with websockets.connect(f"{self.server.url}/v1/vault") as link:
                await link.send(json.dumps({"type": kind, "version": 1, "token": "0" * 64,
                                            "pieces": [piece]}))
                return json.loads(await soon(link.recv())).get("code")

        self.assertIsNone(await put("open"))
        codes = [await put("put", number) for number in range(25)]
        self.assertEqual((codes[0], codes[-1]), (None, "vault-full"))
        self.assertIsNone(await put("erase"))


class Expiry(Case):
    def on_disk(self, text):
        return any(text.encode() in path.read_bytes() for path in self.server.folder.iterdir())

    async def test_a_result_waits_for_every_seat(self):
        host = await self.open_table()
        guest = await self.join_table(host.code)

        async def days_left():
            welcome = await (await host.connect()).greet("resume")
            return round(welcome["expires_in"] / 86400)

        self.assertEqual(await days_left(), 30)
        await host.act("move", action="resign", after=len(host.events))
        await host.act("seen", after=len(host.events))
        self.assertEqual(await days_left(), 30)
        await guest.act("seen", after=len(host.events))
        self.assertEqual(await days_left(), 7)

    def erasures(self):
        return [(line["level"], line["message"]) for line in self.server.log()
                if line["event"] == "tables-erased"]

    async def test_a_finished_table_is_erased_with_its_names_and_chat(self):
        await self.limit(finished_seconds=2)
        kept, host = await self.open_table(), await self.client(name="Unusual name")
        await host.greet("open", rules={"game": "gin"})
        await host.act("chat", text="Unusual words")
        traces = ["Unusual name", "Unusual words", host.code]
        self.assertTrue(all(map(self.on_disk, traces)))
        await host.act("move", action="leave", after=len(host.events))
        await host.act("seen", after=len(host.events))
        await host.close()
        await harness.eventually(lambda: not any(map(self.on_disk, traces)))
        self.assertEqual(await self.ask("resume", host.code, token=host.token), "no-such-table")
        self.assertEqual(await self.ask("look", kept.code), "table")
        self.assertEqual(self.erasures(),
                         [("info", "Tables erased at their date: 1, of which unfinished: 0")])

    async def test_an_idle_table_expires_under_its_players(self):
        await self.limit(idle_seconds=3)
        player = await self.cli("host", self.server.url)
        code = harness.code_of(await player.invitation())
        await player.prints(r"If nobody plays, this table is kept until \d+ \w+ 2\d\d\d\.")
        await player.exits(1)
        self.assertIn("may have expired", player.err)
        await harness.eventually(self.erasures)
        self.assertEqual(self.erasures(),
                         [("warning", "Tables erased at their date: 1, of which unfinished: 1")])
        self.assertEqual(await self.ask("open", code), "welcome")


class Abuse(Case):
    async def test_a_match_finishes_beside_every_kind(self):
        await self.limit(handshake_seconds=2)
        host = await self.open_table()
        guest = await self.join_table(host.code)
        await asyncio.gather(host.play(), guest.play(),
                             *(way(self.server.port, OTHER) for way in abuse.WAYS * 2))
        await self.server.reaches("gin_connections", 2)
        self.assertLessEqual({"message-size", "messages", "unread", "handshake-seconds"},
                             {line.get("limit") for line in self.server.log()})


if __name__ == "__main__":
    tap.main()
