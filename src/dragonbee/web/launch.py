"""Where any screen command goes when it finds itself under Textual's web driver."""

from argparse import Namespace
from functools import partial

from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.language import tr, with_full_stop
from dragonbee.session.sharing import read_code
from dragonbee.storage.home import Home
from dragonbee.storage.locks import Lock
from dragonbee.text import capitalised
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp, Start
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.dialogs import MenuDialog
from dragonbee.ui.launch import first_page, play
from dragonbee.ui.widgets.item import Item
from dragonbee.web.app import VisitorApp
from dragonbee.web.environment import VisitOptions
from dragonbee.web.identity import new_code
from dragonbee.web.textual_web import TextualWebApp
from dragonbee.web.visitors import Visitors

# The host's own terminal and locale say nothing about a browser's.
_BROWSER = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}

_TURNED_AWAY_SECONDS = 20


def run(args: Namespace) -> int:
    options = VisitOptions.find()
    visitors = Visitors(Home.find())
    visitors.prepare()
    # Nobody has this home, so a name on the command line can only mean something built in.
    nowhere = visitors.home("")
    appearance = Appearance(
        nowhere,
        GAMES,
        {**_BROWSER, "LANGUAGE": options.language},
        "utf-8",
        args.theme,
        args.force_colour,
        args.tiles,
        args.graphics,
    )
    appearance.fontless = options.fontless
    start: Start = _carry_on if args.command in (None, "resume") else first_page(args, nowhere, GAMES)
    if options.race:
        start = partial(_race_by_link, code=options.race, otherwise=start)
    if options.token:
        with visitors.visit(options.token, options.max_megabytes):
            return play(VisitorApp(visitors, options.token, appearance, start, options.idle_seconds))
    return _play_by_code(visitors, appearance, start, options)


def _play_by_code(visitors: Visitors, appearance: Appearance, start: Start, options: VisitOptions) -> int:
    seats = (Lock(visitors.folder / f"seat-{number}") for number in range(options.max_players))
    seat = next((seat for seat in seats if seat.acquire()), None)
    if seat is None:
        return play(VisitorApp(visitors, "", appearance, _turn_away, _TURNED_AWAY_SECONDS))
    try:
        visitors.forget_absent()
        code = new_code()
        with visitors.visit(code, options.max_megabytes):
            return play(TextualWebApp(visitors, appearance, start, options.idle_seconds, code))
    finally:
        seat.release()


def _carry_on(app: DragonbeeApp) -> None:
    """A reload must not feel like leaving, so the editor, a game or an unanswered result opens at once."""
    if any(app.screens_of(kind).reopen(app) for kind in app.kinds):
        return
    if saved := app.player.saves.to_continue():
        app.resume(saved)
    else:
        routes.home(app)


def _race_by_link(app: DragonbeeApp, code: str, otherwise: Start) -> None:
    try:
        played = read_code(code, GAMES)
    except DragonbeeError as error:
        otherwise(app)
        reason = with_full_stop(capitalised(error.cause))
        app.open(
            MenuDialog(tr("That link cannot be raced"), [Item(tr("OK"), lambda: None, key="back")], reason)
        )
    else:
        app.play(app.player.race(played))


def _turn_away(app: DragonbeeApp) -> None:
    text = "\n".join(
        [tr("Sorry, the house is full just now."), tr("Your games are safe. Please come back soon.")]
    )
    app.open(
        MenuDialog("Dragonbee", [Item(tr("Leave"), lambda: None, key="back")], text), lambda _: app.exit()
    )
