"""Bad usage that the grammar alone cannot see."""

import sys


def misused(command: str, message: str) -> int:
    """Complains as the parser would, and gives its exit code."""
    print(f"dragonbee: {message}\nTry 'dragonbee {command} --help'.", file=sys.stderr)
    return 2
