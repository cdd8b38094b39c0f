"""The list of friends, and seats that the computer plays for a while, from the command line."""
import asyncio
import json
import pathlib

import harness
import tap
from harness import UP, code_of, invite

SHORT = ("--option", "target=1")


class Case(harness.Case):
    async def friends(self, home, *options):
        program = await self.cli("friends", "--json", *options, home=home)
        return [(friend["name"], friend["won"], friend["lost"])
                for friend in (await program.result())["friends"]]

    async def meet(self, host_home, guest_home, *where, guest_name="Bob"):
        """Plays a first match, by invitation, and returns whether the host won it."""
        host = await self.bot("host", *where, "--name", "Ann", *SHORT, home=host_home)
        guest = await self.bot("join", await host.invitation(), "--name", guest_name,
                               home=guest_home)
        result, _ = await asyncio.gather(host.result(), guest.result())
        return result["winner"] == 1


class Friends(Case):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.ann, self.bob = self.new_folder(), self.new_folder()

    async def test_either_opens_the_next_table_on_their_server(self):
        won = await self.meet(self.ann, self.bob, self.server.url)
        self.assertEqual(await self.friends(self.ann), [("Bob", won, not won)])
        wins = {self.ann: int(won), self.bob: int(not won)}
        for first, second, game in (self.bob, self.ann, "rummy"), (self.ann, self.bob, "500-rum"):
            host = await self.bot("host", "--friend", 1, "--name", "Host", "--game", game, *SHORT,
                                  home=first)
            await host.invitation()
            guest = await self.bot("join", "--friend", 1, "--name", "Guest", home=second)
            result, same = await asyncio.gather(host.result(), guest.result())
            self.assertEqual(result, same)
            wins[first if result["winner"] == 1 else second] += 1
        # Each has had three names, and is still one friend.
        self.assertEqual(await self.friends(self.ann), [("Guest", wins[self.ann], wins[self.bob])])
        self.assertEqual(await self.friends(self.bob), [("Host", wins[self.bob], wins[self.ann])])

    async def test_a_stranger_with_the_same_name_is_someone_else(self):
        stranger = self.new_folder()
        await self.meet(self.ann, self.bob, self.server.url)
        await self.meet(self.ann, stranger, self.server.url)
        self.assertEqual([(name, won + lost) for name, won, lost in await self.friends(self.ann)],
                         [("Bob", 1), ("Bob", 1)])
        host = await self.bot("host", "--friend", 2, *SHORT, home=self.ann)
        await host.invitation()
        intruder = await self.bot("join", "--friend", 1, "--name", "Bob", home=stranger)
        await intruder.exits(1)
        self.assertIn("No table of Ann’s was found.", intruder.err)
        await (await self.bot("join", "--friend", 1, home=self.bob)).result()

    async def test_a_key_from_another_table_proves_nothing(self):
        keys = []

        def copy_the_key(direction, message):
            if direction == UP and "key" in message:
                keys.append(message["key"])
                return {**message, "key": keys[0]}
            return None

        wire = await self.proxy(copy_the_key)
        for guest_home in self.bob, self.new_folder():
            host = await self.bot("host", self.server.url, *SHORT, home=self.ann)
            link = invite(wire.address, code_of(await host.invitation()))
            guest = await self.bot("join", link, "--name", "Bob", home=guest_home)
            await asyncio.gather(host.result(), guest.result())
        self.assertEqual(len(set(keys)), 2)
        self.assertEqual([won + lost for _, won, lost in await self.friends(self.ann)], [1])

    async def test_forgetting_erases_the_friend(self):
        await self.meet(self.ann, self.bob, self.server.url, guest_name="Unusual name")

        def traces():
            return [file.name for file in pathlib.Path(self.ann, "gin-rummy").glob("player.db*")
                    if b"Unusual name" in file.read_bytes()]

        self.assertTrue(traces())
        self.assertEqual(await self.friends(self.ann, "--forget", 1), [])
        self.assertEqual(traces(), [])
        host = await self.cli("host", "--friend", 1, home=self.ann)
        await host.exits(2)
        self.assertIn("The list of friends is empty.", host.err)

    async def test_an_unreachable_host_brings_the_command_to_swap(self):
        await self.server.stop()
        link = invite(self.server.address, harness.new_code()) + "?game=rummy&option=target=75"
        guest = await self.cli("join", link)
        await guest.exits(1)
        self.assertRegex(guest.err, "host --internet --game rummy .*--option target=75")


