"""Tables found on a home network, through a real Avahi on each computer. Needs with-household."""
import asyncio
import re

import tap
from harness import code_of
from household import HouseholdCase, set_address

SHORT = ("--option", "target=1")
CARDS = r"these cards too: (.*)\.\n"
# The sanitizer would insist on being loaded before faketime, and glib-networking 2.74 loses an
# error when a connection is cancelled. Since faketime forks, its child is told to end with it.
A_MONTH_LATER = ("env", "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0:exitcode=99",
                 "faketime", "--exclude-monotonic", "-f", "+35d", "setpriv", "--pdeathsig", "KILL")


class Nearby(HouseholdCase):
    async def list_table(self):
        await asyncio.gather(*map(self.start_avahi, ("study", "kitchen")))
        host = await self.at("study", "host", "--nearby", "--name", "Ann", "--game", "rummy")
        await host.prints("Your table is listed on the home network")
        return host, await self.browse("kitchen")

    async def test_a_guest_finds_the_table_and_the_host_says_yes(self):
        host, announced = await self.list_table()
        self.assertIn("name=Ann", announced)
        code = code_of(re.search(r"gin-rummy://[^\s?]+", host.out)[0])
        self.assertNotIn(code[:8], announced.replace("-", ""))

        guest = await self.at("kitchen", "join", "--nearby", "--name", "Bob")
        cards = (await guest.prints(CARDS))[1]
        self.assertEqual((await host.prints(f"Bob asks to join.*{CARDS}"))[1], cards)
        self.assertEqual(cards.count(" of "), 4)
        host.type("yes")
        await guest.prints("You are playing Ann")
        await self.browse("kitchen", present=False)

    async def test_a_table_with_every_house_rule_is_listed(self):
        rules = """target=5000 bonuses=on big-gin=on next-dealer=winner gin-bonus=1000
            undercut-bonus=1000 box-bonus=1000 hollywood=on knock-limit=9 opening=eleventh
            last-card=on game-bonus=1000 big-gin-bonus=1000 shutout=flat aces=high-low""".split()
        await asyncio.gather(*map(self.start_avahi, ("study", "kitchen")))
        host = await self.at("study", "host", "--nearby", *(f"--option={rule}" for rule in rules))
        await host.prints("is listed")
        await self.browse("kitchen")
        guest = await self.at("kitchen", "join", "--nearby")
        await host.prints("asks to join")
        host.type("yes")
        await guest.prints("An ace may also follow the king")

    async def test_a_table_with_a_later_rule_asks_for_an_update(self):
        await asyncio.gather(*map(self.start_avahi, ("study", "kitchen")))
        await self.start("study", "avahi-publish", "--service", "Later", "_gin-rummy._tcp", "4600",
                         "key=" + "0" * 32, "ask=4601", "name=Ann",
                         "rules=game gin\noption two-decks on\n")
        await self.browse("kitchen")
        guest = await self.at("kitchen", "join", "--nearby")
        await guest.exits(1)
        self.assertIn("Ann is hosting. This table’s rules need a later version", guest.err)

    async def test_no_keeps_a_guest_out_and_the_table_listed(self):
        host, _ = await self.list_table()
        guest = await self.at("kitchen", "join", "--nearby", "Ann", "--name", "Eve")
        await host.prints("Eve asks to join")
        host.type("no", "yes")
        await guest.exits(1)
        self.assertIn("The host has not let you in.", guest.err)
        await host.prints("Nobody is asking to join")
        self.assertNotIn("Hand 1", host.out)
        self.assertIn("name=Ann", await self.browse("kitchen"))

    async def test_without_avahi_the_invitation_works(self):
        host = await self.at("study", "host", "--nearby", "--name", "Ann")
        link = (await host.prints(r"gin-rummy://\S+"))[0]
        await host.prints("which needs Avahi. The invitation still works")
        seeker = await self.at("kitchen", "join", "--nearby")
        await seeker.exits(1)
        self.assertIn("No such table is listed", seeker.err)
        await (await self.at("kitchen", "join", link)).prints("You are playing Ann")

    async def test_a_month_later_at_other_addresses(self):
        host = await self.at("study", "host", "--nearby", "--name", "Ann")
        link = (await host.prints(r"gin-rummy://\S+"))[0]
        guest = await self.bot_at("kitchen", "join", link, "--name", "Bob")
        await host.prints("Hand 1")
        host.type("resign")
        await asyncio.gather(guest.result(), host.exits(0))

        for computer, old, new in ("study", 2, 52), ("kitchen", 3, 53):
            self.addCleanup(set_address, computer, old)
            set_address(computer, new)
        await asyncio.gather(*map(self.start_avahi, ("study", "kitchen", "attic")))
        for opener, joiner in ("study", "kitchen"), ("kitchen", "study"):
            host = await self.bot_at(opener, "host", "--friend", 1, "--game", "500-rum", *SHORT,
                                     "--name", opener, under=A_MONTH_LATER)
            self.assertNotRegex(await self.browse("attic"), "name=|ask=|rules=")
            guest = await self.bot_at(joiner, "join", "--friend", 1, under=A_MONTH_LATER)
            first, second = await asyncio.gather(host.result(), guest.result())
            self.assertEqual(first, second)
            await self.browse("attic", present=False)
        (friend,) = (await (await self.at("study", "friends", "--json")).result())["friends"]
        self.assertEqual((friend["name"], friend["won"] + friend["lost"]), ("kitchen", 3))


if __name__ == "__main__":
    tap.main()
