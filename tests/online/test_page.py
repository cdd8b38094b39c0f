"""The server's side of the browser's page, without a browser."""
import asyncio
import contextlib
import gzip
import itertools
import json
import pathlib
import random
import re
import sqlite3
import ssl
import urllib.error
import urllib.request

import websockets

import harness
import tap
from client import DECK, RANKS, deadwood, new_code
from harness import code_of, soon
from page import Page

GAMES = ["gin", "oklahoma", "straight", "rummy", "500-rum"]
NAMES = {f"{rank} of {suit}": letter + suit[0].upper()
         for rank, letter in zip("ace 2 3 4 5 6 7 8 9 10 jack queen king".split(), RANKS)
         for suit in ("clubs", "diamonds", "hearts", "spades")}
NAMES |= {"red joker": "JR", "black joker": "JB"}
RUN_WITH_JOKER = re.compile(r"\w+ of \w+ with (?:a joker|jokers) as")
SOURCES = pathlib.Path(__file__).parents[2] / "src/web"
ANY_CERTIFICATE = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
ANY_CERTIFICATE.check_hostname, ANY_CERTIFICATE.verify_mode = False, ssl.CERT_NONE


def fetch(url, **headers):
    """Returns the status, the headers and the body."""
    request = urllib.request.Request(url, headers={
        name.replace("_", "-"): value for name, value in headers.items()})
    try:
        response = urllib.request.urlopen(request, timeout=30, context=ANY_CERTIFICATE)
    except urllib.error.HTTPError as error:
        response = error
    with response:
        return response.status, response.headers, response.read()


def cards_in(text):
    return (set(re.findall(r"\b(?:[A2-9TJQK][CDHS]|JR|JB)\b", text))
            | {card for name, card in NAMES.items() if name in text.lower()})


def is_meld(three):
    real = three - {"JR", "JB"}
    if real != three:
        return any(is_meld(real | set(named))
                   for named in itertools.combinations(set(DECK) - real, 3 - len(real)))
    return deadwood(frozenset(three)) == 0 or any(
        three == {rank + suit for rank in "QKA"} for suit in "CDHS")


class Case(harness.Case):
    def page(self, code, language="en", **options):
        return self.closing(Page(f"http://{self.server.address}", code, language, **options))

    async def seated(self, *options, language="en"):
        """A page that has been dealt in against the command line's bot, and is to move."""
        host = await self.bot("host", self.server.url, "--name", "Ann", *options)
        page = self.page(code_of(await host.invitation()), language)
        await page.hello()
        await page.until(page.is_due)
        # Now and then the bot ends the hand with its first move.
        return await self.seated(*options, language=language) if page.screen["result"] else page


class Files(Case):
    def fetch(self, path, **headers):
        return fetch(f"http://{self.server.address}{path}", **headers)

    async def test_every_file_comes_from_here_under_a_strict_policy(self):
        names = [path.name for path in (SOURCES / "page").glob("*") if path.suffix in ".js.css"]
        for path in "/play", "/play/icon.svg", *(f"/play/{name}" for name in names):
            status, headers, body = self.fetch(path)
            self.assertEqual(status, 200, path)
            self.assertIn("default-src 'none'; script-src 'self';",
                          headers["Content-Security-Policy"])
            self.assertNotRegex(headers["Content-Security-Policy"], r"unsafe|\*|http|data:")
            self.assertNotRegex(body.decode(), r"\{\{\w+\}\}|https?://(?!www\.w3\.org/)")
            self.assertEqual(gzip.decompress(self.fetch(path, Accept_Encoding="gzip")[2]), body)

    async def test_nothing_else_is_served(self):
        for name in "index.html", "main.js/", "/main.js", "../v1/board", "types.d.ts", "%2e%2e":
            self.assertIn(self.fetch(f"/play/{name}")[0], (400, 404), name)

    async def test_the_language_is_the_first_that_we_have(self):
        for accepted, language, word in [("it, de-AT;q=0.8, fr;q=0.9", "fr", "Votre nom"),
                                         ("DE-ch", "de", "Ihr Name"), ("es", "es", "Tu nombre"),
                                         ("en-GB, de", "en", "Your name"), ("ja", "en", "Your")]:
            body = self.fetch("/play", Accept_Language=accepted)[2].decode()
            self.assertIn(f'<html lang="{language}">', body)
            self.assertIn(word, body)

    async def test_an_owner_can_switch_it_off(self):
        self.assertTrue((await (await self.client()).greet("open", rules={"game": "gin"}))["page"])
        self.server = await self.start_server("--no-browsers")
        self.assertEqual(self.fetch("/play")[0], 404)
        host = await self.cli("host", self.server.url, "--browser")
        await host.prints("kept until")
        self.assertIn("This server has no page for browsers.", host.err)
        self.assertNotIn("/play#", host.out)


