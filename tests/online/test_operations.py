"""What an operator meets: faults, logs, metrics and backups."""
import asyncio
import configparser
import os
import pathlib
import resource
import secrets
import stat

import abuse
import harness
import storm
import tap
from client import new_code
from harness import Program, Server


class Faults(harness.Case):
    async def health(self):
        async with await abuse.Raw.connect(self.server.port) as raw:
            return await raw.upgrade("/healthz")

    async def test_a_damaged_file_is_logged_once(self):
        for service, name in ("board", "board.db"), ("vault", "vaults.db"):
            (self.server.folder / name).write_text("This is not a database, whatever its name.")
            for _ in range(3):
                answer = await self.server.errand(service, "open", version=1, token="0" * 64)
                self.assertEqual(answer["code"], "storage")
        await self.server.stop()
        lines = [line for line in self.server.log() if line["event"] == "storage-failed"]
        self.assertEqual([line["file"] for line in lines], ["board.db", "vaults.db"])
        self.assertIn("not a database", lines[0]["message"])

    async def test_kills_under_load(self):
        self.assertGreater(await storm.kill_under_load(self.server, 15, 4, seed=1), 100)

    async def test_a_full_disk_refuses_moves_and_recovers(self):
        host = await self.open_table()
        guest = await self.join_table(host.code)
        await asyncio.gather(*(player.play(lambda p=player: p.state["to_move"])
                               for player in (host, guest)))
        mover = host if host.request() else guest
        pid, request = self.server.program.process.pid, mover.request()
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        for _ in range(3):
            await mover.send(**request)
            self.assertEqual(await mover.receive(),
                             {"type": "error", "code": "storage", "request": "move"})
        self.assertEqual(await self.health(), 503)
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
        await harness.eventually(lambda: self.server.log()[-1]["event"] == "storage-recovered")
        self.assertEqual(await self.health(), 200)
        await asyncio.gather(host.play(), guest.play())
        self.assertEqual([line["event"] for line in self.server.log()],
                         ["started", "storage-failed", "storage-recovered"])

    async def test_sigterm_says_goodbye_and_players_return(self):
        watcher = await self.open_table()
        host = await self.bot("host", self.server.url, "--delay-ms", 10, "--option", "target=150")
        guest = await self.bot("join", await host.invitation())
        await harness.eventually(lambda: "discard" in guest.err)
        await self.server.stop()
        await harness.soon(watcher.socket.wait_closed())
        self.assertEqual(watcher.socket.close_code, 1000)
        self.assertEqual(self.server.log()[-1]["event"], "stopping")
        await self.server.start()
        self.assertEqual(await host.result(), await guest.result())
        self.assertIn("Connected again", host.err)

    async def test_a_crowd_is_asked_to_come_back_slowly(self):
        crowd = [self.closing(await abuse.websocket(self.server.port)) for _ in range(120)]
        crowd[0].send("ping")
        self.assertEqual(await crowd[0].receive(), {"type": "pong", "return_ms": 240})


class Watching(harness.Case):
    async def test_metrics_are_off_the_public_port(self):
        await self.limit()
        host = await self.open_table()
        await self.join_table(host.code)
        metrics = await self.server.metrics()
        self.assertEqual([metrics[f"gin_{name}"] for name in
                          ("connections", "tables_in_use", "tables_stored", "events_total")],
                         [2, 1, 1, 4])
        public = self.closing(await abuse.Raw.connect(self.server.port))
        self.assertEqual(await public.upgrade("/metrics"), 404)

    async def test_the_log_holds_no_secret_and_no_words_of_players(self):
        await self.limit(messages=20, wrong_codes=1)
        host = await self.client(name='Ann"}')
        await host.greet("open", rules={"game": "gin"})
        await host.act("chat", text="Unusual %s words")
        guess = await self.client(new_code())
        for _ in range(2):
            await guess.send("resume", version=1, token=guess.token)
            await guess.receive()
        for request in (f"GET /v1/tables/{host.code}%00%zz?\x1b HTTP/1.1\r\nHost: \x1b\r\n\r\n",
                        f"GET /v1/tables/{host.code} HTTP/1.1\r\nHost: a\r\n\r\n",
                        f"OPTIONS * HTTP/1.1\r\nHost: {host.code}\r\n\r\n",
                        f"CONNECT {host.code}:1 HTTP/1.1\r\nHost: a\r\n\r\n",
                        f"GET {host.code}\r\n\r\n"):
            async with await abuse.Raw.connect(self.server.port) as raw:
                raw.writer.write(request.encode())
                self.assertRegex(await harness.soon(raw.reader.readline()), rb"HTTP/1\.. [45]")
        await self.server.stop()
        self.assertIn({"level": "info", "event": "refused", "limit": "wrong-codes",
                       "address": "127.0.0.1"},
                      [{key: line.get(key) for key in ("level", "event", "limit", "address")}
                       for line in self.server.log()])
        for secret in (host.code, host.token, guess.code, guess.token, "Ann", "Unusual", "\x1b"):
            self.assertNotIn(secret, self.server.program.err + self.server.program.out)


