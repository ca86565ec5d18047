"""`--plain`: a game in lines of text, with no screen and no question put to the terminal."""

import errno
import os
import sys
import time
from argparse import Namespace
from typing import Any

from dragonbee.commands.output import misused, reader_has_left
from dragonbee.drawing.themes.detect import detect_glyphs
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.games import GAMES
from dragonbee.language import listed, tr
from dragonbee.plain.console import Console
from dragonbee.plain.conversation import Conversation, plain_player
from dragonbee.session.player import Player
from dragonbee.session.session import Session
from dragonbee.session.sharing import find_played
from dragonbee.session.waking_time import WakingTime
from dragonbee.storage.catalogues import ANY_SCRIPT, ASCII, take_up
from dragonbee.storage.home import Home


def run(args: Namespace) -> int:
    if not args.kind and args.command not in ("resume", "race"):
        names = (*(name for name, kind in GAMES.items() if kind.blurb), "resume")
        commands = listed((f"'dragonbee {name} --plain'" for name in names), "or")
        return misused("", f"--plain needs a game: {commands}")
    console, failure = Console(), None
    with console.listening():
        player = plain_player(Home.find(), GAMES, console, WakingTime(time.monotonic))
        unicode = detect_glyphs(os.environ, sys.stdout.encoding)[0] != "ascii"
        take_up(player.settings.language, os.environ, ANY_SCRIPT if unicode else ASCII)
        conversation = Conversation(player, GAMES, console, _open(args, player))
        try:
            player.recover()
            conversation.run()
        except Exception as error:
            failure = error
        player.close()
        conversation.tell_notices()
        if failure is None and player.all_saved:
            console.say(tr("Your game is saved. Goodbye."))
        console.flush()
        player.check_ending(failure)
    # A terminal that has hung up gives an input/output error.
    if (lost := console.output_error) and lost.errno != errno.EIO and not reader_has_left(lost):
        raise DragonbeeError(f"{lost.strerror}. Your game is saved", "standard output")
    return 0


def _open(args: Namespace, player: Player) -> Session[Any]:
    """A game that cannot be played here is refused before any file is changed."""
    if args.command == "race":
        played = find_played(" ".join(args.code), player.saves)
        _require_plain(played.kind.name)
        return player.race(played)
    if args.kind:
        _require_plain(args.kind)
        return player.open(args.kind, **args.request)
    saved = player.saves.to_resume(args.save)
    with blaming(saved.path):
        _require_plain(saved.kind.name)
    return player.resume(saved)


def _require_plain(kind: str) -> None:
    if GAMES[kind].plain is None:
        raise DragonbeeError(f"a game of {GAMES[kind].title} needs the full screen, so leave out --plain")
