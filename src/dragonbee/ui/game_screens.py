"""What the shared screens ask of a game's own."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Any, Generic

from dragonbee.catalogue import spec_of
from dragonbee.storage.autosave import Autosave
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.game_model import G
from dragonbee.ui.shell.page import Page
from dragonbee.ui.widgets.item import Item


class GameScreens(ABC, Generic[G]):
    """Its methods import their pages, so that the start pays only for the one that is shown."""

    @abstractmethod
    def enter(self, app: DragonbeeApp, **options: Any) -> None:
        """The way in from the home screen, or with `options` from the command line."""

    @abstractmethod
    def page(self, game: G, autosave: Autosave, **options: Any) -> Page[None]:
        """Where it is played. `options` are whatever was given to `routes.start`."""

    @abstractmethod
    def replay(self, game: G) -> Page[None]: ...

    def rules(self) -> Page[None] | None:
        return None

    def home_items(self, app: DragonbeeApp) -> Sequence[Item]:
        """Rows for the home screen, beside the game's own."""
        return ()


def screens_of(kind: str) -> GameScreens[Any]:
    screens: GameScreens[Any] = resolve_name(spec_of(kind).screens)
    return screens
