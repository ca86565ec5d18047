"""From a command's arguments to its first page, and from the app's end to an exit code."""

from argparse import Namespace
from functools import partial
from pkgutil import resolve_name

from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame
from dragonbee.storage.saves import SaveStore
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.game_screens import screens_of


def first_page(args: Namespace, home: Home) -> Start:
    """Raises for a save that cannot be used. Nothing here needs a screen."""
    if "first_page" in args:
        # A game's own command names the function that gives its page.
        start: Start = resolve_name(args.first_page)(args, home)
        return start
    if args.command == "resume":
        saves = SaveStore(home)
        saved = saves.to_resume(args.save)
        return partial(_resume, saved=saved, notices=saves.take_notices())
    return partial(screens_of(args.kind).enter, **args.options) if args.kind else routes.home


def play(app: DragonbeeApp) -> int:
    """Runs the app. However it ends, the game is saved and the terminal is given back."""
    try:
        app.run()
    finally:
        app.wind_up()
    # The first frame has no need of it.
    from dragonbee.storage.ending import check_ending

    check_ending(app.home, app.saves, getattr(app.failure, "error", app.failure))
    return 0


def _resume(app: DragonbeeApp, saved: SavedGame, notices: list[str]) -> None:
    routes.resume(app, saved)
    for text in notices:
        app.notice(text, trouble=True)
