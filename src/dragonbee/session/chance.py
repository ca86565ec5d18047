"""The one source of chance. All else follows from a deal's number."""

import os

# Short enough to read out to a friend, and still more than anyone will play.
_RANDOM_DEALS = 999_999


def random_number() -> int:
    return int.from_bytes(os.urandom(4)) % _RANDOM_DEALS + 1
