"""Deals a new game or match of Moped, and starts it."""

from dragonbee.core.deal_numbers import random_number
from dragonbee.moped.game import MopedGame
from dragonbee.moped.run.game import Run
from dragonbee.moped.settings import STRENGTH, STRICT
from dragonbee.moped.versus.match import HUMAN, Match
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp


def start_new(app: DragonbeeApp, level: int, number: int | None = None, rival: str | None = None) -> None:
    """On a random deal unless given a number. A rival is `human` or `computer`."""
    number, strict = number or random_number(), app.settings[STRICT]
    if rival:
        routes.start(
            app, Match.begin(level, number, HUMAN if rival == HUMAN else app.settings[STRENGTH], strict)
        )
    else:
        routes.start(app, MopedGame.begin(level, number, strict))


def start_run(app: DragonbeeApp, number: int | None = None) -> None:
    routes.start(app, Run.begin(number or random_number(), app.settings[STRICT]))
