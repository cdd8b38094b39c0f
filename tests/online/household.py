"""Works the computers of with-household, each of which can have a real Avahi."""
import subprocess

import harness
from harness import Program, eventually

BUS = """<busconfig><listen>{}</listen><policy context="default"><allow own="*"/>
<allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>"""
AVAHI = "[server]\nhost-name={}\nuse-ipv6=no\n[wide-area]\nenable-wide-area=no\n"
# Each daemon keeps its process's id in the same place.
OWN_RUN = 'mount -t tmpfs tmpfs /run && exec "$@"'


def set_address(computer, number):
    for command in ("address flush dev eth0", f"address add 192.168.1.{number}/24 dev eth0",
                    "route replace default via 192.168.1.1"):
        subprocess.run(["ip", "-4", "-n", computer, *command.split()], check=True)


class HouseholdCase(harness.Case):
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
        # avahi-browse never ends if a service goes while it is being resolved.
        flags = "-rpt" if present else "-pt"

        async def poll():
            while True:
                browser = await self.start(computer, "avahi-browse", flags, "_gin-rummy._tcp")
                await browser.exits(0)
                if ("key=" in browser.out) if present else not browser.out:
                    return browser.out

        return await harness.soon(poll())
