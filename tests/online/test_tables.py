"""Every game online, with people and the server's bots in any of the seats."""
import asyncio
import itertools
import json
import re

import harness
import tap
from client import Client, new_code, sha256, shuffle
from harness import DOWN, code_of, invite

CARD = re.compile(r'"([A2-9TJQK][CDHS])"')


class Tables(harness.Case):
    async def play(self, game, players, bots, *options):
        """A match between command lines, each of which checks every event and every shuffle."""
        seats = [word for seat in bots for word in ("--seat", f"{seat}=easy")]
        host = await self.cli("host", self.server.url, "--bot", "medium", "--json", "--game", game,
                              "--players", players, "--option", "target=40", *seats, *options)
        invitation = await host.invitation()
        guests = [await self.cli("join", invitation, "--bot", "easy", "--json", "--name", f"G{n}")
                  for n in range(players - 1 - len(bots))]
        first, *others = await asyncio.gather(*(each.result(120) for each in [host, *guests]))
        self.assertEqual(others, [first] * len(guests))
        self.assertEqual(len(first["totals"]), players)
        self.assertGreaterEqual(first["totals"][first["winner"] - 1], 40)
        return first

    async def test_every_game_and_mix(self):
        hollywood, partners, *_ = await asyncio.gather(
            self.play("oklahoma", 2, [], "--option", "hollywood=on"),
            self.play("gin", 4, [2, 4]),
            self.play("straight", 3, []),
            self.play("rummy", 3, [2], "--option", "one-meld=on", "--option", "must-discard=on"),
            self.play("500-rum", 4, [3]),
            self.play("500-rum", 2, [2]))
        self.assertTrue(all(column["winner"] for column in hollywood["columns"]))
        self.assertEqual(partners["totals"][:2], partners["totals"][2:])

    async def test_house_rules(self):
        await asyncio.gather(*(
            self.play(game, 2, [], *(f"--option={option}" for option in options.split()))
            for game, options in [
                ("gin", "opening=eleventh last-card=on aces=corner knock-limit=3"),
                ("oklahoma", "spades-double=off ace-upcard=one bonuses=on shutout=flat"),
                ("rummy", "jokers=on aces=high-low"),
                ("500-rum", "jokers=on meld-top=on must-discard=on values=fives hand-size=7")]))

    async def open(self, game, bots, **options):
        host = self.closing(await Client(self.server.address, new_code()).connect())
        host.apply = host.events.append
        await host.greet("open", rules={"game": game, "players": len(bots), "options": options},
                         bots=bots)
        return host

    async def ready(self, client, entropy):
        await client.until(lambda: client.events[-1]["event"] == "commit")
        start = len(client.events)
        await client.send("ready", after=start, entropy=entropy)
        await client.until(lambda: len(client.events) >= start + 2)
        return client.events[start + 1]

    async def test_the_coach_is_allowed_only_by_the_host(self):
        for options in [[], ["--coach"]]:
            host = await self.cli("host", self.server.url, "--bot", "easy", *options)
            guest = Client(self.server.address, code_of(await host.invitation()))
            self.closing(await guest.connect())
            guest.apply = guest.events.append
            await guest.greet("join")
            await guest.until(lambda: len(guest.events) >= 2)
            self.assertEqual(guest.events[1].get("coach", False), bool(options))

    async def test_a_spectator_is_sent_no_hidden_card(self):
        bot = {"level": "easy"}
        while True:
            host = await self.open("gin", [None, bot, bot, bot])
            deal = await self.ready(host, "07" * 32)
            if deal["hand_sizes"][0] == 0:
                break
        await host.until(lambda: any(event["event"] == "showdown" for event in host.events))
        *hand, showdown = host.events[deal["number"] - 1:]
        public = {deal["upcard"], *(event["card"] for event in hand[1:]
                                    if event["action"] == "discard")}
        before_the_knock = [event for event in hand if event.get("action") != "knock"]
        self.assertLessEqual(set(CARD.findall(json.dumps(before_the_knock))), public)
        # The computer's seats add no entropy of their own.
        deck, _ = shuffle(showdown["seed"], ["07" * 32, *["00" * 32] * 3])
        self.assertEqual(deck[20], deal["upcard"])
        self.assertEqual(sha256(showdown["seed"]), host.events[deal["number"] - 3]["hash"])

    async def test_bots_play_on_after_a_crash(self):
        host = await self.cli("host", self.server.url, "--bot", "easy", "--json", "--game", "rummy",
                              "--players", 4, "--option", "target=150", "--delay-ms", 15,
                              "--option", "jokers=on",
                              *(f"--seat={seat}=medium" for seat in (2, 3, 4)))
        await host.invitation()
        while "East" not in host.err.partition("Hand 1")[2].partition("discards")[2]:
            await asyncio.sleep(0.02)
        self.server.program.kill()
        await self.server.start()
        self.assertIsNotNone((await host.result(120))["winner"])
        self.assertIn("Connected again.", host.err)

    async def test_a_table_that_cannot_be_set_is_refused(self):
        rules = {"game": "rummy", "players": 3}
        bot = {"level": "easy"}
        for members, code in [
                ({"rules": rules, "bots": [None, bot]}, "bad-message"),
                ({"rules": rules, "bots": [bot, None, None]}, "bad-message"),
                ({"rules": rules, "bots": [None, "easy", None]}, "bad-message"),
                ({"rules": rules, "bots": [None, {**bot, "delay_ms": -1}, None]}, "bad-message"),
                ({"rules": rules, "bots": [None, {"level": "best"}, bot]}, "unsupported-rules"),
                ({"rules": {**rules, "options": {"big-gin": "on"}}}, "unsupported-rules"),
                ({"rules": {**rules, "options": {"deuces": "wild"}}}, "unsupported-rules"),
                ({"rules": {"game": "gin", "players": 3, "options": {"hollywood": "on"}}},
                 "unsupported-rules")]:
            client = self.closing(await Client(self.server.address, new_code()).connect())
            await client.send("open", version=1, token=client.token, name="Ann", **members)
            self.assertEqual((await client.receive())["code"], code, members)
            await client.send("look", version=1)
            self.assertEqual((await client.receive())["code"], "no-such-table")

    async def answer(self, client, **move):
        """The move's event, or else the error."""
        await client.send("move", after=len(client.events), **move)
        while (answer := await client.receive())["type"] == "presence":
            pass
        return answer

    async def test_a_joker_is_named_as_the_page_gives_it(self):
        pairs = []
        while not pairs:
            host = await self.open("500-rum", [None, {"level": "easy"}], jokers="on")
            hand = (await self.ready(host, "01" * 32))["hands"][0]
            pairs = [cards for cards in itertools.combinations(hand, 2)
                     if cards[0][0] == cards[1][0] != "J" and "JR" in hand]
        await host.until(lambda: host.events[-1].get("to_move") == 1)
        await self.answer(host, action="draw")
        meld = {"action": "meld", "cards": [*pairs[0], "JR"]}
        self.assertEqual((await self.answer(host, **meld))["reason"], "unnamed-joker")
        for names, member, refusal in [({"JR": "X"}, "code", "bad-message"),
                                       ({"JR": "J"}, "reason", "not-a-meld")]:
            self.assertEqual((await self.answer(host, **meld, jokers=names))[member], refusal)
        names = {"JR": pairs[0][0][0]}
        self.assertEqual((await self.answer(host, **meld, jokers=names))["jokers"], names)

    async def test_the_rummy_moves_as_the_page_gives_them(self):
        host = await self.open("500-rum", [None, {"level": "easy"}])
        deal = await self.ready(host, "01" * 32)
        await host.until(lambda: host.events[-1].get("to_move") == 1)
        card = deal["hands"][0][0]

        async def reason(**move):
            answer = await self.answer(host, **move)
            return answer.get("reason", answer.get("code"))

        self.assertEqual(await reason(action="meld", cards=["2C", "3C", "4C"]), "draw-first")
        self.assertEqual(await reason(action="take", card=card), "not-in-pile")
        self.assertIsNone(await reason(action="draw"))
        self.assertEqual(await reason(action="meld"), "bad-message")
        self.assertEqual(await reason(action="meld", cards=["2C", "3D", "4C"]), "not-a-meld")
        self.assertEqual(await reason(action="layoff", card=card, on=card), "no-such-meld")
        self.assertEqual(await reason(action="knock", card=card), "not-in-game")

    async def test_a_question_waits_for_the_move_before_it(self):
        host = await self.cli("host", self.server.url, "--game", "rummy", "--seat", "2=easy")
        host.type("draw", "turn", "layoff 5H", "resign")
        await host.exits(0)
        self.assertRegex(host.out, r"(?s)You draw.*\nYour turn\. Discard a card\..*"
                                   r"looks like “1 layoff 7S on 4S”.*You resign\.")

    async def test_people_wait_for_a_full_table(self):
        wire = await self.proxy()
        host = await self.cli("host", self.server.url, "--game", "rummy", "--players", 4,
                              "--seat", "3=easy", "--name", "Ann")
        invitation = invite(wire.address, code_of(await host.invitation()))
        await self.cli("join", invitation, "--name", "Bob")
        await host.prints(r"Bob has joined\. Waiting for 1 more player\.")
        await self.cli("join", invitation, "--name", "Cy")
        await host.prints(r"At the table with you: Bob, North and Cy\.")
        self.assertEqual([message["seat"] for message in wire.messages(DOWN, "welcome")], [2, 4])


if __name__ == "__main__":
    tap.main()
