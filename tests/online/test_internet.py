"""A table hosted for the internet, on loopback: its certificate, its door, and what its host hears.

A guest here gets only an invitation whose places are all on loopback.
"""
import asyncio
import hashlib
import json
import os
import pathlib
import re
import signal
import socket
import ssl
import stat

import websockets

import tap
from client import new_code
from harness import HOST, Case, code_of, eventually, soon
from router import OUTER, Router, fault, http, say_nothing

DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
SHORT = ("--option", "target=10")


def port_of(invitation):
    return int(re.search(r":(\d+)/", invitation)[1])


def pin_of(invitation):
    return re.search(r"/key/(\w{32})/", invitation)[1]


def trusting_anyone():
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Internet(Case):
    needs_server = False

    async def host(self, *options, **variables):
        host = await self.cli("host", "--internet", "--bot", "easy", *options, **variables)
        return host, await host.invitation()

    async def behind(self, **answers):
        router = self.closing(await Router(**answers).start())
        return router, *await self.host(GIN_RUMMY_ROUTER=router.url)

    async def test_the_guest_keeps_the_place_that_answers(self):
        host, invitation = await self.host(*SHORT, "--json")
        _, stranger = await self.host()
        with socket.create_server((HOST, 0)) as mute:
            places = (f"{HOST}:{mute.getsockname()[1]}/or/{HOST}/{port_of(stranger)}"
                      f"/or/{HOST}/{port_of(invitation)}")
            guest = await self.bot("join", re.sub(r"//[^/]+", "//" + places, invitation))
            self.assertEqual(await guest.result(), await host.result())

    async def test_the_fingerprint_is_as_published_and_the_key_is_kept_private(self):
        host, invitation = await self.host()
        pem = ssl.get_server_certificate((HOST, port_of(invitation)))
        bits = int.from_bytes(hashlib.sha256(ssl.PEM_cert_to_DER_cert(pem)).digest()[:20], "big")
        self.assertEqual(pin_of(invitation),
                         "".join(DIGITS[bits >> shift & 31] for shift in range(155, -1, -5)))
        key = pathlib.Path(host.home, "gin-rummy/hosting.pem")
        self.assertEqual(stat.S_IMODE(key.stat().st_mode), 0o600)
        await host.close()
        host, later = await self.host(home=host.home)
        self.assertEqual(pin_of(later), pin_of(invitation))

        await host.close()
        key.write_text("Not a key")
        host = await self.cli("host", "--internet", home=host.home)
        await host.exits(1)
        self.assertIn("hosting.pem, is damaged", host.err)
        self.assertEqual(key.read_text(), "Not a key")

    async def test_a_certificate_that_an_authority_vouches_for_is_still_refused(self):
        certificate, key = await self.certify()
        server = await self.start_server("--certificate", certificate, "--key", key)
        host = await self.bot("host", server.url, GIN_RUMMY_CA_FILE=certificate)
        forged = (await host.invitation()).replace("/tls/", f"/key/{DIGITS}/")
        guest = await self.bot("join", forged, GIN_RUMMY_CA_FILE=certificate)
        await guest.exits(1)
        self.assertIn("is not the one in the invitation, so nothing was sent", guest.err)

    async def test_a_seat_follows_its_certificate_and_no_other(self):
        host, invitation = await self.host("--delay-ms", "60000")
        guest = await self.cli("join", invitation)
        await guest.prints("Hand 1")
        await guest.close()

        # With the seat's token sent, this would say that the seat is unknown, and keep trying.
        _, stranger = await self.host()
        forged = stranger.rsplit("/", 1)[0] + "/" + invitation.rsplit("/", 1)[1]
        misled = await self.cli("join", forged, home=guest.home)
        await misled.exits(1)
        self.assertIn("There is no table with that code", misled.err)

        moved = invitation.replace("/key/", f"/or/{HOST}/{port_of(stranger)}/key/")
        back = await self.cli("join", moved, home=guest.home)
        await back.prints("Hand 1")

    async def test_only_the_table_and_its_board_are_served(self):
        _, invitation = await self.host()
        address = f"{HOST}:{port_of(invitation)}"

        async def ask(path, **message):
            async with websockets.connect(f"wss://{address}{path}", ssl=trusting_anyone()) as link:
                await link.send(json.dumps({"version": 1, **message}))
                return json.loads(await soon(link.recv()))["type"]

        self.assertEqual(await ask(f"/v1/tables/{code_of(invitation)}", type="look"), "table")
        self.assertEqual(await ask("/v1/board", type="forget", token="ab" * 32), "forgotten")
        for path, status in (f"/v1/tables/{new_code()}", 410), ("/v1/vault", 404):
            with self.assertRaisesRegex(websockets.InvalidHandshake, str(status)):
                await ask(path, type="look")
        with self.assertRaises((websockets.InvalidHandshake, OSError, EOFError)):
            await websockets.connect(f"ws://{address}/v1/tables/{code_of(invitation)}")

    async def test_the_invitation_leads_with_the_outer_address_until_the_host_stops(self):
        router, host, invitation = await self.behind()
        port = port_of(invitation)
        self.assertRegex(invitation, rf"^gin-rummy://{OUTER}:{port}/or/{HOST}/{port}/key/")
        await host.prints("A friend anywhere can join")
        self.assertEqual(list(router.mappings), [port])
        host.kill()
        await eventually(lambda: not router.mappings)

    async def test_a_permanent_lease_is_removed_though_the_gateway_has_crashed(self):
        router = self.closing(await Router().start())
        router.lease_fault = 725
        host, invitation = await self.host(*SHORT, "--json", GIN_RUMMY_ROUTER=router.url)
        self.assertEqual(len(router.mappings), 1)
        pid = host.process.pid
        gateway = int(pathlib.Path(f"/proc/{pid}/task/{pid}/children").read_text())
        os.kill(gateway, signal.SIGKILL)
        await eventually(lambda: not os.path.exists(f"/proc/{gateway}"))
        nearby = f"gin-rummy://{HOST}:{port_of(invitation)}/key/{invitation.split('/key/')[1]}"
        guest = await self.bot("join", nearby)
        self.assertEqual(await guest.result(), await host.result())
        await eventually(lambda: not router.mappings)

    async def test_the_host_hears_why_not_and_what_to_do(self):
        async def hears(words, **answers):
            _, host, invitation = await self.behind(**answers)
            await host.prints(words.format(port=port_of(invitation)))
            return invitation

        by_hand = "Let your friend host, use a VPN or a server, or forward TCP port {port} "
        allow = r"refused to forward[^.]*\. Allow port sharing for this computer.*"
        shared = http(b"<NewExternalIPAddress>100.64.0.9</NewExternalIPAddress>")
        silent, refused, nonsense, private = await asyncio.gather(
            hears("did not answer.*" + by_hand, GetExternalIPAddress=say_nothing),
            hears(allow + by_hand.replace("Let", "let"), AddPortMapping=fault(606)),
            hears("made no sense.*" + by_hand, GET=http(b"?")),
            hears(r"no public address.*host, or use a VPN or a server\.\n",
                  GetExternalIPAddress=shared))
        self.assertTrue(refused.startswith(f"gin-rummy://{OUTER}:"))
        for invitation in silent, nonsense, private:
            self.assertRegex(invitation, rf"^gin-rummy://{HOST}:\d+/key/")

    async def test_it_takes_a_url_or_the_option(self):
        for arguments, words in (((), "give --internet instead"),
                                 (("--internet", f"ws://{HOST}"), "take no URL")):
            host = await self.cli("host", *arguments)
            await host.exits(2)
            self.assertIn(words, host.err)


if __name__ == "__main__":
    tap.main()