class Joining(Case):
    async def test_a_look_shows_the_host_the_rules_and_the_app(self):
        host = await self.open_table(target=150)
        page = self.page(host.code)
        self.assertEqual((await page.hello(None))["type"], "end")
        self.assertRegex(page.words(), r"Ann is hosting\. Gin Rummy to 150\..*not encrypted")
        self.assertEqual(page.screen["page"]["app"]["link"],
                         harness.invite(self.server.address, host.code))
        await page.hello(" \u200b ")
        self.assertIn("Type a name", page.screen["page"]["complaint"])

    async def test_a_bad_link_says_what_is_wrong(self):
        host = await self.open_table()
        await self.join_table(host.code)
        for code, words in [(new_code(), "no table with that code"), ("ABC", "is missing"),
                            ("", "is missing"), (host.code, "This table is full.")]:
            for name in None, "Eve":
                page = self.page(code)
                await page.hello(name)
                self.assertIn(words, page.words())

    async def test_the_key_brings_back_the_same_move_and_only_one_tab_has_it(self):
        page = await self.seated()
        while page.choose()[0] in ("play.pass", "play.draw"):
            await page.move()
            await page.until(page.is_due)
        again = self.page(page.code)
        again.key = page.key
        await again.hello()
        for part in "own", "piles", "panels", "events":
            self.assertEqual(again.screen[part], page.screen[part])
        await page.until(lambda: page.screen["type"] == "end")
        self.assertIn("another tab", page.words())

    async def test_a_move_chosen_on_an_older_table_is_refused(self):
        page = await self.seated()
        before = page.screen["events"]
        self.assertEqual(await page.act(page.choose()[0], events=before - 1),
                         "The table has changed, so that move was not made.")
        self.assertEqual(page.screen["events"], before)

    async def test_each_guest_has_its_own_language_at_once(self):
        words = {"en": "Your browser has not checked", "de": "Ihr Browser hat das Mischen nicht",
                 "es": "Tu navegador no ha comprobado", "fr": "Votre navigateur n’a pas vérifié"}
        pages = [await self.seated(language=language) for language in words]
        await asyncio.gather(*(page.play_hand() for page in pages))
        for page in pages:
            self.assertIn(words[page.language], page.screen["result"][-1]["text"])
            self.assertNotRegex("".join(page.texts), r"\{\w+\}|\|\w+=|\\u000[123]")
            self.assertEqual("of hearts" in "".join(page.texts) or "of clubs" in page.texts[0],
                             page.language == "en")

    async def test_resigning_asks_first_and_a_rematch_follows(self):
        host = await self.open_table()
        page = self.page(host.code)
        await page.hello()
        await host.play(lambda: host.state["phase"])
        await page.until(lambda: page.screen["own"]["cards"])
        await page.act("page.answer::resign")
        await page.act("play.resign")
        self.assertEqual(page.screen["page"]["title"], "Resign?")
        self.assertFalse(host.finished())
        await page.act("page.answer::resign")
        await host.until(host.finished)
        await page.act("win.play-again")
        await host.until(lambda: host.events[-1]["event"] == "rematch")
        await host.act("rematch", after=len(host.events))
        await host.until(lambda: not host.finished())
        await host.play(lambda: host.state["phase"])
        await page.until(lambda: page.screen["page"] is None)
        self.assertEqual(page.screen["header"]["progress"], "Hand 1 · Playing to 100")


