"""A command in this process, for the tests that need no process or terminal of their own."""

import io
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from unittest.mock import patch

from dragonbee.cli.main import main


def call(*args, stdin=""):
    """Gives what `terminal.run` would."""
    out, err = io.StringIO(), io.StringIO()
    with (
        TemporaryFile("w+", encoding="utf-8") as typed,
        redirect_stdout(out),
        redirect_stderr(err),
        patch("sys.stdin", typed),
    ):
        typed.write(stdin)
        typed.seek(0)
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as ended:
            code = ended.code
    return CompletedProcess(args, code, out.getvalue(), err.getvalue())
