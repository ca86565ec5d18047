"""From a command's arguments to its first page, and from the app's end to an exit code."""

from __future__ import annotations

from argparse import Namespace
from functools import partial
from typing import TYPE_CHECKING

from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.ui import routes

if TYPE_CHECKING:
    from dragonbee.storage.savefile import SavedGame
    from dragonbee.ui.app import DragonbeeApp, Start


def first_page(args: Namespace, home: Home) -> Start:
    """Raises for a save or layout that cannot be used. Nothing here needs a screen."""
    if args.command == "resume":
        from dragonbee.storage.saves import SaveStore

        saves = SaveStore(home)
        saved = saves.find(args.save) if args.save else saves.unfinished() or saves.find(None)
        return partial(_resume, saved=saved, notices=saves.take_notices())
    if args.command is None:
        return routes.home
    number = routes.todays_number() if args.daily else args.deal
    if args.command == "moped":
        return partial(
            routes.moped, level=args.level or (1 if number else None), number=number, versus=args.versus
        )
    return _dragon(args, home, number)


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


def _dragon(args: Namespace, home: Home, number: int | None) -> Start:
    from dragonbee.dragon.library.finding import find_layout
    from dragonbee.dragon.screens import routes as dragon

    if number is None and args.layout is None and args.difficulty is None:
        return dragon.enter
    layout = None
    # A number names the same board for everyone, whatever layout their settings prefer.
    if args.layout is not None or number is not None:
        layout = find_layout(home, args.layout)
    return partial(dragon.start_new, layout=layout, number=number, difficulty=args.difficulty)


def _report(error: Exception, fate: str, home: Home) -> str:
    import traceback

    from dragonbee.storage.files import write_text

    error = getattr(error, "error", error)
    words = f"stopped by a fault of its own ({type(error).__name__}: {error}). {fate}"
    log = home.saves.parent / "crash.log"
    try:
        write_text(log, "".join(traceback.format_exception(error)))
    except DragonbeeError:
        return words
    return f"{words}, and the details are in {log}"
