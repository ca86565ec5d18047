"""The ways into a race and to a game's code."""

from collections.abc import Callable
from functools import partial

from dragonbee.errors import DragonbeeError
from dragonbee.session.sharing import Played, can_race, racing_of, read_code
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.friends.dialogs import CodeDialog, ShareDialog
from dragonbee.ui.widgets.item import Item


def race(app: DragonbeeApp, played: Played) -> None:
    routes.start(app, racing_of(played.game.kind).afresh(played.game), played.rival)


def race_by_link(app: DragonbeeApp, code: str, otherwise: Start) -> None:
    try:
        played = read_code(code)
    except DragonbeeError as error:
        otherwise(app)
        app.notice(f"That link cannot be raced: {error}", trouble=True)
    else:
        race(app, played)


def ask_for_code(app: DragonbeeApp) -> None:
    app.open(CodeDialog(), lambda played: race(app, played) if played else None)


def share(app: DragonbeeApp, saved: SavedGame, then: Callable[[], object] = lambda: None) -> None:
    app.open(ShareDialog(saved), lambda _: then())


def items_for(app: DragonbeeApp, won: SavedGame, name: str) -> list[Item]:
    """For the menu of a hiscore."""
    played = Played(won.game, won.seconds, name)
    if not can_race(won.game):
        return []
    return [Item("Race this game", partial(race, app, played)), Item("Share", partial(share, app, won))]
