"""Who is playing. Each visitor has one seat, and their newest page takes it over."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dragonbee.web.session import Session


class Lobby:
    def __init__(self, seats: int) -> None:
        self._seats = seats
        self._sessions: dict[str, Session] = {}
        self._closed = False

    def has_room_for(self, token: str) -> bool:
        return token in self._sessions or len(self._sessions) < self._seats

    @asynccontextmanager
    async def seat(self, token: str, session: Session) -> AsyncIterator[None]:
        """Enters once the visitor's earlier game is saved. With no seat to be had, ends the session."""
        if self._closed or not self.has_room_for(token):
            session.end("stopped" if self._closed else "full")
            yield
            return
        earlier, self._sessions[token] = self._sessions.get(token), session
        try:
            if earlier:
                earlier.end("moved")
                await earlier.finished.wait()
            yield
        finally:
            session.finished.set()
            if self._sessions.get(token) is session:
                del self._sessions[token]

    async def close(self) -> None:
        self._closed = True
        sessions = list(self._sessions.values())
        for session in sessions:
            session.end("stopped")
        for session in sessions:
            await session.finished.wait()
