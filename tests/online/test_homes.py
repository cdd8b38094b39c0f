"""A host behind a NAT router that runs the real miniupnpd, and a friend outside. See with-homes."""
import os
import re

import tap
from harness import Program, eventually
from homes import OUTER, HomesCase, forwarded, run, set_outer

SHORT = ("--option", "target=10")


class Homes(HomesCase):
    async def test_a_match_is_finished_and_the_port_closed(self):
        await self.start_router()
        host = await self.bot_at("home", "host", "--internet", *SHORT)
        invitation = await host.invitation()
        self.assertRegex(invitation, rf"^gin-rummy://{OUTER}:4618/or/192\.168\.1\.2/4618/key/")
        self.assertEqual(forwarded(), {4618: 4618})
        self.assertEqual(re.findall(r":(\d+) ", run("ip netns exec home ss -Hlnt")), ["4618"])

        forged = re.sub(r"/key/\w+", "/key/" + "7" * 32, invitation)
        misled = await self.bot_at("far", "join", forged)
        await misled.exits(1)
        self.assertIn("is not the one in the invitation", misled.err)

        guest = await self.bot_at("far", "join", invitation)
        self.assertEqual(await guest.result(), await host.result())
        self.assertEqual(forwarded(), {})

    async def test_a_killed_host_gets_its_port_back(self):
        await self.start_router("deny 4618 0.0.0.0/0 0-65535")
        host = await self.bot_at("home", "host", "--internet", *SHORT, "--delay-ms", "60000")
        invitation = await host.invitation()
        (port, _), = forwarded().items()
        self.assertNotEqual(port, 4618)
        guest = await self.bot_at("far", "join", invitation)
        await self.says(guest, "Hand 1")

        await host.close()
        await eventually(lambda: not forwarded())
        await self.says(guest, "Reconnecting")
        host = await self.bot_at("home", "join", invitation, home=host.home)
        self.assertEqual(await guest.result(), await host.result())
        self.assertNotIn("has a new invitation", host.err)
        self.assertEqual(forwarded(), {})

    async def test_a_new_outer_address_brings_a_new_invitation_to_the_same_seat(self):
        await self.start_router()
        host = await self.bot_at("home", "host", "--internet", *SHORT)
        invitation = await host.invitation()
        guest = await self.bot_at("far", "join", invitation, "--delay-ms", "60000")
        await self.says(guest, "Hand 1")

        set_outer("11.0.0.9")
        renewed = (await host.prints(r"\n(gin-rummy://\S+)\n"))[1]
        self.assertEqual(renewed, invitation.replace(OUTER, "11.0.0.9"))
        self.assertIn("has a new invitation", host.err)
        await guest.close()
        guest = await self.bot_at("far", "join", renewed, home=guest.home)
        self.assertEqual(await guest.result(), await host.result())

    async def test_a_silent_router_leaves_the_home_network_and_ipv6(self):
        for side, port, network in ("home", "lan0", "2001:db8:1:"), ("far", "wan0", "2001:db8:2:"):
            run(f"ip address add {network}:1/64 dev {port} nodad")
            run(f"ip -n {side} address add {network}:2/64 dev eth0 nodad")
            run(f"ip -n {side} route add default via {network}:1")
            self.addCleanup(run, f"ip -n {side} -6 address flush dev eth0 scope global")
        with open("/proc/sys/net/ipv6/conf/all/forwarding", "w") as switch:
            switch.write("1")

        host = await self.bot_at("home", "host", "--internet", *SHORT)
        invitation = await host.invitation()
        self.assertRegex(invitation, r"^gin-rummy://192\.168\.1\.2:4618/or/2001:db8:1::2/4618/key/")
        await self.says(host, "Your router did not answer")
        self.assertIn("forward TCP port 4618", host.err)
        guest = await self.bot_at("far", "join", invitation)
        self.assertEqual(await guest.result(), await host.result())

    async def test_a_router_behind_a_carrier_says_so(self):
        set_outer("100.64.0.1")
        await self.start_router()
        host = await self.bot_at("home", "host", "--internet")
        await self.says(host, "Your router has no public address")
        self.assertEqual(forwarded(), {})

    async def test_a_computer_with_a_public_address_needs_no_router(self):
        host = await self.bot_at("far", "host", "--internet", *SHORT)
        guest = await self.bot_at("home", "join", await host.invitation())
        self.assertEqual(await guest.result(), await host.result())
        self.assertNotIn("router", host.err)

    async def test_the_address_of_an_ipv6_only_network_is_not_public(self):
        run("ip netns add mobile")
        for command in "link set lo up", "link add clat up type veth", "link set veth0 up", \
                "address add 192.0.0.1/32 dev clat":
            run(f"ip -n mobile {command}")
        host = await self.bot_at("mobile", "host", "--internet")
        self.assertNotIn("192.0.0.1", await host.invitation())
        await self.says(host, "cannot join yet")


class ServerOffLoopback(HomesCase):
    async def serve(self, *options):
        server = self.closing(await Program.start(
            "ip", "netns", "exec", "far", os.environ["GIN_RUMMY_SERVER"], "--data", self.folder,
            "--listen", "0.0.0.0:4617", *options))
        await self.says(server, "started")
        return server

    async def test_it_makes_a_certificate_and_keeps_it(self):
        server = await self.serve()
        self.assertRegex(server.out, r"^Listening on wss://0\.0\.0\.0:4617\n"
                                     r"Players connect to wss://11\.0\.0\.2:4617/key/\w{32}\n$")
        host = await self.bot_at("home", "host", server.out.split()[-1], *SHORT)
        guest = await self.bot_at("home", "join", await host.invitation())
        self.assertEqual(await guest.result(), await host.result())

        await server.close()
        self.assertEqual((await self.serve()).out, server.out)
        backup = self.closing(await Program.start(
            os.environ["GIN_RUMMY_SERVER"], "--data", self.folder, "--backup", self.folder / "b"))
        await backup.exits(0)
        self.assertEqual((self.folder / "b/server.pem").read_text(),
                         (self.folder / "server.pem").read_text())
        self.assertEqual((self.folder / "b/server.pem").stat().st_mode & 0o777, 0o600)

    async def test_plain_text_must_be_asked_for(self):
        for options in ["--plain-text"], ["--trust-proxy", OUTER]:
            server = await self.serve(*options)
            self.assertEqual(server.out, "Listening on ws://0.0.0.0:4617\n")
            await server.close()
        self.assertFalse((self.folder / "server.pem").exists())


if __name__ == "__main__":
    tap.main()
