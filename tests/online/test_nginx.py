"""The shipped configuration, in a real nginx, before two servers."""
import asyncio
import json
import pathlib
import re
import shutil
import socket
import ssl
import urllib.request

import websockets

import abuse
import harness
import tap
from client import new_code
from harness import HOST, Program, soon
from page import Page

SHIPPED = pathlib.Path(__file__).parents[2] / "data/server/nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def free_port():
    with socket.create_server((HOST, 0)) as listener:
        return listener.getsockname()[1]


class Nginx(harness.Case):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.servers = [await self.limit("--trust-proxy", HOST, wrong_codes=2) for _ in range(2)]
        self.certificate, self.key = await self.certify()
        self.port, self.logs = free_port(), pathlib.Path(self.new_folder())
        self.url = f"wss://{HOST}:{self.port}"
        self.nginx = None
        await self.start_nginx(with_second=True)

    async def start_nginx(self, with_second):
        if self.nginx:
            await self.nginx.close()
            (self.folder / "pid").unlink()
        site = SHIPPED.read_text()
        for old, new in [("# server 127", "server 127" if with_second else "# server 127"),
                         ("listen [::]:443 ssl;", ""), ("gin-rummy.example", HOST),
                         ("listen 443", f"listen {HOST}:{self.port}"),
                         (f"{HOST}:4617 ", self.servers[0].address + " "),
                         (f"{HOST}:4618 ", self.servers[1].address + " "),
                         ("/etc/gin-rummy/fullchain.pem", self.certificate),
                         ("/etc/gin-rummy/privkey.pem", self.key),
                         ("/var/log/nginx", str(self.logs))]:
            self.assertIn(old, site)
            site = site.replace(old, new)
        paths = "".join(f"{name}_temp_path {self.folder}/{name};" for name in TEMPORARY)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {self.folder}/pid; events {{}}"
            f"error_log {self.logs}/error.log info;"
            f"http {{ access_log {self.logs}/access.log; {paths}\n{site} }}")
        self.nginx = self.closing(await Program.start(
            shutil.which("nginx") or "/usr/sbin/nginx", "-e", "stderr", "-c",
            self.folder / "nginx.conf"))
        await harness.eventually((self.folder / "pid").exists)

    async def ask(self, path, source=HOST, **request):
        trust = ssl.create_default_context(cafile=self.certificate)
        async with websockets.connect(self.url + path, ssl=trust, local_addr=(source, 0)) as link:
            await link.send(json.dumps({"version": 1, **request}))
            answer = json.loads(await soon(link.recv()))
        return answer.get("code", answer["type"])

    async def stored(self):
        return [(await server.metrics())["gin_tables_stored"] for server in self.servers]

    async def test_tables_play_on_through_a_restart(self):
        trust, hosts, invitations = {"GIN_RUMMY_CA_FILE": self.certificate}, [], []
        while 0 in await self.stored():
            self.assertLess(len(hosts), 30)
            hosts.append(await self.bot("host", self.url, "--delay-ms", 20, "--option",
                                        "target=150", **trust))
            invitations.append(await hosts[-1].invitation())
        spread = await self.stored()
        guests = [await self.bot("join", invitation, **trust) for invitation in invitations[-2:]]
        await harness.eventually(lambda: all(re.search("draw|take", guest.err) for guest in guests))
        self.servers[1].program.kill()
        await harness.eventually(lambda: " 502 " in (self.logs / "gin-rummy.log").read_text())
        await self.servers[1].start()
        for host, guest in zip(hosts[-2:], guests):
            self.assertEqual(await host.result(60), await guest.result())
        self.assertEqual(sorted("Connected again" in host.err for host in hosts[-2:]),
                         [False, True])
        self.assertEqual(await self.stored(), spread)

        logs = "".join(path.read_text() for path in self.logs.iterdir()) + self.nginx.err
        self.assertIn(" 101 ", logs)
        self.assertNotIn("/v1/", logs)

    async def open_tables(self, count):
        paths = [f"/v1/tables/{new_code()}" for _ in range(count)]
        for path in paths:
            self.assertEqual(await self.ask(path, type="open", token="0" * 64, name="Ann",
                                            rules={"game": "gin"}), "welcome")
        return paths

    async def test_adding_a_server_strands_no_table(self):
        await self.start_nginx(with_second=False)
        paths = await self.open_tables(30)
        await self.start_nginx(with_second=True)
        for path in paths:
            self.assertEqual(await self.ask(path, type="resume", token="0" * 64), "welcome")
        self.assertEqual(await self.stored(), [30, 0])
        await self.open_tables(30)
        self.assertGreater((await self.stored())[1], 0)

        await self.servers[0].stop()
        for path in paths:
            with self.assertRaisesRegex(websockets.InvalidHandshake, "502"):
                await self.ask(path, type="resume", token="0" * 64)

    async def test_a_browser_finds_its_table_on_either_server(self):
        trust, codes = ssl.create_default_context(cafile=self.certificate), []
        origin = f"https://{HOST}:{self.port}"
        while 0 in await self.stored():
            codes += [path.rpartition("/")[2] for path in await self.open_tables(1)]
        for code in codes[0], codes[-1]:
            page = self.closing(Page(origin, code, ssl=trust))
            await page.hello(None)
            self.assertNotIn("not encrypted", page.words())
            self.assertEqual(page.screen["page"]["app"]["link"],
                             harness.invite(f"{HOST}:{self.port}", code, tls=True))
            self.assertEqual((await page.hello())["type"], "update")
        await page.close()
        page.code = new_code()
        await page.hello()
        self.assertIn("no table with that code", page.words())

        for server in self.servers:
            await server.stop()
            with urllib.request.urlopen(f"{origin}/play", context=trust) as response:
                self.assertIn(b"<title>Gin Rummy</title>", response.read())
            await server.start()

    async def test_only_the_proxy_may_ask_which_tables_are_stored(self):
        for source, status in (HOST, 404), ("127.0.0.2", 101):
            async with await abuse.Raw.connect(self.servers[0].port, source) as raw:
                self.assertEqual(await raw.upgrade(headers="Gin-Rummy-Stored-Only: yes\r\n"),
                                 status)

    async def test_the_board_and_the_vaults_are_on_the_first_server(self):
        self.assertEqual(await self.ask("/v1/board", type="board", period="day", day="2025-03-01"),
                         "board")
        self.assertEqual(await self.ask("/v1/vault", type="open", token="0" * 64), "done")
        self.assertEqual([sorted(path.name for path in server.folder.glob("*.db"))
                          for server in self.servers],
                         [["board.db", "tables.db", "vaults.db"], ["tables.db"]])

    async def test_limits_count_the_players_own_address(self):
        path = f"/v1/tables/{new_code()}"
        answers = [await self.ask(path, source, type="look")
                   for source in ["127.0.0.2"] * 3 + ["127.0.0.3"]]
        self.assertEqual(answers, ["no-such-table"] * 2 + ["too-many-tries", "no-such-table"])

    async def test_a_bad_request_is_not_quoted(self):
        code = new_code()
        for secure, rest in [(True, "HTTP/9\r\n\r\n"), (False, "HTTP/1.1\r\nHost: a\r\n\r\n"),
                             (True, "HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n")]:
            trust = ssl.create_default_context(cafile=self.certificate) if secure else None
            reader, writer = await asyncio.open_connection(HOST, self.port, ssl=trust)
            writer.write(f"GET /v1/tables/{code} {rest}".encode())
            self.assertRegex(await soon(reader.readline()), rb"HTTP/1\.1 [45]")
            writer.close()
        await harness.eventually(
            lambda: len((self.logs / "gin-rummy.log").read_text().splitlines()) == 3)
        self.assertNotIn(code, "".join(path.read_text() for path in self.logs.iterdir()))


if __name__ == "__main__":
    tap.main()
