"""The code that stands in for a cookie under textual-web: twelve characters, or 60 random bits."""

import secrets

# Crockford's base 32, which has no letter that can be taken for a digit.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 12

_AS_MEANT = str.maketrans("OIL", "011")


def new_code() -> str:
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(LENGTH)))


def read_code(typed: str) -> str | None:
    """The code as it was shown, whatever its case, spaces and dashes. None if it cannot be one."""
    characters = "".join(filter(str.isalnum, typed)).upper().translate(_AS_MEANT)
    return _grouped(characters) if len(characters) == LENGTH and set(characters) <= set(ALPHABET) else None


def _grouped(characters: str) -> str:
    return "-".join(characters[start : start + 4] for start in range(0, LENGTH, 4))
