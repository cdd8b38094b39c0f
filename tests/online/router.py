"""Mocks of a home router's services. They forward nothing."""
import asyncio
import contextlib
import re

from harness import HOST

SERVICE = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><serviceList><service>
<serviceType>{SERVICE}</serviceType><controlURL>/control</controlURL>
</service></serviceList></device></root>""".encode()
# An address kept for examples. Nothing may connect to it.
OUTER = "203.0.113.7"


def http(body, status="200 OK"):
    return f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body


def reply(**values):
    fields = "".join(f"<{name}>{value}</{name}>" for name, value in values.items())
    return http(f"<s:Envelope><s:Body><u:R>{fields}</u:R></s:Body></s:Envelope>".encode())


def fault(code):
    return reply(errorCode=code).replace(b"200 OK", b"500 Internal Server Error")


class Router:
    """`answers` replaces what it says to an action, or to "GET": bytes, or a coroutine function.

    With `lease_fault` set, it answers that to a lease that is not permanent.
    """

    def __init__(self, **answers):
        self.answers = answers
        self.outer = OUTER
        self.lease_fault = None
        self.mappings = {}
        self.asked = []
        self.callers = set()

    async def start(self, host=HOST):
        self.listener = await asyncio.start_server(self.serve, host, 0)
        self.url = f"http://{host}:{self.listener.sockets[0].getsockname()[1]}/description"
        return self

    async def close(self):
        self.listener.close()
        for caller in self.callers:
            caller.cancel()
        await asyncio.gather(*self.callers, return_exceptions=True)

    async def serve(self, reader, writer):
        self.callers.add(asyncio.current_task())
        with contextlib.suppress(OSError, asyncio.IncompleteReadError, asyncio.CancelledError):
            head = (await reader.readuntil(b"\r\n\r\n")).decode()
            length = re.search(r"Content-Length: (\d+)", head)
            body = (await reader.readexactly(int(length[1]) if length else 0)).decode()
            action = re.search(r'#(\w+)"', head)[1] if length else "GET"
            fields = dict(re.findall(r"<New(\w+)>([^<]*)<", body))
            self.asked.append((action, fields))
            answer = self.answers.get(action) or self.answer(action, fields)
            if callable(answer):
                await answer(writer)
            else:
                writer.write(answer)
                await writer.drain()
        writer.close()

    def answer(self, action, fields):
        port = int(fields.get("ExternalPort", 0))
        if action == "GET":
            return http(DESCRIPTION)
        if action == "GetStatusInfo":
            return reply(NewConnectionStatus="Connected")
        if action == "GetExternalIPAddress":
            return reply(NewExternalIPAddress=self.outer)
        if action == "GetGenericPortMappingEntry":
            index, ports = int(fields["PortMappingIndex"]), list(self.mappings)
            return self.describe(ports[index]) if index < len(ports) else fault(713)
        if action == "AddPortMapping":
            if self.lease_fault and fields["LeaseDuration"] != "0":
                return fault(self.lease_fault)
            self.mappings[port] = fields
        elif port not in self.mappings:
            return fault(714)
        elif action == "DeletePortMapping":
            del self.mappings[port]
        else:
            return self.describe(port)
        return reply()

    def describe(self, port):
        fields = {"ExternalPort": port, "Protocol": "TCP", **self.mappings[port]}
        return reply(**{f"New{name}": value for name, value in fields.items()})

    def leases(self):
        return [fields["LeaseDuration"] for action, fields in self.asked
                if action == "AddPortMapping"]


class Responder(asyncio.DatagramProtocol):
    """Replies to each datagram on a socket with `answer(datagram)`, unless that is None."""

    def __init__(self, answer):
        self.answer = answer

    async def start(self, bound):
        self.transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
            lambda: self, sock=bound)
        return self

    def datagram_received(self, datagram, sender):
        if (answer := self.answer(datagram)) is not None:
            self.transport.sendto(answer, sender)

    async def close(self):
        self.transport.close()


async def say_nothing(writer):
    await asyncio.sleep(120)


async def ask_again(gateway):
    """Has a running gin-rummy-gateway go through another round, and returns its report."""
    start = len(gateway.out)
    gateway.type("")
    return (await gateway.prints(r"(.*)\n", start))[1]


async def dismiss(gateway):
    gateway.process.stdin.close()
    await gateway.exits(0)
