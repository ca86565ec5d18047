"""Which folder each hiscore table is in. Visitors share one, and each has one for their own layouts."""

from collections.abc import Callable
from pathlib import Path

from dragonbee.core.kind import Kinds
from dragonbee.core.ranking import Entries, Entry
from dragonbee.storage.hiscores import hiscore_contents
from dragonbee.storage.home import Home
from dragonbee.storage.table_folder import TableFolder


class HiscoreTables:
    """Earlier releases shared every table. Those files stay, and an entry shows only to its winner."""

    def __init__(self, home: Home, kinds: Kinds, notices: list[str], is_own: Callable[[Entry], bool]) -> None:
        self._kinds, self._is_own, contents = kinds, is_own, hiscore_contents(kinds)
        self._shared = self._own = TableFolder(home.hiscores, contents, notices)
        if home.own_hiscores != home.hiscores:
            self._own = TableFolder(home.own_hiscores, contents, notices)
        self.folder = self._shared.folder
        self.are_shared = self._own is not self._shared

    def path(self, key: str) -> Path:
        return (self._own if self._is_private(key) else self._shared).path(key)

    def names(self, played: Callable[[], list[str]], repairs: bool = True) -> list[str]:
        """The key of every table that the player may see. `played` gives those that they have played on."""
        names = self._shared.names(repairs)
        if not self.are_shared:
            return names
        known = set(played())
        return sorted(
            {*self._own.names(repairs), *(n for n in names if n in known or not self._is_private(n))}
        )

    def read(self, key: str, repairs: bool = True) -> Entries:
        if not self._is_private(key):
            return self._shared.read(key, repairs)
        return self._with_once_shared(key, self._own.read(key, repairs), repairs)

    def change(self, key: str, edit: Callable[[Entries], Entries], always: bool = False) -> None:
        if self._is_private(key):
            self._own.change(key, lambda own: edit(self._with_once_shared(key, own)), always=always)
        else:
            self._shared.change(key, edit, always=always)

    def clear(self, key: str) -> None:
        """Other visitors' entries stay."""

        def of_others(entries: Entries) -> Entries:
            return tuple(entry for entry in entries if self.are_shared and not self._is_own(entry))

        if any(self._shared.read(key)):
            self._shared.change(key, of_others)
        if self._is_private(key):
            self._own.change(key, lambda _: ())

    def _with_once_shared(self, key: str, own: Entries, repairs: bool = True) -> Entries:
        """The first change copies them, so they count only while the player's own table is empty."""
        return own or tuple(filter(self._is_own, self._shared.read(key, repairs)))

    def _is_private(self, key: str) -> bool:
        return self.are_shared and any(kind.records.is_private(key) for kind in self._kinds.values())