class HiddenCards(Case):
    def read_events(self, code):
        with contextlib.closing(sqlite3.connect(self.server.folder / "tables.db")) as database:
            events = [json.loads(text) for text, in database.execute(
                "SELECT entry FROM entries WHERE code = ? ORDER BY number", [code])]
        return [event for event in events if event["event"] in ("deal", "move", "showdown")]

    def find_seen(self, events):
        """What the second seat has been shown, by the server's own record of every card."""
        seen = {*events[0]["hands"][1], events[0]["upcard"]} - {None}
        for move in events[1:]:
            if move["seat"] == 2 or move["action"] not in ("draw", "knock"):
                seen |= cards_in(json.dumps([move.get("card"), move.get("cards")]))
        return seen

    def find_leaks(self, text, seen):
        """A panel may name an unseen card as one that would make a meld, wherever it is. So may
        a run that ends in the card that a joker stands for."""
        message = json.loads(text)
        advice = cards_in(json.dumps(message.pop("panels", None)))
        rest = json.dumps(message)
        advice = (advice | cards_in(" ".join(RUN_WITH_JOKER.findall(rest)))) - seen
        melding = {card for card in advice for pair in itertools.combinations(seen, 2)
                   if is_meld({card, *pair})}
        return (cards_in(RUN_WITH_JOKER.sub("", rest)) - seen) | (advice - melding)

    async def test_the_search_tells_a_jokers_place_from_a_leak(self):
        def leaks(news):
            return self.find_leaks(json.dumps({"said": [news]}), {"7C", "8C", "JR"})
        self.assertEqual(leaks("Melds: 7 to 9 of clubs with a joker as 9."), set())
        self.assertEqual(leaks("Melds: 7 to 9 of clubs."), {"9C"})
        self.assertEqual(leaks("7 to 9 of clubs with a joker as 9. Ann: 9 of clubs."), {"9C"})

    async def test_no_message_holds_one(self):
        for game, more in [*((game, []) for game in GAMES),
                           ("rummy", ["--players", "3", "--seat", "3=easy"]),
                           ("gin", ["--option=opening=eleventh", "--option=last-card=on"]),
                           ("500-rum", ["--option=jokers=on"])]:
            page = await self.seated("--game", game, "--coach", *more)
            while await page.until(page.is_due) or not page.screen["result"]:
                for readout in "hand", "pile", "pickups", "thrown", "table", "drawn":
                    await page.act(f"play.read::{readout}")
                await page.move()
            events, count = self.read_events(page.code), 0
            end = [event["event"] for event in events].index("showdown")
            for text in page.texts:
                count = json.loads(text).get("events", count)
                self.assertNotRegex(text, "[0-9a-f]{32}")
                if count <= end:
                    seen = self.find_seen(events[:count]) if count else set()
                    self.assertEqual(self.find_leaks(text, seen), set(), f"{game}: {text}")
            # The end of the hand shows the other's cards, which this search must be able to see.
            self.assertTrue(self.find_leaks(page.texts[-1], self.find_seen(events[:1])))


