"""The picker's list: what a search leaves of the library, and which of those is chosen."""

import unicodedata
from collections.abc import Sequence

from dragonbee.dragon.library.entries import Entry, name_key


class Choices:
    def __init__(self, entries: Sequence[Entry], current: str) -> None:
        self.entries = entries
        self.found = list(entries)
        self.query = ""
        key = name_key(current)
        self.index = next((n for n, entry in enumerate(entries) if name_key(entry.name) == key), 0)
        self._folded = [_folded(entry.name) for entry in entries]

    @property
    def current(self) -> Entry | None:
        return self.found[self.index] if self.found else None

    def search(self, query: str) -> None:
        """Keeps the names that hold every word, with those that start with the query first."""
        before, self.query = self.current, query
        words = _folded(query).split()
        start = " ".join(words)
        matches = [n for n, name in enumerate(self._folded) if all(word in name for word in words)]
        matches.sort(key=lambda n: (self._folded[n] != start, not self._folded[n].startswith(start)))
        self.found = [self.entries[n] for n in matches]
        self.index = self.found.index(before) if before and not words else 0

    def move(self, step: int) -> None:
        self.index = max(min(self.index + step, len(self.found) - 1), 0)


def _folded(text: str) -> str:
    """Without case or accents, so that `cafe` finds `Café`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