class HandingOver(Case):
    async def sit_down(self):
        """Ann and Bob are people at a terminal, and the third seat is the computer's."""
        self.ann = await self.cli("host", self.server.url, "--name", "Ann", "--game", "rummy",
                                  "--players", 3, "--option", "target=500", "--seat", "3=easy")
        self.code = code_of(await self.ann.invitation())
        self.bob = await self.cli("join", invite(self.server.address, self.code), "--name", "Bob")
        await self.bob.prints("Hand 1")

    async def restart_server(self):
        start = len(self.ann.out)
        self.server.program.kill()
        await self.server.start()
        await self.ann.prints("Connected again", start)

    async def play_turn(self, person):
        """Waits for the person's first turn, and discards the card drawn."""
        await person.prints("Type a move")
        person.type("draw")
        rank, suit = (await person.prints(r"You draw the (\w+) of (\w)")).groups()
        person.type(f"discard {rank.replace('10', 'T')[0]}{suit}")
        await person.prints("You discard")

    async def test_a_seat_goes_to_the_computer_and_comes_back(self):
        await self.sit_down()
        self.ann.type("bot")
        await self.ann.prints("only for a friend who is away")
        self.bob.type("stop")
        await self.ann.prints("You can let the computer play that seat meanwhile")
        self.ann.type("bot")
        await self.ann.prints("The computer plays for Bob until they are back")
        start = len(self.ann.out)
        await self.play_turn(self.ann)
        await self.ann.prints("Bob (draws|takes)", start)

        await self.restart_server()
        back = await self.bot("join", invite(self.server.address, self.code), home=self.bob.home)
        await self.ann.prints("Bob has taken over from the computer")
        self.ann.type("resign")
        self.assertEqual((await back.result())["quit"], 1)
        self.assertIn("The seat is yours again.", back.err)
        self.assertNotIn("cheating", back.err + self.ann.out + self.ann.err)

    async def test_a_player_can_quit(self):
        await self.sit_down()
        self.bob.type("quit")
        await self.bob.prints("You have left your seat to the computer")
        await self.bob.exits(0)
        await self.ann.prints("Bob has quit, and the computer plays on")
        self.ann.type("quit")
        await self.ann.prints("only if two others play on, one of them a person")

    async def test_the_match_goes_on_without_a_player_who_quit(self):
        host = await self.bot("host", self.server.url, "--game", "rummy", "--players", 3,
                              "--seat", "3=easy", "--option", "target=250", "--delay-ms", 0)
        bob = await self.client(code_of(await host.invitation()), "Bob")
        bob.apply = bob.events.append
        await bob.greet("join")
        await bob.act("hand-over", after=len(bob.events), seat=2, bot={"level": "easy"})
        await bob.close()
        # The command line fails if a shuffle cannot be checked.
        self.assertGreater(len((await host.result(120))["hands"]), 1)

    async def test_the_server_keeps_a_present_player_in_their_seat(self):
        for players in 2, 3:
            host = await self.client()
            host.apply = host.events.append
            await host.greet("open", rules={"game": "rummy", "players": players},
                             bots=[None, None, {"level": "easy"}][:players])
            await (await self.cli("join", invite(self.server.address, host.code))).prints(".")
            await host.until(lambda: host.presence[1] == "connected"
                             and host.events[-1]["event"] in ("commit", "ready"))
            for seat, expected in (2, "opponent-present"), (1, {2: "illegal"}.get(players)):
                await host.send("hand-over", after=len(host.events), seat=seat,
                                bot={"level": "easy"})
                answer = await host.receive()
                while answer["type"] != "error" and answer.get("event") != "hand-over":
                    answer = await host.receive()
                self.assertEqual(answer.get("code"), expected, json.dumps(answer))


if __name__ == "__main__":
    tap.main()
