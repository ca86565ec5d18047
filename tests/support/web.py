"""`dragonbee serve` on a free loopback port, and a visitor who speaks its websocket without a browser."""

import asyncio
import contextlib
import json
import re
import subprocess
import time

import aiohttp
import psutil

from dragonbee.dragon.drawing.characters.geometry import choose_size, place
from dragonbee.games import GAMES
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore
from dragonbee.web.visitors import Visitors
from tests.support.reading import Emulator, where
from tests.support.terminal import DRAGONBEE, PATIENCE
from tests.support.unix import WINDOWS


class Server:
    def __init__(self, *options, env=None, **popen):
        self.process = subprocess.Popen(
            [DRAGONBEE, "serve", "--port", "0", *map(str, options)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=env,
            **popen,
        )
        self.url = re.search(r"http://\S+", self.process.stdout.readline())[0]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.errors = self.process.communicate(timeout=PATIENCE)[1]

    def games(self):
        process = psutil.Process(self.process.pid)
        # dragonbee.exe only starts Python.
        return (process.children()[0] if WINDOWS else process).children()


class Viewer(Emulator):
    """A screen at the far end of some connection. Subclasses give `receive` and `keys`."""

    def __init__(self, size=(80, 24)):
        super().__init__(size)
        self.size, self.closed = size, False

    async def wait_until(self, condition, what="the condition"):
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                while not condition() and not self.closed:
                    await self.receive()
        assert condition(), f"never saw {what}:\n{self.text}"

    async def wait_for(self, text):
        await self.wait_until(lambda: text in self.text, repr(text))

    async def wait_for_no(self, text):
        await self.wait_until(lambda: text not in self.text, f"the end of {text!r}")

    async def wait_for_close(self):
        await self.wait_until(lambda: self.closed, "the connection close")

    async def click(self, x, y):
        await self.keys(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def click_on(self, text):
        await self.wait_until(lambda: where(text, self.text), repr(text))
        await self.click(*where(text, self.text))


class Tab(Viewer):
    def __init__(self, socket, size):
        super().__init__(size)
        self.socket = socket
        self.messages = []

    async def receive(self):
        message = await self.socket.receive()
        if message.type == aiohttp.WSMsgType.BINARY:
            self.take_in(message.data)
        elif message.type == aiohttp.WSMsgType.TEXT:
            self.messages.append(json.loads(message.data))
        else:
            self.closed = True

    async def send(self, *message):
        await self.socket.send_json(message)

    async def keys(self, keys):
        await self.send("stdin", keys)

    async def reason_for_closing(self):
        await self.wait_for_close()
        return dict(self.messages).get("closed")


class Profile:
    """One browser's cookies."""

    def __init__(self, url):
        self.url = url
        self.http = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()

    async def get(self, path="", **options):
        async with self.http.get(self.url + path, **options) as response:
            response.body = await response.read()
            return response

    async def tab(self, size=(80, 24), headers=None, kind=Tab, query=""):
        address = f"{self.url}ws?width={size[0]}&height={size[1]}{query}"
        socket = await self.http.ws_connect(address, headers=headers or {"Origin": self.url.rstrip("/")})
        return kind(socket, size)


def visitors_saves(host):
    """Every visitor's unfinished game."""
    folders = Visitors(host).folder.glob("*/saves")
    return [
        saved for folder in folders if (saved := SaveStore(Home.under(folder.parent), GAMES).unfinished())
    ]


def free_pair(host, screen):
    """Where to click to take a pair, in the one game that a visitor has begun."""
    deadline = time.monotonic() + PATIENCE
    while not (saves := visitors_saves(host)):
        assert time.monotonic() < deadline, "the game was never saved"
        time.sleep(0.02)
    board = saves[0].game.board
    # A line for messages lies between the board and the status bar.
    width, height = screen.index("\n"), where("Tiles", screen)[1] - 1
    placed = place(board.layout, choose_size(board.layout, width, height))
    left, top = (width - placed.width) // 2, (height - placed.height) // 2
    boxes = [placed.boxes[tile] for tile in board.pairs[0]]
    return [(left + box.x + box.width // 2, top + box.y + box.height // 2) for box in boxes]


async def take_a_pair(host, viewer):
    await viewer.wait_for("Tiles 144")
    for spot in free_pair(host, viewer.text):
        await viewer.click(*spot)
    await viewer.wait_for("Tiles 142")
