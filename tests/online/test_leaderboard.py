"""The leaderboard's connection, as docs/protocol.md describes it."""
import json

import websockets

import harness
import tap

BOARD = {"type": "board", "version": 1, "period": "day", "day": "2025-03-01"}


class Board(harness.Case):
    async def connect(self):
        return self.closing(await websockets.connect(f"ws://{self.server.address}/v1/board"))

    async def ask(self, text):
        socket = await self.connect()
        await socket.send(text)
        return json.loads(await harness.soon(socket.recv()))

    async def test_what_is_no_request_is_refused(self):
        for text in ("[", b"{}", "{}", '{"type": "board"}', json.dumps({**BOARD, "period": 1})):
            self.assertEqual(await self.ask(text), {"type": "error", "code": "bad-message"})
        self.assertEqual(await self.ask(json.dumps({**BOARD, "version": 2})),
                         {"type": "error", "code": "unsupported-version", "versions": [1]})

    async def test_a_connection_carries_one_request(self):
        socket = await self.connect()
        await socket.send('{"type": "ping"}')
        await socket.send(json.dumps(BOARD))
        self.assertEqual(json.loads(await harness.soon(socket.recv())),
                         {"type": "board", "players": 0, "places": []})
        await socket.send(json.dumps(BOARD))
        with self.assertRaises(websockets.ConnectionClosed):
            await harness.soon(socket.recv())

    async def test_callers_may_leave_before_the_answer(self):
        for _ in range(20):
            socket = await self.connect()
            await socket.send(json.dumps(BOARD))
            socket.transport.abort()
        self.assertEqual((await self.ask(json.dumps(BOARD)))["players"], 0)


if __name__ == "__main__":
    tap.main()
