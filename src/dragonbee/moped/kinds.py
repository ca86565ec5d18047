"""Moped, its run and its match, as the rest of the program knows them."""

from typing import TYPE_CHECKING, Any

from dragonbee.kind import GameKind
from dragonbee.language import later
from dragonbee.moped import racing, records
from dragonbee.moped.commands import COMMANDS, MATCH_COMMANDS, RUN_COMMANDS
from dragonbee.moped.drawing.colours import COLOURS
from dragonbee.moped.run import racing as run_racing
from dragonbee.moped.run import records as run_records
from dragonbee.moped.run.session import RunSession
from dragonbee.moped.session import MopedSession
from dragonbee.moped.settings import SETTINGS
from dragonbee.moped.sounds import EFFECTS
from dragonbee.moped.versus import records as match_records
from dragonbee.moped.versus.session import MatchSession

if TYPE_CHECKING:
    from dragonbee.drawing.previews import Previews
    from dragonbee.plain.game import PlainGame
    from dragonbee.ui.app import GameScreens


def _screens() -> "GameScreens":
    from dragonbee.moped.screens.routes import MopedScreens

    return MopedScreens()


def _previews() -> "Previews[Any]":
    from dragonbee.moped.drawing.previews import PREVIEWS

    return PREVIEWS


def _run_screens() -> "GameScreens":
    from dragonbee.moped.screens.routes import RunScreens

    return RunScreens()


def _run_previews() -> "Previews[Any]":
    from dragonbee.moped.drawing.previews import RUN_PREVIEWS

    return RUN_PREVIEWS


def _match_screens() -> "GameScreens":
    from dragonbee.moped.screens.routes import MatchScreens

    return MatchScreens()


def _match_previews() -> "Previews[Any]":
    from dragonbee.moped.drawing.previews import MATCH_PREVIEWS

    return MATCH_PREVIEWS


def _plain() -> "type[PlainGame[Any]]":
    from dragonbee.moped.plain.games import PlainMoped

    return PlainMoped


def _run_plain() -> "type[PlainGame[Any]]":
    from dragonbee.moped.plain.games import PlainRun

    return PlainRun


MOPED_KIND = GameKind(
    name="moped",
    title="Moped",
    records=records.RECORDS,
    session=MopedSession,
    screens=_screens,
    previews=_previews,
    plain=_plain,
    racing=racing.RACING,
    commands=COMMANDS,
    settings=SETTINGS,
    colours=COLOURS,
    sounds=EFFECTS,
    blurb=later("Sort the shapes until every row is one colour."),
    credit=later("after Marcus Johansson"),
)

RUN_KIND = GameKind(
    name="run",
    title=later("Moped run"),
    records=run_records.RECORDS,
    session=RunSession,
    screens=_run_screens,
    previews=_run_previews,
    plain=_run_plain,
    racing=run_racing.RACING,
    commands=RUN_COMMANDS,
    part_of="moped",
)

MATCH_KIND = GameKind(
    name="versus",
    title=later("Versus"),
    records=match_records.RECORDS,
    session=MatchSession,
    screens=_match_screens,
    previews=_match_previews,
    commands=MATCH_COMMANDS,
)
