"""Gives up on standard output."""

import io
import os
import sys


def drop_output() -> None:
    """Whatever is written from now on, or is still in the buffer, goes nowhere and cannot fail."""
    with io.FileIO(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), sys.stdout.fileno())
