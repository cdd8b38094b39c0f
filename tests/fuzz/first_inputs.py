"""Writes the fuzzers' first inputs into a folder: real records, invitations and conversations."""
import asyncio
import hashlib
import json
import os
import pathlib
import re
import sys
import tempfile

from client import new_code
from harness import DOWN, UP, Program, Proxy, Server, invite

GAMES = ["gin", "oklahoma", "straight", "rummy", "500-rum"]
TOKEN = {"version": 1, "token": "ab" * 32}
PIECE = {"id": "a" * 32, "edition": "1", "sum": hashlib.sha256(b"AB").hexdigest(), "size": 2,
         "offset": 0, "data": "AB"}
PLACE = {"rank": 1, "name": "Ann", "score": 3, "days": 1, "own": True}
DAY = {"day": "2025-03-01"}
REQUESTS = [
    [{"type": "submit", **TOKEN, **DAY, "name": "Ann", "bot": 1, "attempt": "x",
      "moves": [{"action": "take"}, {"action": "knock", "card": "2C", "melds": [["AS"]]}]},
     {"type": "board", **TOKEN, **DAY, "period": "month", "former": "cd" * 32},
     {"type": "forget", **TOKEN}],
    [{"type": "open", **TOKEN}, {"type": "put", **TOKEN, "pieces": [PIECE]},
     {"type": "survey", **TOKEN}, {"type": "list", **TOKEN, "shelf": 10, "after": ""},
     {"type": "get", **TOKEN, "pieces": [PIECE]}, {"type": "erase", **TOKEN}],
    [{"type": "open", **TOKEN, "name": "Ann", "coach": True,
      "rules": {"game": "gin", "players": 3, "options": {"big-gin": "on", "target": 5}},
      "bots": [None, {"level": "hard", "delay_ms": 5}, None]},
     {"type": "join", **TOKEN, "name": "Bob"}, {"type": "chat", "text": "Hi ♠", "serial": 0},
     {"type": "hand-over", "after": 0, "seat": 3, "bot": {"level": "easy"}}, {"type": "take-back"},
     {"type": "move", "after": 0, "action": "resign"}, {"type": "rematch", "after": 0}],
]
REPLIES = [[{"type": "board", "players": 1, "places": [PLACE], "own": PLACE}, PIECE,
            {"type": "table", "host": "Ann", "rules": {"game": "gin"}, "open_seats": 1},
            {"type": "error", "code": "stale", "request": "move"},
            {"type": "pong", "return_ms": 400}]]


def lines(messages):
    return "".join(json.dumps(message, separators=(",", ":")) + "\n" for message in messages)


async def converse(server, game, home):
    """Has the command line play a short match against the server's bot."""
    proxy = await Proxy(server).start()
    player = await Program.start(
        os.environ["GIN_RUMMY_CLI"], "host", f"ws://{proxy.address}", "--game", game, "--option",
        "target=1", "--bot", "easy", "--seat", "2=easy", "--delay-ms", "0", XDG_DATA_HOME=home)
    await player.exits(0, 120)
    await proxy.close()
    return [[message for _, message in proxy.traffic[way] if message] for way in (UP, DOWN)]


async def collect():
    tests = pathlib.Path(__file__).parent.parent
    records = [path.read_text() for path in tests.glob("records/*.gin")]
    requests, replies = list(REQUESTS), list(REPLIES)
    with tempfile.TemporaryDirectory() as home:
        server = await Server(home).start()
        try:
            for game in GAMES:
                up, down = await converse(server, game, home)
                requests.append(up[:40])
                replies += [down[:9], down[:20], down[:70]]
        finally:
            await server.stop()
    return {
        "record": records + [re.sub(r"(?m)^(hand 2|stock).*", "", text) for text in records],
        "invitation": [invite("localhost:4617", new_code(), tls=True), "wss://[::1]:443",
                       f"Join <{invite('127.0.0.1:1', new_code())}>.", f"a.local {new_code()}",
                       invite(f"a:1/or/10.0.0.1/2/or/::1/3/key/{'7' * 32}", new_code())],
        "requests": [*map(lines, requests)],
        "replies": [*map(lines, replies)],
    }


def main():
    corpus, words = pathlib.Path(sys.argv[1]), set()
    for name, inputs in asyncio.run(collect()).items():
        (corpus / name).mkdir(parents=True)
        for number, text in enumerate(inputs):
            (corpus / name / str(number)).write_text(text)
            words.update(re.findall(r"\b[a-z][a-z_-]{2,20}\b", text))
    (corpus / "words").write_text("".join(f'"{word}"\n' for word in sorted(words)))


if __name__ == "__main__":
    main()
