"""Matches between real bots go on through broken links, killed servers and killed clients."""
import asyncio
import json
import signal

import harness
import tap
from harness import CUT_AFTER, CUT_BEFORE, DOWN, UP, soon

# Every match has the first four: the commitment, a ready, the deal and a move.
KILL_AT = (4, 5, 7, 8, 15, 30, 50)
CERTAIN_KILLS = 4
# A client waits longer each time that it is cut off before it has caught up.
CUT_MATCH_SECONDS = 150


class Cutter:
    """Cuts the link at each message of the first hand, the first time that it comes."""

    def __init__(self, direction, verdict):
        self.direction, self.verdict = direction, verdict
        self.cuts = set()
        self.hand_is_over = False

    def __call__(self, direction, message):
        name = self.name(message)
        cut = direction == self.direction and not self.hand_is_over and name not in self.cuts
        self.hand_is_over |= message.get("event") == "showdown"
        if not cut:
            return None
        self.cuts.add(name)
        return self.verdict

    @staticmethod
    def name(message):
        """Greetings, welcomes and presence come anew after each cut, so each is cut only once."""
        kind = message["type"]
        return kind, message.get({"event": "number", "move": "after", "ready": "after"}.get(kind))


class Killer:
    """Kills a program as each of the chosen events is on its way to a client."""

    def __init__(self, victim):
        self.victim, self.numbers, self.kills = victim, list(KILL_AT), 0

    def __call__(self, direction, message):
        if not self.numbers or message.get("number") != self.numbers[0]:
            return None
        del self.numbers[0]
        self.kills += 1
        self.victim().kill()
        return CUT_AFTER


