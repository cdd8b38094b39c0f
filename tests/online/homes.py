"""Works the router and the two computers of with-homes."""
import ipaddress
import os
import re
import socket
import subprocess

from harness import Case, Program, eventually
from router import Responder, Router

OUTER = "11.0.0.1"
INNER = "192.168.1.1"
STABLE = "2001:db8:1::2"
PCP_PORT = 5351
NO_UPNP = ("enable_upnp=no", "enable_natpmp=yes")


def run(command):
    return subprocess.run(command.split(), check=True, capture_output=True, text=True).stdout


def forwarded():
    """The router's outer ports, each with the inner port that it leads to."""
    rules = run("nft list chain inet filter prerouting_miniupnpd")
    return {int(outer): int(inner)
            for outer, inner in re.findall(r"dport (\d+) dnat ip to 192\.168\.1\.2:(\d+)", rules)}


def set_outer(address):
    run("ip -4 address flush dev wan0")
    run(f"ip address add {address}/24 dev wan0")


def pinholes():
    """The IPv6 addresses and ports that the router lets in."""
    rules = run("nft list chain inet filter miniupnpd")
    return {(str(ipaddress.IPv6Address(int(address, 16))), int(port))
            for port, address in re.findall(r"dport (\d+) @nh,192,128 (\w+)", rules)}


def temporary_addresses():
    return re.findall(r"inet6 ([\w:]+)", run("ip -n home -6 address show temporary -tentative"))


class ForwardingRouter(Router):
    """The mock, made to forward what it says, for manners that miniupnpd cannot be given."""

    def answer(self, action, fields):
        answer = super().answer(action, fields)
        if action in ("AddPortMapping", "DeletePortMapping"):
            run("nft flush chain inet filter prerouting_miniupnpd")
            for port, entry in self.mappings.items():
                run(f"nft add rule inet filter prerouting_miniupnpd iif wan0 tcp dport {port} "
                    f"dnat ip to {entry['InternalClient']}:{entry['InternalPort']}")
        return answer


class HomesCase(Case):
    needs_server = False

    async def asyncSetUp(self):
        await super().asyncSetUp()
        set_outer(OUTER)
        for chain in "miniupnpd", "prerouting_miniupnpd":
            run(f"nft flush chain inet filter {chain}")

    async def start_router(self, *settings):
        file = self.folder / "router.conf"
        file.write_text("\n".join(["ext_ifname=wan0", "listening_ip=lan0", *settings, ""]))
        daemon = self.closing(await Program.start(
            os.environ["GIN_MINIUPNPD"], "-d", "-f", file, "-P", self.folder / "router.pid"))
        port = PCP_PORT if "enable_natpmp=yes" in settings else 1900
        await eventually(lambda: f":{port} " in run("ss -lnu"))
        return daemon

    def add_chain(self, hook, *rules):
        run(f"nft add chain inet filter test_{hook} {{ type filter hook {hook} priority 0 ; }}")
        self.addCleanup(run, f"nft delete chain inet filter test_{hook}")
        self.addCleanup(run, f"nft flush chain inet filter test_{hook}")
        for rule in rules:
            run(f"nft add rule inet filter test_{hook} {rule}")

    def drop_version(self, version):
        """miniupnpd has one switch for NAT-PMP, which is version 0, and PCP, which is 2."""
        self.add_chain("input", f"udp dport {PCP_PORT} @th,64,8 {version} drop")

    async def add_ipv6(self):
        for side, port, network in ("home", "lan0", "2001:db8:1:"), ("far", "wan0", "2001:db8:2:"):
            run(f"ip address add {network}:1/64 dev {port} nodad")
            self.addCleanup(run, f"ip -6 address flush dev {port} scope global")
            run(f"ip -n {side} address add {network}:2/64 dev eth0 nodad")
            self.addCleanup(run, f"ip -n {side} -6 address flush dev eth0 scope global")
        await eventually(lambda: not run("ip -6 address show tentative")
                         and not run("ip -n home -6 address show tentative"))
        # Routers announce themselves by their link-local address.
        router = re.search(r"inet6 ([\w:]+)", run("ip -6 address show dev lan0 scope link"))[1]
        for side, address in ("home", router), ("far", "2001:db8:2::1"):
            run(f"ip -n {side} -6 route add default via {address} dev eth0")
            self.addCleanup(run, f"ip -n {side} -6 route del default")
        with open("/proc/sys/net/ipv6/conf/all/forwarding", "w") as switch:
            switch.write("1")

    async def add_guarded_ipv6(self):
        """As in most homes: a firewall, a local address, and a temporary one that is preferred."""
        await self.add_ipv6()
        self.add_chain("forward", "jump miniupnpd", "iif wan0 meta nfproto ipv6 ct state new drop")
        for setting in "use_tempaddr=2", "accept_dad=0":
            run(f"ip netns exec home sysctl net.ipv6.conf.eth0.{setting}")
        run(f"ip -n home address change {STABLE}/64 dev eth0 nodad mngtmpaddr")
        run("ip -n home address add fd00::2/64 dev eth0 nodad")
        await eventually(temporary_addresses)

    async def respond(self, address, answer, group=None):
        bound = socket.socket(type=socket.SOCK_DGRAM)
        bound.bind(address)
        if group:
            bound.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP,
                             socket.inet_aton(group) + socket.inet_aton(INNER))
        return self.closing(await Responder(answer).start(bound))

    async def gateway(self, *arguments, side="home", **variables):
        return self.closing(await Program.start(
            "ip", "netns", "exec", side, os.environ["GIN_RUMMY_GATEWAY"], *arguments,
            **{"GIN_RUMMY_HOST_ADDRESS": "", **variables}))

    async def at(self, side, *arguments, **options):
        return await self.cli(*arguments, under=("ip", "netns", "exec", side),
                              GIN_RUMMY_HOST_ADDRESS="", **options)

    async def bot_at(self, side, *arguments, **options):
        return await self.at(side, *arguments, "--bot", "easy", "--json", **options)

    async def says(self, program, words):
        await eventually(lambda: words in program.err)
