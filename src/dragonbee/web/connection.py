"""One open page, joined to the process that plays its game."""

import asyncio
import json
import logging
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web

from dragonbee.web.hooks import GameProcess

MAX_MESSAGE_BYTES = 16384

# Far more than fingers and a mouse make. A page that sends faster is read more slowly.
_BYTES_A_SECOND = 16_000
_BURST_SECONDS = 1.0

# The page beats twice a second.
_SILENT_SECONDS = 1.5
# A picture goes in pieces, so that on a slow line the page can tell that it is on its way.
PIECE_BYTES = 8192

_STALLED_SECONDS = 3.0
_SAVING_SECONDS = 15.0

# A lone Esc could begin a longer code, so Textual would wait. This spelling of it cannot.
_CERTAIN_ESCAPE = b"\x1b[27u"


class Connection:
    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request = request
        self._socket = socket
        self._reason: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        self.finished = asyncio.Event()
        self.last_beat: int | None = None
        """The page numbers its presses, and each beat gives the latest."""
        self._heard_at: float | None = None
        self._saved = "yes"
        self._left_calmly = False

    def end(self, reason: str) -> None:
        """Has the game saved and closed. The page is told the first reason given."""
        if not self._reason.done():
            self._reason.set_result(reason)

    async def play(self, arguments: Sequence[str], environment: Mapping[str, str]) -> None:
        """Returns when the process has gone."""
        if self._reason.done():
            return
        game = GameProcess(arguments, environment, self._draw, self._game_said)
        try:
            await game.start(self._dimension("width", 80), self._dimension("height", 24))
        except OSError as error:
            logging.getLogger(__name__).error("A game could not be started: %s", error)
            self.end("failed")
            return
        await self._tell_of_lost_move(game)
        listening = asyncio.create_task(self._listen(game))
        watching = asyncio.create_task(self._watch_contact(game))
        ended = asyncio.create_task(game.ended())
        endings: list[asyncio.Future[Any]] = [listening, ended, self._reason]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        self.end("failed" if ended.done() and ended.result() and not self._left_calmly else "quit")
        listening.cancel()
        watching.cancel()
        await self._stop(game, ended)

    async def say_goodbye(self) -> None:
        try:
            async with asyncio.timeout(_STALLED_SECONDS):
                await self._tell(["saved", self._saved])
                await self._tell(["closed", await self._reason])
                await self._socket.close()
        except TimeoutError:
            self._hang_up()

    async def _stop(self, game: GameProcess, ended: asyncio.Task[int]) -> None:
        game.ask_to_quit()
        await asyncio.wait([ended], timeout=_STALLED_SECONDS)
        transport = self._request.transport
        if transport and transport.get_write_buffer_size():
            # A page that has stopped reading holds up the game's drawing, and so its saving.
            self._hang_up()
        await asyncio.wait([ended], timeout=_SAVING_SECONDS)
        if not ended.done():
            self._hang_up()
            self._saved = "unknown"
            game.kill()
            await ended

    def _hang_up(self) -> None:
        if self._request.transport:
            self._request.transport.abort()

    def _dimension(self, name: str, default: int) -> int:
        text = self._request.query.get(name, "")
        return int(text) if text.isdecimal() and len(text) < 10 else default

    async def _draw(self, data: bytes) -> None:
        with suppress(ConnectionError):
            for start in range(0, len(data), PIECE_BYTES):
                await self._socket.send_bytes(data[start : start + PIECE_BYTES])

    async def _tell(self, message: object) -> None:
        with suppress(ConnectionError):
            await self._socket.send_json(message)

    async def _game_said(self, message: object) -> None:
        match message:
            case ["idle"]:
                self.end("idle")
            case ["leaving"]:
                self._left_calmly = True
            case ["saved", str(saved)]:
                self._saved = saved
            case _:
                await self._tell(message)

    async def _tell_of_lost_move(self, game: GameProcess) -> None:
        """A page that comes back names its last press, if that was never answered."""
        unanswered = self._request.query.get("unanswered")
        if unanswered and unanswered != str(self.last_beat):
            await game.report(["missed", self.last_beat is not None])

    async def _watch_contact(self, game: GameProcess) -> None:
        while True:
            await asyncio.sleep(_SILENT_SECONDS / 6)
            if self._heard_at and (silence := time.monotonic() - self._heard_at) > _SILENT_SECONDS:
                self._heard_at = None
                await game.report(["silence", silence])

    async def _listen(self, game: GameProcess) -> None:
        paid_until = time.monotonic()
        async for message in self._socket:
            if message.type == WSMsgType.TEXT:
                with suppress(ValueError, RecursionError):
                    await self._pass_on(json.loads(message.data), game)
                now = time.monotonic()
                paid_until = max(paid_until, now) + len(message.data) / _BYTES_A_SECOND
                if paid_until - now > _BURST_SECONDS:
                    await asyncio.sleep(paid_until - now - _BURST_SECONDS)

    async def _pass_on(self, message: Any, game: GameProcess) -> None:
        match message:
            case ["stdin", "\x1b"]:
                await game.send_bytes(_CERTAIN_ESCAPE)
            # To Textual, no keys at all would mean the end of the input.
            case ["stdin", str(keys)] if keys:
                await game.send_bytes(keys.encode())
            case ["resize", {"width": int(width), "height": int(height)}]:
                await game.set_terminal_size(width, height)
            case ["beat", int(number)]:
                if self._heard_at is None and self.last_beat is not None:
                    await game.report(["contact"])
                self.last_beat, self._heard_at = number, time.monotonic()
                await self._tell(["heard", number])
            case ["pad" | "cell" | "tap" | "drag" | "retyped", _] | ["hidden" | "shared" | "shown"]:
                await game.report(message)