class Recovery(harness.Case):
    async def start_match(self, meddlers, bots):
        """Seats two bots, each behind a proxy. Returns the table's code and the proxies."""
        proxies = [await self.proxy(meddle) for meddle in meddlers]
        bots.append(await self.bot("host", f"ws://{proxies[0].address}", level="medium"))
        code = harness.code_of(await bots[0].invitation())
        bots.append(await self.bot("join", harness.invite(proxies[1].address, code)))
        return code, proxies

    async def history(self, code, proxy):
        """The table's events as the server now tells them to the seat behind the proxy."""
        tokens = {greeting["token"] for kind in ("open", "join", "resume")
                  for greeting in proxy.messages(UP, kind)}
        self.assertEqual(len(tokens), 1)
        client = await self.client(code)
        await client.send("resume", version=1, token=tokens.pop())
        welcome = await client.receive()
        return [json.loads(await soon(client.socket.recv())) for _ in range(welcome["last"])]

    async def assert_finished(self, code, proxies, bots, same_processes=True, **patience):
        """Returns the events."""
        first, second = [await bot.result(**patience) for bot in bots]
        self.assertEqual(first, second)
        self.assertGreaterEqual(first["totals"][first["winner"] - 1], 100)
        for seat, proxy in enumerate(proxies, 1):
            events = await self.history(code, proxy)
            last_play = [event for event in events if event["event"] != "seen"][-1]
            self.assertEqual(last_play["totals"], first["totals"])
            for event in proxy.messages(DOWN, "event"):
                self.assertEqual(event, events[event["number"] - 1], "The server took this back")
            if same_processes:
                self.assert_each_move_was_made_once(seat, proxy, events)
        return events

    def assert_each_move_was_made_once(self, seat, proxy, events):
        def essence(move):
            return move["action"], move["card"] if move["action"] in ("discard", "knock") else None

        sent = {}
        for move in proxy.messages(UP, "move"):
            self.assertEqual(sent.setdefault(move["after"], move), move)
        self.assertEqual([(after + 1, essence(move)) for after, move in sent.items()],
                         [(event["number"], essence(event)) for event in events
                          if event["event"] == "move" and event["seat"] == seat])

    async def play_through_cuts(self, direction, verdict):
        cutters, bots = [Cutter(direction, verdict) for _ in range(2)], []
        code, proxies = await self.start_match(cutters, bots)
        events = await self.assert_finished(code, proxies, bots, seconds=CUT_MATCH_SECONDS)
        hand = events[:[event["event"] for event in events].index("showdown") + 1]
        for seat, cutter in enumerate(cutters, 1):
            if direction == DOWN:
                expected = {("event", event["number"]) for event in hand} | {("welcome", None)}
            else:
                expected = {("move", event["number"] - 1) for event in hand
                            if event["event"] == "move" and event["seat"] == seat}
            self.assertLessEqual(expected, cutter.cuts)

    async def test_the_link_is_cut_at_every_message_of_a_hand(self):
        async def play(direction, verdict):
            try:
                await self.play_through_cuts(direction, verdict)
            except AssertionError as error:
                raise AssertionError(f"With a {verdict} each message {direction}") from error

        # Side by side, because each match mostly waits to reconnect.
        for outcome in await asyncio.gather(
                *(play(direction, verdict) for direction in (UP, DOWN)
                  for verdict in (CUT_BEFORE, CUT_AFTER)), return_exceptions=True):
            if outcome:
                raise outcome

    async def test_the_server_is_killed(self):
        killer, bots = Killer(lambda: self.server.program), []
        code, proxies = await self.start_match([killer, None], bots)
        over = asyncio.gather(*(bot.ended for bot in bots))
        restarts = 0
        while not over.done() or restarts < killer.kills:
            await soon(asyncio.wait([over, self.server.program.ended],
                                    return_when=asyncio.FIRST_COMPLETED))
            if restarts < killer.kills or not over.done():
                await self.server.program.exits(-signal.SIGKILL)
                await self.server.start()
                restarts += 1
        await self.assert_finished(code, proxies, bots)
        self.assertGreaterEqual(restarts, CERTAIN_KILLS)

    async def play_through_kills(self, index):
        bots = []
        killer = Killer(lambda: bots[index])
        code, proxies = await self.start_match([killer if i == index else None for i in (0, 1)],
                                               bots)
        returns = 0
        while await soon(asyncio.shield(bots[index].ended)) and returns < killer.kills:
            returns += 1
            bots[index] = await self.bot("join", harness.invite(proxies[index].address, code),
                                         home=bots[index].home)
        await self.assert_finished(code, proxies, bots, same_processes=False)
        self.assertGreaterEqual(returns, CERTAIN_KILLS)

    async def test_the_host_is_killed(self):
        await self.play_through_kills(0)

    async def test_the_guest_is_killed(self):
        await self.play_through_kills(1)

    async def test_a_client_killed_at_the_last_showdown_returns_to_the_result(self):
        def kill_at_the_end(direction, message):
            if message.get("winner") and len(bots) == 1:
                bots[0].kill()
                return CUT_BEFORE

        proxy = await self.proxy(kill_at_the_end)
        host = await self.open_table(target=1)
        invitation = harness.invite(proxy.address, host.code)
        bots = [await self.bot("join", invitation)]
        state = await host.play()
        await bots[0].exits(-signal.SIGKILL)
        bots.append(await self.bot("join", invitation, home=bots[0].home))
        self.assertEqual((await bots[1].result())["totals"], state["totals"])

    async def test_a_bot_knocks_once_when_the_showdown_is_late(self):
        knocked = asyncio.Event()

        def deliver_nothing_after_a_knock(direction, message):
            if direction == DOWN and message.get("action") == "knock":
                knocked.set()
            elif direction == DOWN and knocked.is_set():
                return {"type": "pong"}

        _, proxies = await self.start_match([deliver_nothing_after_a_knock] * 2, [])
        await soon(knocked.wait())
        await asyncio.sleep(1)
        knocks = [move for proxy in proxies for move in proxy.messages(UP, "move")
                  if move["action"] == "knock"]
        self.assertEqual(len(knocks), 1, knocks)

    async def test_a_second_server_on_the_same_data_is_refused(self):
        host = await self.open_table()
        second = self.closing(await harness.Server(self.server.data).launch())
        await second.exits(1)
        self.assertEqual(second.out, "")
        self.assertIn(self.server.data, second.err)
        self.assertIn("Another program is using", second.err)
        self.assertEqual((await self.join_table(host.code)).seat, 2)


if __name__ == "__main__":
    tap.main()
