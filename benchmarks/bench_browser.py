"""The browser's page: its size, a move's time to the screen, and the server's memory."""
import asyncio
import contextlib
import pathlib
import re
import statistics
import sys
import tempfile
import time

from browser import Chromium
from client import Client, new_code
from guest import Guest
from harness import Server
from page import Page

MOVES, TABLES, HANDS = 200, 200, 4
BUDGET_KB, BUDGET_MS, BUDGET_MB = 200, 50, 100
# The pause before each move, in which the last one's animation ends. No person is as quick.
PAUSE = 0.25
# Notes, by the count of the game's events, when the guest pressed the key that led on from there,
# and when the frame that showed the next event had been drawn.
STOPWATCH = """() => {
  const Socket = WebSocket;
  const now = () => performance.timeOrigin + performance.now();
  let events = 0;
  Object.assign(window, {received: 0, pressed: {}, shown: {}});
  window.WebSocket = class extends Socket {
    constructor(...all) {
      super(...all);
      this.addEventListener("message", ({data}) => {
        const before = events;
        received += new Blob([data]).size;
        events = JSON.parse(data).events ?? events;
        if (events > before) requestAnimationFrame(() => setTimeout(() => shown[before] = now()));
      });
    }
  };
  addEventListener("keydown", (event) => {
    if (event.key !== "n") pressed[events] = performance.timeOrigin + event.timeStamp;
  }, true);
}"""


class Host(Client):
    """Notes when it sends each move."""

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.sent = {}

    async def act(self, kind, **members):
        if kind == "move":
            await asyncio.sleep(PAUSE)
            count = sum(event["event"] in ("deal", "move", "showdown") for event in self.events)
            self.sent[str(count)] = time.time() * 1000
        return await super().act(kind, **members)


class PausingGuest(Guest):
    async def press(self, *keys):
        for key in keys:
            await asyncio.sleep(PAUSE)
            await self.tab.press(key)
        await asyncio.sleep(PAUSE)


async def open_table(stack, server, kind=Client):
    host = await kind(server.address, new_code()).connect()
    stack.push_async_callback(host.close)
    await host.greet("open", rules={"game": "gin", "options": {"target": 1000}}, coach=True)
    return host


async def measure_page(stack, server):
    browser = Chromium(stack.enter_context(tempfile.TemporaryDirectory()))
    stack.push_async_callback(browser.close)
    await browser.start()
    await browser.call("script.addPreloadScript", functionDeclaration=STOPWATCH)
    host = await open_table(stack, server, Host)
    guest = await PausingGuest.open(browser, f"http://{server.address}/play#{host.code}",
                                    "keys")
    await guest.join()
    stack.callback(asyncio.create_task(host.play()).cancel)
    await guest.next_step()
    size = await guest.tab.get("""performance.getEntries()
        .reduce((sum, entry) => sum + (entry.transferSize ?? 0), received)""")
    while len(await guest.tab.get("shown")) < MOVES:
        await guest.play()
        await guest.next_hand()
    pressed, shown = await guest.tab.get("[pressed, shown]")
    return size / 1000, [shown[count] - start for count, start in (pressed | host.sent).items()
                         if count in shown]


async def play_hands(stack, server, language):
    host = await open_table(stack, server)
    page = Page(f"http://{server.address}", host.code, language)
    page.keeps_texts = False
    stack.push_async_callback(page.close)
    await page.hello()
    hosting = asyncio.create_task(host.play(lambda: host.hands_checked == HANDS))
    for hand in range(HANDS):
        if hand:
            await page.move()
            await page.until(lambda: not page.screen["result"])
        await page.play_hand()
    await hosting


async def measure_memory(stack, server):
    await asyncio.gather(*(play_hands(stack, server, ("en", "de", "es", "fr")[table % 4])
                           for table in range(TABLES)))
    status = pathlib.Path(f"/proc/{server.program.process.pid}/status").read_text()
    return int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024 / 1e6


async def with_server(measure):
    async with contextlib.AsyncExitStack() as stack:
        # Not the system's temporary folder, which may be in memory.
        data = stack.enter_context(tempfile.TemporaryDirectory(dir="."))
        server = await Server(data, "--limit", f"address-connections={4 * TABLES}").start()
        stack.push_async_callback(server.stop)
        return await measure(stack, server)


def main():
    size, times = asyncio.run(with_server(measure_page))
    slow = statistics.quantiles(times, n=20)[18]
    print(f"The first table: {size:.0f} kB (budget {BUDGET_KB} kB)")
    print(f"{len(times)} moves: median {statistics.median(times):.1f} ms, "
          f"95th percentile {slow:.1f} ms (budget {BUDGET_MS} ms)", flush=True)
    memory = asyncio.run(with_server(measure_memory))
    print(f"{TABLES} tables, {HANDS} hands each: peak {memory:.0f} MB (budget {BUDGET_MB} MB)")
    return 0 if size < BUDGET_KB and slow < BUDGET_MS and memory < BUDGET_MB else 1


if __name__ == "__main__":
    sys.exit(main())
