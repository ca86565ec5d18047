"""Who is playing. Each visitor has one seat, and their newest page takes it over."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from dragonbee.web.session import Session

_REMEMBERED = 1000


class Lobby:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self._sessions: dict[str, Session] = {}
        self._last_beats: dict[str, int] = {}
        self._closed = False

    def has_room_for(self, token: str) -> bool:
        return token in self._sessions or len(self._sessions) < self.seats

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
            session.last_beat = self._last_beats.pop(token, None)
            yield
        finally:
            self._remember(token, session)
            session.finished.set()
            if self._sessions.get(token) is session:
                del self._sessions[token]

    def _remember(self, token: str, session: Session) -> None:
        """So that a page that comes back can be told whether its last move arrived."""
        if session.last_beat is not None:
            self._last_beats[token] = session.last_beat
        if len(self._last_beats) > _REMEMBERED:
            del self._last_beats[next(iter(self._last_beats))]

    async def close(self) -> None:
        self._closed = True
        sessions = list(self._sessions.values())
        for session in sessions:
            session.end("stopped")
        for session in sessions:
            await session.finished.wait()
