"""What the commands say on standard error."""

import errno
import sys


def complain(*problems: object) -> None:
    for problem in problems:
        print(f"dragonbee: {problem}", file=sys.stderr, flush=True)


def reader_has_left(error: OSError) -> bool:
    """As `head` does when it has all it wants. Windows calls writing to such a pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def misused(command: str, message: str) -> int:
    """For bad usage that the grammar cannot see. Complains as the parser would, and gives its exit code."""
    asked = f"dragonbee {command}".rstrip()
    complain(f"{message}\nTry '{asked} --help'.")
    return 2
