"""The real app invites a browser, and its guest plays in Firefox, both under Orca."""
import asyncio
import contextlib
import os
import subprocess

import harness
import keyboard
import tap
from browser import Firefox
from listener import Listener, start, wait_until


def scan_screen():
    picture = subprocess.run(["import", "-window", "root", "png:-"], capture_output=True).stdout
    return subprocess.run(["zbarimg", "--quiet", "--raw", "--nodbus", "png:-"], input=picture,
                          capture_output=True).stdout.decode().strip()


class ByEar(harness.Case):
    needs_server = False

    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.stack = self.enterContext(contextlib.ExitStack())
        self.orca = Listener(self.stack)

    async def press(self, *arguments):
        return await asyncio.to_thread(self.orca.press, *arguments)

    async def hear(self, pattern):
        return await asyncio.to_thread(self.orca.hear_pattern, pattern)

    async def open(self, link):
        browser = await self.closing(Firefox(self.new_folder(), headless=False)).start()
        await browser.new_tab(link, (900, 600))

    async def test_the_host_invites_and_the_code_on_its_screen_opens_the_table(self):
        start(self.stack, os.environ["GIN_RUMMY"])
        await self.hear("Hand 1.")
        await self.press("ctrl+f", "Play a Friend", "Your name")
        keyboard.type_text("Kim")
        await self.press("Return", "Send your friend this invitation.")
        await self.press("Tab", "Copy Invitation")
        await self.press("Right", "Spell It Out")
        await self.press("Right", "My Friend Will Use a Browser")
        await self.press("Return", "Encrypt the Link?", "others on your network could see")
        await self.press("Left", "Do Not Encrypt")
        await self.press("Return", "Send your friend this link, or let them scan the code.")
        await self.press("Down", "Invitation: http")
        await self.press("Down", "A QR code")
        await self.press("Down", "This link is not encrypted")
        wait_until(scan_screen, "no QR code can be read")
        self.assertRegex(link := scan_screen(), r"^http://127\.0\.0\.1:4620/play#[-\w]{14}$")
        await self.open(link)
        await self.hear("Kim is hosting")

    async def test_the_guest_plays_a_turn(self):
        host = await self.bot("host", "--browser", "--unencrypted", "--name", "Ann", "--game",
                              "rummy", "--delay-ms", "300")
        await self.open((await host.prints(r"(http\S+)\n"))[1])
        await self.hear("Ann is hosting. Rummy")
        await self.press("Tab", "Your name")
        keyboard.type_text("Bob")
        self.orca.send("Return")
        await self.hear("Hand 1.*(Draw|Your turn)")
        await self.press("s", "You draw the")
        await self.press("e", "Discard Rehearsal")
        await self.press("Return", "Your hand")
        self.orca.send("Return")
        await self.hear("You discard the .*Ann .*(discards|out)")
        await self.press("c", "stock")


if __name__ == "__main__":
    tap.main()
