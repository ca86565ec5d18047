"""Every use of the private parts of textual-serve and of Textual's web driver.

Both versions are bounded in pyproject.toml, and tests/web exercises each hook.
"""

import asyncio
import json
import logging
import os
import signal
import subprocess
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import textual_serve
from textual import messages
from textual.app import App
from textual.drivers.web_driver import WebDriver
from textual.message import Message
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from dragonbee.devices.terminal.probe import Probe
from dragonbee.errors import DragonbeeError
from dragonbee.ui.internals.terminal_driver import replace_parser

MAX_SIZE = (400, 150)

# Its one complaint is also made of a game that was merely stopped as it began.
logging.getLogger("textual-serve").disabled = True

STOCK_FILES = Path(textual_serve.__file__).with_name("static")

_STOCK_START_UP = "window.onload=e=>{"
_STOCK_CLASSES = {
    "Terminal": "v.Terminal",
    "Webgl": "p.WebglAddon",
    "Canvas": "m.CanvasAddon",
    "Unicode": "C.Unicode11Addon",
}
# Where the pixel ratio is emulated, the browser still gives a canvas's size in the real screen's pixels,
# and xterm.js would draw its text several times too big.
_STOCK_RESIZING = "n>0&&o>0&&i(n,o)"
_AGREES_WITH_THE_RATIO = "Math.abs(n-s.contentRect.width*devicePixelRatio)<4"


def terminal_script() -> str:
    """textual-serve's xterm.js bundle, altered to hand over its classes and start nothing.

    It is minified, so any release may spell it differently. That stops the server, not each visitor's page.
    """
    path = STOCK_FILES / "js" / "textual.js"
    script = path.read_text(encoding="utf-8")
    # Each of the two renderers has its own resizing.
    found = (script.count(_STOCK_START_UP), script.count(_STOCK_RESIZING)) == (1, 2)
    if not (found and all(f"new {name}" in script for name in _STOCK_CLASSES.values())):
        raise DragonbeeError("not the script that Dragonbee knows; install textual-serve 1.1.3", path)
    classes = ",".join(f"{ours}:{stock}" for ours, stock in _STOCK_CLASSES.items())
    script = script.replace(_STOCK_START_UP, f"window.xterm={{{classes}}},e=>{{")
    return script.replace(_STOCK_RESIZING, f"{_AGREES_WITH_THE_RATIO}&&{_STOCK_RESIZING}")


def within_limits(width: int, height: int) -> tuple[int, int]:
    return max(1, min(width, MAX_SIZE[0])), max(1, min(height, MAX_SIZE[1]))


async def _log(errors: asyncio.StreamReader) -> None:
    while text := await errors.read(1 << 16):
        logging.getLogger(__name__).error(text.decode(errors="replace").rstrip())


class GameProcess(AppService):  # type: ignore[misc, unused-ignore]
    """The server's end of one visitor's game. It offers no downloads and opens no links."""

    def __init__(
        self,
        arguments: Sequence[str],
        environment: Mapping[str, str],
        draw: Callable[[bytes], Awaitable[None]],
        tell: Callable[[object], Awaitable[None]],
    ) -> None:
        # `close` is never called, because `on_meta` is replaced.
        super().__init__(
            "", write_bytes=draw, write_str=tell, close=self.stop, download_manager=DownloadManager()
        )
        self._arguments = arguments
        self._environment = environment

    async def _open_app_process(self, width: int = 80, height: int = 24) -> asyncio.subprocess.Process:
        # No shell; and a session of its own, so that Ctrl+C reaches only the server, which asks nicely.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
        self._process = await asyncio.create_subprocess_exec(
            *self._arguments,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
            env={**self._build_environment(width, height), **self._environment},
            start_new_session=True,
            creationflags=flags,
        )
        self._stdin = self._process.stdin
        # textual-serve would print all of it, however much and however often.
        errors, self._process.stderr = self._process.stderr, asyncio.StreamReader()
        assert errors is not None
        self._logging = asyncio.create_task(_log(errors))
        return self._process

    async def on_meta(self, data: bytes) -> None:
        meta = json.loads(data)
        if meta["type"] == "page":
            await self.remote_write_str(meta["message"])
        elif meta["type"] == "exit":
            # On Windows the game cannot end while its reader is waiting for input.
            self.stdin.close()

    async def report(self, report: Any) -> None:
        """It reaches the app as `PageReported`."""
        await self.send_meta({"type": "report", "report": report})

    async def ended(self) -> int:
        """The exit code, once all the output has been passed on."""
        assert self._task is not None and self._process is not None
        await asyncio.wait([self._task])
        code: int = await self._process.wait()
        return code

    def ask_to_quit(self) -> None:
        """Unlike `stop`, this never waits for a game that is not listening."""
        if not self.stdin.is_closing():
            self.stdin.write(self.encode_packet(b"M", b'{"type": "quit"}'))

    def kill(self) -> None:
        assert self._process is not None
        with suppress(ProcessLookupError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)


class PageReported(Message):
    """Something from our own page's script, not yet checked."""

    def __init__(self, report: object) -> None:
        super().__init__()
        self.report = report


class VisitorDriver(WebDriver):
    """The game's end. It bounds the screen's size, and leaves when whatever serves it has gone."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._size = within_limits(*(self._size or (80, 24)))
        self._write = self._write_whole  # type: ignore[assignment]
        replace_parser(WebDriver.__module__, Probe({}))

    def _write_whole(self, data: bytes) -> None:
        # With the server gone, the game must still get as far as saving.
        with suppress(OSError):
            while data:
                data = data[os.write(self.fileno, data) :]

    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():
            self.send_message(messages.ExitApp())

    def on_meta(self, packet_type: str, payload: dict[str, Any]) -> None:
        if packet_type == "report":
            self.send_message(PageReported(payload["report"]))
            return
        if packet_type == "resize":
            payload["width"], payload["height"] = within_limits(payload["width"], payload["height"])
        super().on_meta(packet_type, payload)


def tell_page(app: App[Any], *message: object) -> None:
    """Sends a message to our own page's script. textual-web has no such channel."""
    if isinstance(app._driver, VisitorDriver):
        app._driver.write_meta({"type": "page", "message": message})
