"""A host behind a NAT router that mostly runs miniupnpd, and a friend outside. See with-homes."""
import asyncio
import os
import re
import socket
import struct

import tap
from harness import Program, eventually
from homes import (INNER, NO_UPNP, OUTER, PCP_PORT, STABLE, ForwardingRouter, HomesCase, forwarded,
                   pinholes, run, set_outer, temporary_addresses)
from router import Router, fault, http, reply, ask_again, dismiss

SHORT = ("--option", "target=10")
FORWARD = ("forward", 4618, 4618, "Gin Rummy 123456")
CARRIER = "100.64.0.1"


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
        await self.add_ipv6()
        host = await self.bot_at("home", "host", "--internet", *SHORT)
        invitation = await host.invitation()
        self.assertRegex(invitation, r"^gin-rummy://192\.168\.1\.2:4618/or/2001:db8:1::2/4618/key/")
        await self.says(host, "Your router did not answer")
        self.assertIn("forward TCP port 4618", host.err)
        guest = await self.bot_at("far", "join", invitation)
        self.assertEqual(await guest.result(), await host.result())

    async def test_a_router_behind_a_carrier_says_so(self):
        set_outer(CARRIER)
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


class KindsOfRouter(HomesCase):
    async def host(self, **variables):
        host = await self.bot_at("home", "host", "--internet", *SHORT, **variables)
        return host, await host.invitation()

    async def finish(self, host, invitation):
        guest = await self.bot_at("far", "join", invitation)
        self.assertEqual(await guest.result(), await host.result())
        await eventually(lambda: not forwarded())

    async def play_by_ipv4(self, **variables):
        host, invitation = await self.host(**variables)
        (port, inner_port), = forwarded().items()
        self.assertRegex(invitation, rf"^gin-rummy://{OUTER}:{port}/")
        self.assertEqual(inner_port, 4618)
        await self.finish(host, invitation)
        return port

    async def play_by_ipv6(self, *settings):
        set_outer(CARRIER)
        await self.add_guarded_ipv6()
        await self.start_router(*settings)
        host, invitation = await self.host()
        self.assertRegex(invitation, rf"^gin-rummy://\[{STABLE}\]:4618/or/192\.168\.1\.2/4618"
                                     rf"/or/{temporary_addresses()[0]}/4618/key/")
        await self.says(host, "A friend who has IPv6 can join")
        self.assertEqual((forwarded(), pinholes()), ({}, {(STABLE, 4618)}))
        await self.finish(host, invitation)

    async def verdict(self, **variables):
        gateway = await self.gateway(*FORWARD, **variables)
        await dismiss(gateway)
        return gateway.out.strip()

    async def probe(self, status, **variables):
        await (await self.gateway("probe", **variables)).exits(status)

    async def test_a_match_by_nat_pmp(self):
        self.drop_version(2)
        await self.start_router(*NO_UPNP, "deny 4618 0.0.0.0/0 0-65535")
        self.assertNotEqual(await self.play_by_ipv4(), 4618)

    async def test_a_match_by_pcp(self):
        self.drop_version(0)
        await self.start_router(*NO_UPNP, "deny 4618 0.0.0.0/0 0-65535")
        port, _ = await asyncio.gather(self.play_by_ipv4(), self.probe(0))
        self.assertNotEqual(port, 4618)

    async def test_a_carrier_is_recognised_without_upnp(self):
        set_outer(CARRIER)
        await self.start_router(*NO_UPNP)
        self.assertRegex(await self.verdict(), "^private 0")
        self.assertEqual(forwarded(), {})

    async def test_a_match_on_a_permanent_lease_clears_one_that_a_crash_left(self):
        router = self.closing(await ForwardingRouter().start(INNER))
        router.outer, router.lease_fault = OUTER, 725
        crashed = await self.gateway("forward", 4700, 4700, "Gin Rummy abcdef",
                                     GIN_RUMMY_ROUTER=router.url)
        await crashed.prints("^open")
        await crashed.close()
        self.assertEqual(forwarded(), {4700: 4700})
        host, invitation = await self.host(GIN_RUMMY_ROUTER=router.url)
        await eventually(lambda: forwarded() == {4618: 4618})
        await self.finish(host, invitation)

    async def test_a_match_through_a_pinhole_by_upnp(self):
        self.drop_version(2)
        await self.play_by_ipv6()
        await eventually(lambda: not pinholes())

    async def test_a_match_through_a_pinhole_by_pcp(self):
        await self.play_by_ipv6(*NO_UPNP)

    async def test_a_killed_host_gets_its_pinhole_back(self):
        set_outer(CARRIER)
        await self.add_guarded_ipv6()
        await self.start_router()
        host = await self.bot_at("home", "host", "--internet", *SHORT, "--delay-ms", "60000")
        invitation = await host.invitation()
        guest = await self.bot_at("far", "join", invitation)
        await self.says(guest, "Hand 1")

        await host.close()
        await eventually(lambda: not pinholes())
        host = await self.bot_at("home", "join", invitation, home=host.home)
        self.assertEqual(await guest.result(), await host.result())
        self.assertNotIn("has a new invitation", host.err)

    async def open_both(self):
        gateway = await self.gateway(*FORWARD)
        await gateway.prints(f"^open 4618 {OUTER}\n")
        await eventually(pinholes)
        return gateway

    async def renew_both(self, gateway, router):
        start = len(router.err)
        self.assertEqual(await ask_again(gateway), f"open 4618 {OUTER}")
        await eventually(lambda: re.search("#AddPortMapping|NAT-PMP port mapping request",
                                           router.err[start:]))
        await eventually(lambda: re.search("updating (pinhole|lease)", router.err))
        await eventually(lambda: pinholes() == {(STABLE, 4618)})
        self.assertEqual(forwarded(), {4618: 4618})

    async def start_and_probe(self, *settings):
        await self.add_guarded_ipv6()
        router = await self.start_router(*settings)
        await self.probe(0, GIN_RUMMY_HOST_ADDRESS="192.168.1.2")
        await self.probe(0, GIN_RUMMY_HOST_ADDRESS=STABLE)
        self.assertEqual((forwarded(), pinholes()), ({}, set()))
        return router

    async def test_both_ways_in_are_renewed_and_removed_by_upnp(self):
        self.drop_version(2)
        router = await self.start_and_probe()
        gateway = await self.open_both()
        await self.renew_both(gateway, router)
        await dismiss(gateway)
        self.assertEqual((forwarded(), pinholes()), ({}, set()))

    async def test_both_ways_in_are_renewed_and_removed_by_nat_pmp_and_pcp(self):
        router = await self.start_and_probe(*NO_UPNP)
        # Removal comes first: miniupnpd forgets whose a pinhole is when PCP renews it.
        await dismiss(await self.open_both())
        self.assertEqual((forwarded(), pinholes()), ({}, set()))
        await self.renew_both(await self.open_both(), router)

    async def test_a_probe_counts_a_pinhole_and_a_public_address_but_no_carrier(self):
        set_outer(CARRIER)
        await self.add_guarded_ipv6()
        await self.start_router("enable_natpmp=yes")
        await asyncio.gather(self.probe(0), self.probe(0, side="far"),
                             self.probe(1, GIN_RUMMY_HOST_ADDRESS="192.168.1.2"))

    async def test_a_refused_pinhole_behind_a_carrier_says_what_to_allow(self):
        await self.add_ipv6()
        services = "".join(
            f"<service><serviceType>urn:schemas-upnp-org:service:{name}:1</serviceType>"
            "<controlURL>/control</controlURL></service>"
            for name in ("WANIPConnection", "WANIPv6FirewallControl"))
        router = self.closing(await Router(
            GET=http(f"<root>{services}</root>".encode()),
            GetFirewallStatus=reply(FirewallEnabled=1, InboundPinholeAllowed=1),
            AddPinhole=fault(606)).start(INNER))
        router.outer = CARRIER
        host, _ = await self.host(GIN_RUMMY_ROUTER=router.url)
        await self.says(host, "connections in, so a friend elsewhere cannot join yet. Allow port")
        for answer in reply(), reply(UniqueID="%n"), http(b"\xff<UniqueID>70000</UniqueID>"):
            router.answers["AddPinhole"] = answer
            self.assertEqual(await self.verdict(GIN_RUMMY_ROUTER=router.url),
                             f"private 0 {CARRIER}")
        router.answers["GetFirewallStatus"] = reply(FirewallEnabled=0, InboundPinholeAllowed=0)
        self.assertEqual(await self.verdict(GIN_RUMMY_ROUTER=router.url), f"ipv6 0  {STABLE}")

    async def test_another_device_is_not_taken_for_the_router(self):
        lamp = self.closing(await Router(GET=http(b"<root><device/></root>")).start(INNER))
        found = f"HTTP/1.1 200 OK\r\nST: upnp:rootdevice\r\nLOCATION: {lamp.url}\r\n\r\n"
        await self.respond(("", 1900), lambda _: found.encode(), group="239.255.255.250")
        self.add_chain("input", f"udp dport {PCP_PORT} drop")
        gateway = await self.gateway(*FORWARD)
        gateway.process.stdin.close()
        # After this long the game would no longer wait for it.
        await asyncio.gather(gateway.exits(0, seconds=8), self.probe(1))
        self.assertEqual(gateway.out, "silent 0 \n")
        self.assertIn(("GET", {}), lamp.asked)

    async def test_the_gateway_is_left_alone_if_the_settings_rule_it_out(self):
        heard = []
        await self.respond((INNER, PCP_PORT), heard.append)
        for variables in ({"GIN_RUMMY_HOST_ADDRESS": "127.0.0.1"},
                          {"GIN_RUMMY_HOST_ADDRESS": "::1"},
                          {"GIN_RUMMY_ROUTER": "http://127.0.0.1:1/"}):
            self.assertEqual(await self.verdict(**variables), "silent 0")
            await self.probe(1, **variables)
        self.assertEqual(heard, [])

    async def test_answers_by_nat_pmp_and_pcp_are_checked(self):
        def pcp(request, result=0, outer=OUTER, nonce=None):
            if request[0] == 0:
                return bytes([2, 0x80, 0, 1]) + bytes(20)
            return (bytes([2, 0x81, 0, result]) + request[4:8] + bytes(16)
                    + (nonce or request[24:36]) + request[36:56] + socket.inet_aton(outer))

        def nat_pmp(request, result=0, port=4618):
            if request[0] != 0:
                return bytes([0, 0x81, 0, 1]) + bytes(4)
            if request[1] == 0:
                return bytes([0, 0x80]) + bytes(6) + socket.inet_aton(OUTER)
            return struct.pack("!BBHIHHI", 0, 0x82, result, 0, 4618, port, 180)

        router = await self.respond((INNER, PCP_PORT), pcp)
        gateway = await self.gateway(*FORWARD)
        await gateway.prints(f"^open 4618 {OUTER}\n")
        for router.answer, verdict in (
                (lambda request: pcp(request, nonce=bytes(12)), "nonsense 0 "),
                (lambda request: pcp(request)[:56], "nonsense 0 "),
                (lambda request: pcp(request, result=2), "refused 0 "),
                (lambda request: pcp(request, outer=CARRIER), f"private 0 {CARRIER}"),
                (lambda request: nat_pmp(request)[:10], "nonsense 0 "),
                (lambda request: nat_pmp(request, port=0), f"nonsense 0 {OUTER}"),
                (lambda request: nat_pmp(request, result=2), f"refused 0 {OUTER}")):
            self.assertEqual(await ask_again(gateway), verdict)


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
