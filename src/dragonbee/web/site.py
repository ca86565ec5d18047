"""The server's routes: the page, its files, and the websocket."""

import gzip
import hashlib
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web

from dragonbee.storage.catalogues import chosen
from dragonbee.storage.settings import SettingsStore
from dragonbee.web import hooks
from dragonbee.web.connection import MAX_MESSAGE_BYTES, Connection
from dragonbee.web.environment import page_environment
from dragonbee.web.identity import Cookies
from dragonbee.web.lobby import Lobby
from dragonbee.web.page_words import accepted, index_page, words_script
from dragonbee.web.recordings import Recordings
from dragonbee.web.visitors import KEPT_SECONDS, Visitors

_PAGE = Path(__file__).with_name("page")
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}
_HEADERS = {
    # xterm.js writes style elements of its own.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'self'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "private, no-cache",
}


class Site:
    def __init__(
        self,
        visitors: Visitors,
        lobby: Lobby,
        recordings: Recordings,
        arguments: Sequence[str],
        environment: Mapping[str, str],
    ) -> None:
        self._visitors = visitors
        self._cookies = Cookies(visitors)
        self._lobby = lobby
        self._arguments = arguments
        self._environment = environment
        self._recordings = recordings
        # Requests are looked up here, never on the disk.
        self._files = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _TYPES} | {
            "textual.js": hooks.terminal_script().encode(),
            "words.js": words_script(path.read_text("utf-8") for path in _PAGE.glob("*.js")).encode(),
            "catalogue.js": f"export default {json.dumps(recordings.names)};".encode(),
            "xterm.css": (hooks.STOCK_FILES / "css" / "xterm.css").read_bytes(),
            "roboto-mono.ttf": (
                hooks.STOCK_FILES / "fonts" / "RobotoMono-VariableFont_wght.ttf"
            ).read_bytes(),
        }
        self._template = self._files.pop("index.html").decode()
        self._packed: dict[str, tuple[str, bytes]] = {}
        """Each file's tag, and the file compressed."""

    def application(self) -> web.Application:
        application = web.Application()
        application.add_routes(
            [
                web.get("/", self._index),
                web.get("/ws", self._websocket),
                web.get("/page/{name}", self._file),
                web.get("/sound/{name}", self._sound),
            ]
        )
        return application

    async def _index(self, request: web.Request) -> web.Response:
        token = self._token(request)
        setting = SettingsStore(self._visitors.home(token), {}).settings.language
        language = chosen(setting, accepted(request.headers.get("Accept-Language", "")))
        full = not self._lobby.has_room_for(token)
        text, status = index_page(self._template, language, full), 503 if full else 200
        response = web.Response(text=text, status=status, content_type="text/html", headers=_HEADERS)
        self._remember(token, response)
        return response

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        return self._cacheable(request, name, self._files.get(name))

    async def _sound(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        return self._cacheable(request, name, await self._recordings.file(name))

    async def _websocket(self, request: web.Request) -> web.WebSocketResponse:
        if not _from_our_own_page(request):
            raise web.HTTPForbidden(text="Dragonbee can be played only from its own page.")
        token = self._token(request)
        socket = web.WebSocketResponse(heartbeat=30, max_msg_size=MAX_MESSAGE_BYTES)
        self._remember(token, socket)
        await socket.prepare(request)
        connection = Connection(request, socket)
        async with self._lobby.seat(token, connection):
            await connection.play(
                self._arguments, {**self._environment, **page_environment(token, request.query)}
            )
        await connection.say_goodbye()
        return socket

    def _token(self, request: web.Request) -> str:
        return self._cookies.token(request.cookies.get(self._cookies.name))

    def _remember(self, token: str, response: web.StreamResponse) -> None:
        cookie = self._cookies.cookie(token)
        response.set_cookie(self._cookies.name, cookie, max_age=KEPT_SECONDS, httponly=True, samesite="Lax")

    def _cacheable(self, request: web.Request, name: str, body: bytes | None) -> web.Response:
        if body is None:
            raise web.HTTPNotFound
        if name not in self._packed:
            self._packed[name] = f'W/"{hashlib.sha256(body).hexdigest()[:16]}"', gzip.compress(body, 5)
        tag, packed = self._packed[name]
        headers = {**_HEADERS, "ETag": tag, "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            body, headers["Content-Encoding"] = packed, "gzip"
        return web.Response(body=body, content_type=_TYPES[Path(name).suffix], headers=headers)


def _from_our_own_page(request: web.Request) -> bool:
    """Compares with the address that the browser used, which behind a mapped port is not ours.

    Browsers always send Origin, and let no page set it or X-Forwarded-Host on a websocket.
    """
    if "Origin" not in request.headers:
        return True
    try:
        origin = urlsplit(request.headers["Origin"].lower())
    except ValueError:
        return False
    usual_port = {"http": ":80", "https": ":443"}.get(origin.scheme)
    hosts = [request.host, request.headers.get("X-Forwarded-Host", "").partition(",")[0].strip()]
    ours = {host.lower().removesuffix(usual_port or "") for host in hosts if host}
    return usual_port is not None and origin.netloc in ours
