"""From a command's arguments to its first page, and from the app's end to an exit code."""

import traceback
from argparse import Namespace
from functools import partial
from pkgutil import resolve_name

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import write_text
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
        saved = saves.find(args.save) if args.save else saves.to_continue() or saves.find(None)
        return partial(_resume, saved=saved, notices=saves.take_notices())
    return partial(screens_of(args.kind).enter, **args.options) if args.kind else routes.home


def play(app: DragonbeeApp) -> int:
    """Runs the app. However it ends, the game is saved and the terminal is given back."""
    try:
        app.run()
    finally:
        app.wind_up()
    saved = app.saves.retry()
    fate = "Your games are saved" if saved else "Your last moves could not be saved"
    if app.failure is not None:
        raise DragonbeeError(_report(app.failure, fate, app.home))
    if not saved:
        raise DragonbeeError(fate.lower(), app.home.saves)
    return 0


def _resume(app: DragonbeeApp, saved: SavedGame, notices: list[str]) -> None:
    routes.resume(app, saved)
    for text in notices:
        app.notice(text, trouble=True)


def _report(error: Exception, fate: str, home: Home) -> str:
    error = getattr(error, "error", error)
    words = f"stopped by a fault of its own ({type(error).__name__}: {error}). {fate}"
    log = home.saves.parent / "crash.log"
    try:
        write_text(log, "".join(traceback.format_exception(error)))
    except DragonbeeError:
        return words
    return f"{words}, and the details are in {log}"