class Limits(Case):
    async def test_only_our_own_page_may_open_the_socket(self):
        server = await self.limit()
        code = (await self.open_table()).code
        origins = [None, "null", "http://elsewhere.example", f"https://{server.address}",
                   f"http://{harness.HOST}:1", f"http://{server.address}.elsewhere.example"]
        for origin in origins:
            page = self.page(code)
            page.options["origin"] = origin
            with self.assertRaisesRegex(websockets.InvalidHandshake, "403"):
                await page.connect()
        await server.reaches('gin_refusals_total{limit="origin"}', len(origins))

    async def test_seats_are_capped_and_come_free(self):
        server = await self.limit(browser_seats=1)
        first, second = [self.page((await self.open_table()).code) for _ in range(2)]
        await first.hello()
        await second.hello()
        self.assertIn("The server is full.", second.words())
        await first.close()
        await second.close()
        await server.reaches("gin_connections", 2)
        self.assertEqual((await second.hello())["type"], "update")

    async def test_wrong_codes_count_against_the_browsers_address(self):
        await self.limit(wrong_codes=2)
        code = (await self.open_table()).code
        for wrong in new_code(), new_code(), code:
            page = self.page(wrong, local_addr=("127.0.0.2", 0))
            await page.hello(None)
        self.assertIn("Too many wrong codes", page.words())
        self.assertEqual((await self.page(code).hello())["type"], "update")

    async def test_floods_giants_and_silence_are_cut_off(self):
        await self.limit(messages=20, greeting_seconds=1)
        code = (await self.open_table()).code
        for texts in [], ['{"type": "ping"}'] * 30, ["[" * 70000]:
            page = await self.page(code).connect()
            with contextlib.suppress(websockets.ConnectionClosed):
                for text in texts:
                    await page.socket.send(text)
            await soon(page.socket.wait_closed())
        await self.server.reaches('gin_refusals_total{limit="messages"}', 1)
        await self.server.reaches('gin_refusals_total{limit="message-size"}', 1)

    async def test_any_action_at_any_time_is_safe(self):
        await self.limit(messages=100000)
        actions = re.findall(r'\{ "(\w+\.[\w-]+)", ', (SOURCES / "gin-web-actions.c").read_text())
        actions.remove("play.resign")
        targets = ["", "", "(0)", "(1)", "(-1)", "(99999999999)", "(", "::hand", "::fit", "::play",
                   "::knock", "::out", "::discards", "::hide", "::%n"]
        sites = ["hand", "stock", "discards", "cloth", "meld", 7]
        choose = random.Random(1).choice
        for game, more in ("gin", []), ("500-rum", []), ("rummy", ["--players", "3"]):
            host = await self.bot("host", self.server.url, "--game", game, "--coach", *more)
            page = self.page(code_of(await host.invitation()))
            await page.hello()
            for _ in range(1200):
                held = [card["card"] for card in page.screen["own"]["cards"]]
                await page.act(choose(actions) + choose(targets), text=choose(["%s", "", 3]),
                               card=choose([*held, choose(DECK), None, "ZZ"]), zone="table",
                               onto=choose([*DECK, None]), to=choose(sites),
                               **{"from": choose(sites)})
                if page.screen["own"].get("to-move") and choose(range(20)) == 0:
                    await page.move()
            self.assertEqual(page.screen["type"], "update")
            self.assertEqual(page.screen["events"] > 5, not more)


class HostedHere(harness.Case):
    needs_server = False

    async def host(self, *options):
        """Returns the program, where the app connects, and where a browser does."""
        host = await self.cli("host", *options)
        address = re.match(r"gin-rummy://([^/]+)", await host.invitation())[1]
        link = (await host.prints(r"(http\S+)\n"))[1] if "--browser" in options else None
        return host, address, link

    async def test_it_is_off_until_asked_for(self):
        _, address, _ = await self.host("--internet")
        self.assertEqual(fetch(f"https://{address}/play")[0], 404)

    async def test_over_the_internet_it_is_only_ever_encrypted(self):
        _, address, link = await self.host("--internet", "--browser")
        self.assertRegex(link, f"^https://{address}/play#")
        self.assertEqual(fetch(link)[0], 200)
        self.assertEqual(fetch(link.replace("https", "http"))[0], 426)
        await (await self.cli("host", "--internet", "--browser", "--unencrypted")).exits(2)

    async def test_the_unencrypted_port_has_only_the_page_of_that_table(self):
        host, address, link = await self.host("--browser", "--unencrypted")
        origin, code = link.split("/play#")
        self.assertRegex(origin, "^http://")
        self.assertEqual(fetch(f"https://{address}/play")[0], 404)
        for path in "/healthz", "/v1/board", f"/v1/tables/{code}":
            self.assertEqual(fetch(origin + path)[0], 404)

        other = new_code()
        async with websockets.connect(f"wss://{address}/v1/tables/{other}",
                                      ssl=ANY_CERTIFICATE) as socket:
            await socket.send(json.dumps({"type": "open", "version": 1, "token": "0" * 64,
                                          "name": "Ann", "rules": {"game": "gin"}}))
            self.assertIn("welcome", await soon(socket.recv()))
        page = self.closing(Page(origin, other))
        await page.hello()
        self.assertIn("no table with that code", page.words())
        page.code = code
        await page.hello(None)
        self.assertEqual(page.screen["page"]["app"]["link"], await host.invitation())


if __name__ == "__main__":
    tap.main()
