"""Finds layouts by part of their name."""

import unicodedata
from collections.abc import Sequence

from dragonbee.dragon.layouts.entries import Entry


def matching(entries: Sequence[Entry], query: str) -> list[Entry]:
    """Those whose names hold every word, with those that start with the query first."""
    words = _folded(query).split()
    start = " ".join(words)
    named = [(_folded(entry.name), entry) for entry in entries]
    named = [(name, entry) for name, entry in named if all(word in name for word in words)]
    named.sort(key=lambda pair: (pair[0] != start, not pair[0].startswith(start)))
    return [entry for _, entry in named]


def _folded(text: str) -> str:
    """Without case or accents, so that `cafe` finds `Café`."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return letters if letters.isascii() else "".join(c for c in letters if not unicodedata.combining(c))
