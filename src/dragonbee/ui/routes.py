"""The ways from a game to the shared pages. Each is imported as it is opened: a board needs no widgets."""

from dragonbee.core.game import Game
from dragonbee.core.ranking import Entry, Table
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui.app import DragonbeeApp


def home(app: DragonbeeApp) -> None:
    from dragonbee.ui.home import HomePage

    # A game must be saved and closed before the home screen can offer to continue it.
    app.close_all()
    app.open(HomePage())
    app.follow_player()


def settings(app: DragonbeeApp) -> None:
    from dragonbee.ui.settings import SettingsPage

    app.open(SettingsPage())


def hiscores(
    app: DragonbeeApp,
    game: Game | None = None,
    marked: Entry | None = None,
    table: Table | None = None,
) -> None:
    from dragonbee.ui.records.page import RecordsPage

    app.open(RecordsPage.at_table(app, game, marked, table))


def share(app: DragonbeeApp, saved: SavedGame) -> None:
    from dragonbee.ui.friends.share import ShareDialog

    app.open(ShareDialog(saved))
