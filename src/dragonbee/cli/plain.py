"""`--plain`: a game in lines of text, with no screen and no question put to the terminal."""

import errno
from argparse import Namespace

from dragonbee.commands.grammar import playable
from dragonbee.commands.output import misused, reader_has_left
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.plain.console import Console
from dragonbee.plain.desk import Desk
from dragonbee.plain.game import plain_game_of
from dragonbee.plain.session import Session
from dragonbee.plain.words import listed
from dragonbee.session.finding import find_played
from dragonbee.session.sharing import racing_of
from dragonbee.storage.autosave import Autosave
from dragonbee.storage.ending import check_ending
from dragonbee.storage.home import Home
from dragonbee.storage.savefile import SavedGame


def run(args: Namespace) -> int:
    if not args.kind and args.command not in ("resume", "race"):
        commands = listed((f"'dragonbee {name} --plain'" for name in (*playable(), "resume")), "or")
        return misused("", f"--plain needs a game: {commands}")
    console, failure = Console(), None
    with console.listening():
        desk = Desk(Home.find(), console)
        session = Session(desk, _open(args, desk), args.options)
        try:
            desk.scores.recover(desk.saves, desk.settings.name)
            session.run()
        except Exception as error:
            failure = error
        desk.scores.retry()
        desk.tell_notices()
        if failure is None and desk.saves.retry():
            console.say("Your game is saved. Goodbye.")
        console.flush()
        check_ending(desk.home, desk.saves, failure)
    # A terminal that has hung up gives an input/output error.
    if (lost := console.output_error) and lost.errno != errno.EIO and not reader_has_left(lost):
        raise DragonbeeError(f"{lost.strerror}. Your game is saved", "standard output")
    return 0


def _open(args: Namespace, desk: Desk) -> Autosave:
    """A game that cannot be played here is refused before any file is changed."""
    if args.command == "race":
        played = find_played(" ".join(args.code), desk.home)
        plain_game_of(played.game.kind)
        return desk.begin(racing_of(played.game.kind).afresh(played.game), played.rival)
    if args.kind:
        found = plain_game_of(args.kind).opening(desk, **args.options)
    else:
        found = desk.saves.to_resume(args.save)
    if not isinstance(found, SavedGame):
        return desk.begin(found)
    with blaming(found.path):
        plain_game_of(found.game.kind)
    return desk.resume(found)
