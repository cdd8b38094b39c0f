"""Stands in for the browser's page: it sends what page/main.js sends, and keeps every message."""
import json
import secrets

import websockets

from harness import soon


class Page:
    def __init__(self, origin, code, language="en", **options):
        self.origin, self.code, self.language, self.options = origin, code, language, options
        self.key, self.socket, self.number = secrets.token_hex(32), None, 0
        self.screen, self.texts, self.keeps_texts = {}, [], True

    async def connect(self):
        self.socket = await websockets.connect(
            f"ws{self.origin[4:]}/play/socket?{self.language}", max_queue=None,
            **{"subprotocols": [f"table-{self.code}"], "origin": self.origin, **self.options})
        return self

    async def close(self):
        if self.socket:
            await self.socket.close()

    async def send(self, kind, **members):
        await self.socket.send(json.dumps({"type": kind, **members}))

    async def receive(self):
        text = await soon(self.socket.recv())
        self.texts += [text] * self.keeps_texts
        self.screen |= (message := json.loads(text))
        return message

    async def until(self, condition):
        while not condition():
            await self.receive()

    async def hello(self, name="Bob"):
        await self.connect()
        await self.send("hello", key=self.key, name=name)
        return await self.receive()

    async def act(self, action, **details):
        """Returns what is said until the action is done."""
        self.number += 1
        await self.send("action", **{"action": action, "number": self.number,
                                     "events": self.screen["events"], **details})
        said = []
        while self.screen.get("done") != self.number and self.screen["type"] != "end":
            said += (await self.receive()).get("said", [])
        return " ".join(said)

    def words(self):
        """Of the page that covers the table."""
        return " ".join(row["text"] for part in self.screen["page"]["lists"]
                        for row in part["rows"])

    def is_due(self):
        return bool(self.screen["own"].get("to-move") or self.screen["result"])

    def choose(self):
        """The action of a simple player who goes by the screen alone, and its details."""
        moves = [button["action"] for button in self.screen["status"]["moves"]]
        panels = {panel["id"]: panel for panel in self.screen["panels"]}
        for move in "play.next-hand", "play.knock-now", "play.go-out", "play.pass":
            if move in moves:
                return move, {}
        if "plays" in panels:
            return "play.accept-offer(0)", {}
        if "rehearsal" not in panels:
            return "play.draw", {}
        cards = [card["card"] for card in panels["rehearsal"]["grid"]["cards"]
                 if not card.get("dimmed")]
        return "play.use-card", {"card": cards[0]}

    async def move(self):
        action, details = self.choose()
        return await self.act(action, **details)

    async def play_hand(self):
        while await self.until(self.is_due) or not self.screen["result"]:
            await self.move()
