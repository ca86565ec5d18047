"""Who is playing. Each visitor has one seat, and their newest page takes it over."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dragonbee.web.connection import Connection

_REMEMBERED = 1000


class Lobby:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self._connections: dict[str, Connection] = {}
        self._last_beats: dict[str, int] = {}
        self._closed = False

    def has_room_for(self, token: str) -> bool:
        return token in self._connections or len(self._connections) < self.seats

    @asynccontextmanager
    async def seat(self, token: str, connection: Connection) -> AsyncIterator[None]:
        """Enters once the visitor's earlier game is saved. With no seat to be had, ends the connection."""
        if self._closed or not self.has_room_for(token):
            connection.end("stopped" if self._closed else "full")
            yield
            return
        earlier, self._connections[token] = self._connections.get(token), connection
        try:
            if earlier:
                earlier.end("moved")
                await earlier.finished.wait()
            connection.last_beat = self._last_beats.pop(token, None)
            yield
        finally:
            self._remember(token, connection)
            connection.finished.set()
            if self._connections.get(token) is connection:
                del self._connections[token]

    def _remember(self, token: str, connection: Connection) -> None:
        """So that a page that comes back can be told whether its last move arrived."""
        if connection.last_beat is not None:
            self._last_beats[token] = connection.last_beat
        if len(self._last_beats) > _REMEMBERED:
            del self._last_beats[next(iter(self._last_beats))]

    async def close(self) -> None:
        self._closed = True
        connections = list(self._connections.values())
        for connection in connections:
            connection.end("stopped")
        for connection in connections:
            await connection.finished.wait()
