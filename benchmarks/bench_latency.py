"""The time from sending a move to the other seat having its event, with the server's disk write."""
import asyncio
import statistics
import sys
import tempfile
import time

from client import Client, new_code
from harness import Server

MOVES = 2000
BUDGET_MS = 10


async def time_a_match(server):
    """Returns each move's time in milliseconds. Only one request is ever on its way."""
    code, times = new_code(), []
    host, guest = [await Client(server.address, code).connect() for _ in range(2)]
    await host.greet("open", rules={"game": "gin"})
    await guest.greet("join")
    while not host.finished():
        if len(host.events) != len(guest.events) or not (host.request() or guest.request()):
            await min(host, guest, key=lambda client: len(client.events)).receive()
            continue
        sender, other = (host, guest) if host.request() else (guest, host)
        request = sender.request()
        start = time.perf_counter()
        await sender.send(**request)
        await other.until(lambda: len(other.events) > request["after"])
        if request["kind"] == "move":
            times.append((time.perf_counter() - start) * 1000)
    await host.close()
    await guest.close()
    return times


async def measure():
    # Not the system's temporary folder, which may be in memory.
    with tempfile.TemporaryDirectory(dir=".") as data:
        server, times = Server(data), []
        try:
            await server.start()
            while len(times) < MOVES:
                times += await time_a_match(server)
        finally:
            await server.stop()
    return times


def main():
    times = asyncio.run(measure())
    median = statistics.median(times)
    print(f"{len(times)} moves: median {median:.2f} ms (budget {BUDGET_MS} ms), "
          f"99th percentile {statistics.quantiles(times, n=100)[98]:.2f} ms")
    return 0 if median < BUDGET_MS else 1


if __name__ == "__main__":
    sys.exit(main())
