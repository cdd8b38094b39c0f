"""gin-rummy-gateway against a mock router that is helpful, stubborn or out of its mind."""
import os
import random
import signal
import socket

import tap
from harness import HOST, Case, Program, eventually
from router import OUTER, Router, fault, http, reply, ask_again, dismiss

LABEL = "Gin Rummy 123456"
STRANGER = {"InternalClient": "127.0.0.1", "InternalPort": "80", "PortMappingDescription": "Web"}


class Gateway(Case):
    needs_server = False

    async def router(self, **answers):
        return self.closing(await Router(**answers).start())

    async def forward(self, router, outer=4618):
        gateway = self.closing(await Program.start(
            os.environ["GIN_RUMMY_GATEWAY"], "forward", 4618, outer, LABEL,
            GIN_RUMMY_ROUTER=router.url))
        await gateway.prints("\n")
        return gateway

    async def verdict(self, **answers):
        gateway = await self.forward(await self.router(**answers))
        await dismiss(gateway)
        return gateway.out.strip()

    async def test_the_lease_is_short_and_renewed_and_removed(self):
        router = await self.router()
        gateway = await self.forward(router, outer=20000)
        self.assertEqual(gateway.out, f"open 20000 {OUTER}\n")
        self.assertEqual(router.mappings, {20000: {
            "RemoteHost": "", "ExternalPort": "20000", "Protocol": "TCP", "InternalPort": "4618",
            "InternalClient": "127.0.0.1", "Enabled": "1", "PortMappingDescription": LABEL,
            "LeaseDuration": "180"}})
        router.mappings.clear()
        router.outer = "203.0.113.8"
        self.assertEqual(await ask_again(gateway), "open 20000 203.0.113.8")
        self.assertEqual(list(router.mappings), [20000])
        # Control-C reaches it along with the game.
        gateway.process.send_signal(signal.SIGINT)
        await dismiss(gateway)
        self.assertEqual(router.mappings, {})

    async def test_a_taken_port_is_left_to_its_owner(self):
        router = await self.router()
        router.mappings[4618] = STRANGER
        gateway = await self.forward(router)
        port = int((await gateway.prints(r"^open (\d+) "))[1])
        self.assertEqual(sorted(router.mappings), [4618, port])
        self.assertEqual(await ask_again(gateway), f"open {port} {OUTER}")
        await dismiss(gateway)
        self.assertEqual(router.mappings, {4618: STRANGER})

    async def test_a_port_left_behind_by_this_table_is_taken_back(self):
        router = await self.router()
        router.mappings[20000] = {**STRANGER, "PortMappingDescription": LABEL}
        gateway = await self.forward(router, outer=20000)
        self.assertEqual(gateway.out, f"open 20000 {OUTER}\n")
        self.assertEqual(router.mappings[20000]["InternalPort"], "4618")

    async def test_a_refusal_is_tried_a_few_times(self):
        for code, leases in (718, ["180"] * 8), (606, ["180"] * 8), (725, ["180", "0"]):
            router = await self.router(AddPortMapping=fault(code))
            gateway = await self.forward(router)
            self.assertEqual(gateway.out, f"refused 0 {OUTER}\n")
            self.assertEqual(router.leases(), leases)
            del router.answers["AddPortMapping"]
            self.assertEqual(await ask_again(gateway), f"open 4618 {OUTER}")

    async def test_a_permanent_lease_is_made_once_and_removed(self):
        for code in 725, 402:
            router = await self.router()
            router.lease_fault = code
            gateway = await self.forward(router)
            self.assertEqual(gateway.out, f"open 4618 {OUTER}\n")
            self.assertEqual(await ask_again(gateway), f"open 4618 {OUTER}")
            self.assertEqual(router.leases(), ["180", "0"])
            router.mappings.clear()
            self.assertEqual(await ask_again(gateway), f"open 4618 {OUTER}")
            self.assertEqual(router.mappings[4618]["LeaseDuration"], "0")
            await dismiss(gateway)
            self.assertEqual(router.mappings, {})

    async def test_only_what_a_crash_left_behind_is_cleared(self):
        def entry(port, client=HOST, label="Gin Rummy abcdef"):
            return {"InternalClient": client, "InternalPort": port, "PortMappingDescription": label}

        with socket.create_server((HOST, 0)) as table, socket.create_server((HOST, 0)) as crashed:
            open_port, dead_port = table.getsockname()[1], crashed.getsockname()[1]
            crashed.close()
            kept = {20001: entry(open_port), 20002: entry(dead_port, client="127.0.0.2"),
                    20003: entry(dead_port, label="Web"), 20004: entry("none"),
                    20005: {**entry(dead_port), "Protocol": "UDP"}}
            left = {20006: entry(dead_port), 20007: entry(4618),
                    20008: entry(dead_port, client="127.0.0.2", label=LABEL)}
            router = await self.router()
            router.lease_fault = 725
            router.mappings = {**left, **kept}
            gateway = await self.forward(router)
            await eventually(lambda: not left.keys() & router.mappings.keys())
            self.assertEqual(await ask_again(gateway), f"open 4618 {OUTER}")
            self.assertEqual(router.leases(), ["180", "0"])
            await dismiss(gateway)
            self.assertEqual(router.mappings, kept)

    async def test_a_list_that_never_ends_is_given_up(self):
        router = await self.router(GetGenericPortMappingEntry=reply(NewExternalPort=80))
        await dismiss(await self.forward(router))
        self.assertEqual(router.mappings, {})

    async def test_an_outer_address_that_is_private_gets_no_port(self):
        for address in ("10.1.2.3", "172.31.0.1", "192.168.0.2", "100.64.0.1", "100.127.255.254",
                        "192.0.0.2", "0.0.0.0", ""):
            router = await self.router()
            router.outer = address
            gateway = await self.forward(router)
            self.assertEqual((gateway.out, router.mappings), (f"private 0 {address}\n", {}))

    async def test_nonsense_is_called_nonsense(self):
        noise = random.Random(1).randbytes(5000)
        for description in http(noise), http(b"<html>Log in</html>"), http(b"<a>" * 20000):
            self.assertEqual(await self.verdict(GET=description), "nonsense 0")
        for address in "1.2.3", "999.1.1.1", "127.0.0.1", "224.0.0.1", "%n\x1b[2J", "9" * 5000:
            answer = reply(NewExternalIPAddress=address)
            self.assertEqual(await self.verdict(GetExternalIPAddress=answer), "nonsense 0")
        garbled = {"GetExternalIPAddress": http(noise), "GetStatusInfo": http(noise)}
        self.assertEqual(await self.verdict(**garbled), "nonsense 0")
        self.assertEqual(await self.verdict(AddPortMapping=fault("x")), f"nonsense 0 {OUTER}")

    async def test_a_yes_that_forwards_nothing_is_nonsense(self):
        for answer in http(b"<html>Log in</html>"), reply():
            self.assertEqual(await self.verdict(AddPortMapping=answer), f"nonsense 0 {OUTER}")

    async def test_a_probe_only_reads(self):
        for address, status in (OUTER, 0), ("100.64.0.1", 1), ("1.2.3", 1):
            router = await self.router()
            router.outer = address
            probe = self.closing(await Program.start(
                os.environ["GIN_RUMMY_GATEWAY"], "probe", GIN_RUMMY_ROUTER=router.url))
            await probe.exits(status)
            self.assertEqual([action for action, _ in router.asked],
                             ["GET", "GetExternalIPAddress"])


if __name__ == "__main__":
    tap.main()
