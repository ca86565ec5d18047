"""Bounds the connections that are not asking for anything, so that they cannot use up the server's files."""

import asyncio
import sys
from contextlib import suppress

from aiohttp import web
from aiohttp.typedefs import Handler

# Windows has no such limits.
with suppress(ImportError):
    import resource

SILENT_SECONDS = 10.0
_MOST_SPARE, _LEAST_SPARE = 512, 16

# asyncio accepts this many at a time, and tells us of them a turn or two later.
_BATCH = 4
_BACKLOG = 512
_OWN_FILES = 48
# Three pipes, and from Python 3.12 a handle on the process.
_FILES_A_GAME = 4


class SocketLimit:
    def __init__(self, seats: int) -> None:
        self._capacity = seats + _spare_files(_OWN_FILES + seats * (_FILES_A_GAME + 1))
        self._silent: dict[web.RequestHandler, asyncio.TimerHandle] = {}
        """Oldest first."""

    async def open(self, server: web.Server, host: str, port: int) -> asyncio.Server:
        loop = asyncio.get_running_loop()
        listener = await loop.create_server(lambda: self._admit(server), host, port, backlog=_BATCH)
        for socket in listener.sockets:
            # asyncio has one number for its batch and for the system's queue, which must be long.
            with suppress(OSError), socket.dup() as same:
                same.listen(_BACKLOG)
        return listener

    @web.middleware
    async def attend(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """A connection is left alone while it is being answered, as a websocket is for the whole game."""
        self._forget(request.protocol)
        try:
            return await handler(request)
        finally:
            self._watch(request.protocol)

    def _admit(self, server: web.Server) -> web.RequestHandler:
        if len(server.connections) >= self._capacity:
            # The oldest goes, since to refuse the newest would let a few shut everybody out.
            for connection in self._silent:
                if connection.transport:
                    self._drop(connection)
                    break
        connection = server()
        self._watch(connection)
        return connection

    def _watch(self, connection: web.RequestHandler) -> None:
        self._forget(connection)
        self._silent[connection] = asyncio.get_running_loop().call_later(
            SILENT_SECONDS, self._time_out, connection
        )

    def _forget(self, connection: web.RequestHandler) -> None:
        if timer := self._silent.pop(connection, None):
            timer.cancel()

    def _time_out(self, connection: web.RequestHandler) -> None:
        if connection.transport and connection.transport.get_write_buffer_size():
            # A slow download may go on for as long as there is room.
            self._watch(connection)
        else:
            self._drop(connection)

    def _drop(self, connection: web.RequestHandler) -> None:
        self._forget(connection)
        if connection.transport:
            connection.transport.abort()


def _spare_files(needed: int) -> int:
    """First raises the limit on open files, as far as is wanted and allowed."""
    if sys.platform == "win32":
        return _MOST_SPARE
    limit, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = needed + _MOST_SPARE
    if limit == resource.RLIM_INFINITY or limit >= wanted:
        return _MOST_SPARE
    with suppress(OSError, ValueError):
        raised = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (raised, ceiling))
        limit = raised
    return max(_LEAST_SPARE, limit - needed)