class Commands(harness.Case):
    async def run_server(self, *arguments):
        return self.closing(await Program.start(os.environ["GIN_RUMMY_SERVER"], *arguments))

    async def test_a_backup_taken_during_play_is_restored(self):
        host = await self.open_table()
        guest = await self.join_table(host.code)
        await asyncio.gather(*(player.play(lambda p=player: len(p.events) > 12)
                               for player in (host, guest)))
        key = {"version": 1, "token": secrets.token_hex(32)}
        self.assertEqual(await self.server.errand("vault", "open", **key), {"type": "done"})
        before, copy = list(host.events), self.folder / "copy"
        backup = await self.run_server("--data", self.server.data, "--backup", copy)
        while not backup.ended.done() and len(host.events) < 300:
            await host.act("chat", text="Meanwhile")
        await backup.exits(0)
        self.assertEqual({path.name: stat.S_IMODE(path.stat().st_mode) for path in copy.iterdir()},
                         {"tables.db": 0o600, "vaults.db": 0o600})

        restored = Server(copy)
        self.addAsyncCleanup(restored.stop)
        await restored.start()
        self.assertEqual((await restored.errand("vault", "survey", **key))["type"], "shelves")
        players = []
        for old in (host, guest):
            players.append(new := await self.client(old.code, via=restored))
            new.token = old.token
            await new.greet("resume")
            new.entropy = old.entropy
        self.assertEqual(players[0].events[:len(before)], before)
        await asyncio.gather(*(player.play() for player in players))

    async def test_a_backup_never_lands_on_a_servers_data(self):
        other = await self.start_server()
        for data, target, reason in [(self.server.data, self.server.data, "keeps its data"),
                                     (self.server.data, other.data, "keeps its data"),
                                     (self.new_folder(), self.folder / "copy", "no server’s data"),
                                     (self.server.data, "/dev/null/copy", "Not a directory")]:
            backup = await self.run_server("--data", data, "--backup", target)
            await backup.exits(1)
            self.assertIn(reason, backup.err)

    async def test_a_backup_onto_a_full_disk_blames_the_copy_and_leaves_nothing(self):
        host = await self.open_table()
        for _ in range(100):
            await host.act("chat", text="♠" * 500)
        copy = self.folder / "copy"
        backup = self.closing(await Program.start(
            "prlimit", "--fsize=65536", os.environ["GIN_RUMMY_SERVER"], "--data", self.server.data,
            "--backup", copy))
        await backup.exits(1)
        self.assertIn(f"{copy}/tables.db: ", backup.err)
        self.assertEqual(list(copy.iterdir()), [])

    async def test_the_unit_never_stops_restarting(self):
        unit = configparser.ConfigParser(strict=False, interpolation=None)
        unit.read(pathlib.Path(__file__).parents[2] / "data/server/gin-rummy-server@.service")
        self.assertEqual((unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["Restart"]),
                         ("0", "always"))

    async def test_wrong_options(self):
        for option, value, reason in [("--limit", "chairs=4", "connections, address-connections"),
                                      ("--limit", "tables", "NAME=NUMBER"),
                                      ("--limit", "", "NAME=NUMBER"),
                                      ("--limit", "tables=0", "from 1 to"),
                                      ("--trust-proxy", "nginx", "an IP address or a network"),
                                      ("--metrics", "here:1", "--metrics takes")]:
            program = await self.run_server("--data", self.new_folder(), option, value)
            await program.exits(2)
            self.assertIn(reason, program.err)

    async def test_the_manual_names_every_limit(self):
        program = await self.run_server("--limit", "?")
        await program.exits(2)
        manual = (pathlib.Path(__file__).parents[2] / "docs/server.md").read_text()
        for name in program.err.partition("names are ")[2].strip(".\n").split(", "):
            self.assertIn(f"| `{name}` |", manual)


if __name__ == "__main__":
    tap.main()
