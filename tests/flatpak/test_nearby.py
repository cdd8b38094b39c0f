"""The sandboxed window finds a table through Avahi. Started by tests/flatpak/run."""
import asyncio
import subprocess

import screen
import tap
from harness import Program
from household import HouseholdCase
from sandbox import APP_ID


class Sandbox(HouseholdCase):
    async def test_a_listed_table_is_joined_with_one_click(self):
        await asyncio.gather(*map(self.start_avahi, ("study", "kitchen")))
        host = await self.at("study", "host", "--nearby", "--name", "Ann")
        await host.prints("Your table is listed")
        # `ip netns exec` would hide the document portal's mount.
        self.closing(await Program.start(
            "nsenter", "--net=/run/netns/kitchen", "flatpak", "run", APP_ID, "--play-friend",
            HOME=self.new_folder(), GIN_RUMMY_HOST_ADDRESS="",
            DBUS_SYSTEM_BUS_ADDRESS=self.bus("kitchen")))
        self.addCleanup(subprocess.run, ["flatpak", "kill", APP_ID])
        screen.click("Ann is hosting. Gin Rummy to 100. "
                     "The bonus is 25 for gin and 25 for an undercut.")
        screen.shows((await host.prints(r"these cards too: (.*)\.\n"))[1])
        host.type("yes")
        await host.prints("Hand 1")
        screen.shows("You are playing Ann.")


if __name__ == "__main__":
    tap.main()
