"""Dragon and its tour, as the rest of the program knows them."""

from typing import TYPE_CHECKING, Any

from dragonbee.dragon.commands.grammar import COMMANDS
from dragonbee.dragon.daily import RECORDS
from dragonbee.dragon.drawing.colours import COLOURS
from dragonbee.dragon.feats import feats
from dragonbee.dragon.racing import RACING
from dragonbee.dragon.session import DragonSession
from dragonbee.dragon.settings import SETTINGS
from dragonbee.dragon.sounds import EFFECTS
from dragonbee.dragon.tour import records as tour_records
from dragonbee.dragon.tour.session import TourSession
from dragonbee.kind import GameKind
from dragonbee.language import later

if TYPE_CHECKING:
    from dragonbee.drawing.previews import Previews
    from dragonbee.plain.game import PlainGame
    from dragonbee.ui.app import GameScreens
    from dragonbee.ui.tile_choice import TileSets


def _screens() -> "GameScreens":
    from dragonbee.dragon.screens.routes import DragonScreens

    return DragonScreens()


def _previews() -> "Previews[Any]":
    from dragonbee.dragon.drawing.previews import PREVIEWS

    return PREVIEWS


def _plain() -> "type[PlainGame[Any]]":
    from dragonbee.dragon.plain.game import PlainDragon

    return PlainDragon


def _tour_plain() -> "type[PlainGame[Any]]":
    from dragonbee.dragon.plain.tour import PlainTour

    return PlainTour


def _tile_sets() -> "TileSets":
    from dragonbee.dragon.drawing.tilesets import library

    return library


DRAGON_KIND = GameKind(
    name="dragon",
    title="Dragon",
    records=RECORDS,
    session=DragonSession,
    screens=_screens,
    previews=_previews,
    plain=_plain,
    racing=RACING,
    commands=COMMANDS,
    settings=SETTINGS,
    colours=COLOURS,
    sounds=EFFECTS,
    tile_sets=_tile_sets,
    feats=feats,
    blurb=later("Clear the pile of tiles, a matching pair at a time."),
    # Translators: a credit, in the sense of: based on his game.
    credit=later("after Keith Wood"),
)

TOUR_KIND = GameKind(
    name="tour",
    # Translators: a journey through all the layouts, in stages.
    title=later("The tour"),
    records=tour_records.RECORDS,
    session=TourSession,
    screens=_screens,
    previews=_previews,
    plain=_tour_plain,
    part_of="dragon",
)
