"""A stand-in for textual-web's hosted relay, on loopback, with the real client connected to it."""

import asyncio
import contextlib
import itertools
import os
import signal
import subprocess
from pathlib import Path

import msgpack
from aiohttp import web

from tests.support.terminal import DRAGONBEE, PATIENCE
from tests.support.web import Viewer

CONFIG = Path(__file__).parents[2] / "textual-web.toml"

DECLARE_APPS, OPEN, CLOSE, DATA, RESIZE = 5, 6, 7, 8, 11

# Whichever environment the client picks, it can reach only the test's own relay.
_CLIENT = """
import sys
from textual_web import cli, environment
relay = sys.argv.pop(1)
for each in environment.ENVIRONMENTS.values():
    each.api_url, each.url = f"http://{relay}/api/", f"ws://{relay}/app-service/"
cli.app()
"""


class Visit(Viewer):
    def __init__(self, relay, name):
        super().__init__()
        self.packets = asyncio.Queue()
        self._relay = relay
        self._name = name

    async def receive(self):
        packet = await self.packets.get()
        if packet[0] == DATA:
            self.take_in(packet[2])
        else:
            self.closed = True

    async def keys(self, keys):
        await self._relay.send(DATA, self._name, keys.encode())

    async def resize(self, width, height):
        self.screen.resize(height, width)
        await self._relay.send(RESIZE, self._name, width, height)

    async def leave(self):
        await self._relay.send(CLOSE, self._name, self._name)
        await self.wait_for_close()


class Relay:
    def __init__(self):
        self.apps = asyncio.get_running_loop().create_future()
        self._visits = {}
        self._names = (f"visit-{number}" for number in itertools.count())

    async def handle(self, request):
        self._socket = web.WebSocketResponse()
        await self._socket.prepare(request)
        async for message in self._socket:
            packet = msgpack.unpackb(message.data)
            if packet[0] == DECLARE_APPS:
                self.apps.set_result([app["slug"] for app in packet[1]])
            elif packet[0] in (DATA, CLOSE):
                self._visits[packet[1]].packets.put_nowait(packet)
        return self._socket

    async def send(self, *packet):
        await self._socket.send_bytes(msgpack.packb(packet))

    async def visit(self, slug):
        name = next(self._names)
        self._visits[name] = visit = Visit(self, name)
        await self.send(OPEN, name, slug, slug, name, *visit.size)
        return visit


@contextlib.asynccontextmanager
async def textual_web(python, **variables):
    """`python` is that of textual-web's own environment."""
    relay = Relay()
    application = web.Application()
    application.add_routes([web.get("/app-service/", relay.handle)])
    runner = web.AppRunner(application, shutdown_timeout=1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    path = f"{Path(DRAGONBEE).parent}{os.pathsep}{os.environ['PATH']}"
    relay.client = await asyncio.create_subprocess_exec(
        *(python, "-c", _CLIENT, f"127.0.0.1:{runner.addresses[0][1]}", "--config", CONFIG),
        env={**os.environ, "PATH": path, **variables},
        stdout=subprocess.DEVNULL,
    )
    try:
        await asyncio.wait_for(asyncio.shield(relay.apps), PATIENCE)
        yield relay
    finally:
        with contextlib.suppress(ProcessLookupError):
            relay.client.send_signal(signal.SIGINT)
        await asyncio.wait_for(relay.client.wait(), PATIENCE)
        await runner.cleanup()
