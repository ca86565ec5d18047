"""Runs one command, and turns errors into a line and an exit code."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from dragonbee.cli import positions, records, saves, statistics
from dragonbee.cli.arguments import parse
from dragonbee.commands.output import complain, reader_has_left
from dragonbee.devices.terminal.output import drop_output
from dragonbee.errors import DragonbeeError
from dragonbee.ui.shell import collector

_LISTINGS: dict[str, Callable[[Namespace], int]] = {
    "show": saves.show,
    "saves": saves.list_saves,
    "share": saves.share,
    "hiscores": records.hiscores,
    "statistics": statistics.statistics,
    "daily": records.daily,
    "deal": positions.deal,
    "solve": positions.solve,
}


def dispatch(argv: Sequence[str] | None) -> int:
    if sys.stdout is None:
        # It was closed, as by `>&-`.
        sys.stdout = io.TextIOWrapper(io.FileIO(os.devnull, "w"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Into a file or pipe, Windows would write a code page that lacks most names and glyphs.
            utf8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
            stream.reconfigure(encoding="utf-8" if utf8 else None, errors="replace")
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        if not _opens_a_screen(args):
            collector.resume()
        code = _command(args)(args)
        sys.stdout.flush()
    except DragonbeeError as error:
        complain(error)
        return 1
    except OSError as error:
        # Python would fail again as it flushes on the way out.
        drop_output()
        if reader_has_left(error):
            return 0
        # The player's files raise our own error, so this is most likely output sent to a full disk.
        complain(DragonbeeError(error.strerror or str(error), error.filename or ""))
        return 1
    finally:
        collector.resume()
    return code


def _opens_a_screen(args: Namespace) -> bool:
    plays = args.kind or args.command in (None, "resume", "race") or "screens_of" in args
    return bool(plays) and "plain" not in args


def _command(args: Namespace) -> Callable[[Namespace], int]:
    """Those that bring in Textual, a server or devices are imported only when they are asked for."""
    if "plain" in args:
        from dragonbee.cli.plain import run
    elif _opens_a_screen(args):
        from dragonbee.cli.screen import run
    elif args.command == "serve":
        from dragonbee.cli.serve import run
    elif args.command == "doctor":
        from dragonbee.cli.doctor import run
    elif args.command == "joystick":
        from dragonbee.cli.joystick import run
    elif args.command == "themes":
        from dragonbee.cli.themes import run
    else:
        return _LISTINGS.get(args.command) or args.run
    return run
