"""The ways into a match. Each imports the page only when it is taken."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dragonbee.moped.versus.match import HUMAN, Match
from dragonbee.ui import routes

if TYPE_CHECKING:
    from dragonbee.moped.screens.versus.seats import Seats
    from dragonbee.storage.autosave import Autosave
    from dragonbee.ui.app import DragonbeeApp


def start(app: DragonbeeApp, level: int, number: int, rival: str) -> None:
    """`rival` is `human` or `computer`, whose strength is a setting."""
    settings = app.settings
    second = HUMAN if rival == HUMAN else settings.computer_strength
    begin(app, Match.begin(level, number, second, settings.moped_strict))


def begin(app: DragonbeeApp, match: Match, seats: Seats | None = None) -> None:
    _play(app, *routes.begin(app, match), seats)


def resume(app: DragonbeeApp, slot: Autosave) -> None:
    """A match under way comes back paused, so that nobody loses seconds finding their keys."""
    assert isinstance(slot.game, Match)
    _play(app, slot.game, slot, paused=slot.game.shots > 0)


def _play(
    app: DragonbeeApp, match: Match, slot: Autosave, seats: Seats | None = None, paused: bool = False
) -> None:
    from dragonbee.moped.screens.versus.model import MatchModel
    from dragonbee.moped.screens.versus.page import MatchPage

    model = MatchModel(match)
    model.paused = paused
    app.open(MatchPage(model, slot, seats))
