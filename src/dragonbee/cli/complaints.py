"""What the commands say on standard error."""

import sys


def complain(*problems: object) -> None:
    for problem in problems:
        print(f"dragonbee: {problem}", file=sys.stderr, flush=True)


def misused(command: str, message: str) -> int:
    """For bad usage that the grammar cannot see. Complains as the parser would, and gives its exit code."""
    complain(f"{message}\nTry 'dragonbee {command} --help'.")
    return 2
