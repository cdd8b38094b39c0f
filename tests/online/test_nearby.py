"""Tables found on a home network, through a real Avahi on each computer. Needs with-household."""
import asyncio
import re
import subprocess

import harness
import tap
from harness import Program, code_of, eventually

SHORT = ("--option", "target=1")
CARDS = r"these cards too: (.*)\.\n"
# The sanitizer would insist on being loaded before faketime, and glib-networking 2.74 loses an error
# when a connection is cancelled. Since faketime forks, its child has to be told to end with it.
A_MONTH_LATER = ("env", "ASAN_OPTIONS=verify_asan_link_order=0:detect_leaks=0:exitcode=99",
                 "faketime", "--exclude-monotonic", "-f", "+35d", "setpriv", "--pdeathsig", "KILL")
BUS = """<busconfig><listen>{}</listen><policy context="default"><allow own="*"/>
<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
AVAHI = "[server]\nhost-name={}\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n"
# Each daemon keeps its process's id in the same place.
OWN_RUN = 'mount -t tmpfs tmpfs /run && exec "$@"'


def set_address(computer, number):
    for command in ("address flush dev eth0", f"address add 192.168.1.{number}/24 dev eth0",
                    "route replace default via 192.168.1.1"):
        subprocess.run(["ip", "-4", "-n", computer, *command.split()], check=True)


class Nearby(harness.Case):
    needs_server = False

    def bus(self, computer):
        return f"unix:path={self.folder}/{computer}.bus"

    async def start(self, computer, *command):
        return self.closing(await Program.start("ip", "netns", "exec", computer, *command,
                                                DBUS_SYSTEM_BUS_ADDRESS=self.bus(computer)))

    async def start_avahi(self, computer):
        bus_file, avahi_file = self.folder / f"{computer}.xml", self.folder / f"{computer}.conf"
        bus_file.write_text(BUS.format(self.bus(computer)))
        avahi_file.write_text(AVAHI.format(computer))
        bus = await self.start(computer, "dbus-daemon", "--config-file", bus_file, "--nofork",
                               "--print-address")
        await bus.prints("unix:")
        avahi = await self.start(computer, "sh", "-c", OWN_RUN, "sh", "avahi-daemon", "--file",
                                 avahi_file, "--no-drop-root", "--no-chroot", "--no-rlimits")
        await eventually(lambda: "startup complete" in avahi.err)

    async def at(self, computer, *arguments, under=()):
        (self.folder / computer).mkdir(exist_ok=True)
        return await self.cli(*arguments, home=self.folder / computer,
                              under=("ip", "netns", "exec", computer, *under),
                              DBUS_SYSTEM_BUS_ADDRESS=self.bus(computer), GIN_RUMMY_HOST_ADDRESS="")

    async def bot_at(self, computer, *arguments, **options):
        return await self.at(computer, *arguments, "--bot", "easy", "--json", **options)

    async def browse(self, computer, present=True):
        """What anyone on the network can see, once there is something or once there is nothing."""
        async def poll():
            while True:
                browser = await self.start(computer, "avahi-browse", "-rpt", "_gin-rummy._tcp")
                await browser.exits(0)
                if ("key=" in browser.out) if present else not browser.out:
                    return browser.out

        return await harness.soon(poll())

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
