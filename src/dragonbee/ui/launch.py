"""From a command's arguments to its first page, and from the app's end to an exit code."""

from argparse import Namespace
from collections.abc import Mapping
from functools import partial

from dragonbee.session.sharing import find_played
from dragonbee.storage.home import Home
from dragonbee.storage.saved_games import SavedGames
from dragonbee.storage.savefile import SavedGame
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp, OnScreen, Start


def first_page(args: Namespace, home: Home, kinds: Mapping[str, OnScreen]) -> Start:
    """Raises for a save or a code that cannot be used. Nothing here needs a screen."""
    if "screens_of" in args:
        return kinds[args.screens_of].screens().own_command(args, home)
    if args.command == "race":
        played = find_played(" ".join(args.code), SavedGames(home, kinds))
        return lambda app: app.play(app.player.race(played))
    if args.command == "resume":
        saves = SavedGames(home, kinds, repairs=True)
        return partial(_resume, saved=saves.to_resume(args.save), notices=saves.take_notices())
    if args.kind:
        return partial(kinds[args.kind].screens().enter, kind=args.kind, **args.request)
    return routes.home


def play(app: DragonbeeApp) -> int:
    """Runs the app. However it ends, the game is saved and the terminal is given back."""
    try:
        app.run()
    finally:
        app.wind_up()
    app.player.check_ending(getattr(app.failure, "error", app.failure))
    return 0


def _resume(app: DragonbeeApp, saved: SavedGame, notices: list[str]) -> None:
    if saved.game.finished and not app.player.saves.result_waits(saved):
        # The replay needs a page to go back to.
        routes.home(app)
    app.resume(saved)
    for text in notices:
        app.notice(text, trouble=True)
