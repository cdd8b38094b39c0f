"""The sandboxed window hosts through the router of with-homes. Started by tests/flatpak/run."""
import subprocess

import screen
import tap
from harness import Program, eventually
from homes import OUTER, HomesCase, forwarded
from sandbox import APP_ID, photograph, saved_invitation


class Sandbox(HomesCase):
    async def test_a_friend_outside_joins_and_quitting_closes_the_port(self):
        await self.start_router()
        home = self.new_folder()
        # With --die-with-parent, as in the other tests, the sandbox would not outlive the window.
        # `ip netns exec` would hide the document portal's mount.
        self.closing(await Program.start(
            "nsenter", "--net=/run/netns/home", "flatpak", "run", APP_ID,
            "--play-friend", HOME=home, GIN_RUMMY_HOST_ADDRESS=""))
        self.addCleanup(subprocess.run, ["flatpak", "kill", APP_ID])
        screen.shows("Let a friend join over the internet")
        screen.press("Tab", "Tab", "Tab", "space")
        screen.click("Invite")
        screen.shows("A friend anywhere can join")
        link = saved_invitation(home)
        photograph("internet")
        self.assertTrue(link.startswith(f"gin-rummy://{OUTER}:4618/or/"), link)
        self.assertEqual(forwarded(), {4618: 4618})

        guest = await self.bot_at("far", "join", link, "--name", "Lee")
        await self.says(guest, "Hand 1")
        screen.shows("You are playing Lee.")
        screen.press("ctrl+q")
        await eventually(lambda: not forwarded())


if __name__ == "__main__":
    tap.main()
