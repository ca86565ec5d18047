"""Runs one command, and turns errors into a line and an exit code."""

import io
import os
import sys
from collections.abc import Sequence
from pkgutil import resolve_name

from dragonbee.cli.arguments import parse
from dragonbee.commands.output import complain, reader_has_left
from dragonbee.devices.terminal.output import drop_output
from dragonbee.errors import DragonbeeError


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
        # Each command is imported late, so that it alone is paid for.
        code: int = resolve_name(args.handler)(args)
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
    return code
