"""A command in this process, for the tests that need no process or terminal of their own."""

import io
from contextlib import redirect_stderr, redirect_stdout
from subprocess import CompletedProcess
from unittest.mock import patch

from dragonbee.cli.main import main


def call(*args, stdin=""):
    """Gives what `terminal.run` would."""
    out, err, typed = io.StringIO(), io.StringIO(), io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8")
    with redirect_stdout(out), redirect_stderr(err), patch("sys.stdin", typed):
        try:
            code = main([str(arg) for arg in args])
        except SystemExit as ended:
            code = ended.code
    return CompletedProcess(args, code, out.getvalue(), err.getvalue())
