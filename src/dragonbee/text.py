"""Keeps text that comes from players and their files harmless on a screen."""

import unicodedata

# Controls, format marks (which can reverse a line), surrogates, private use and unassigned.
_UNSAFE_CATEGORIES = frozenset({"Cc", "Cf", "Cs", "Co", "Cn", "Zl", "Zp"})
_LONGEST_LINE = 2000
_LONGEST_QUOTE = 40

JOINERS = "\u200c\u200d"
"""Format marks that are part of the spelling in Indian scripts and Persian, and of many emoji."""


def is_safe(char: str) -> bool:
    return char in JOINERS or unicodedata.category(char) not in _UNSAFE_CATEGORIES


def plain(text: str, limit: int | None = None) -> str:
    """One printable line of at most `limit` characters, with nothing that a terminal would obey."""
    if not (text.isascii() and text.isprintable()):
        # Normalising a long run of accents takes quadratic time, and no line of ours is this long.
        text = text.strip()[:_LONGEST_LINE]
        spaced = (" " if char.isspace() else char for char in text)
        text = unicodedata.normalize("NFC", "".join(filter(is_safe, spaced)))
    return text.strip(f" {JOINERS}")[:limit].rstrip(f" {JOINERS}")


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals."""
    return text[:1].upper() + text[1:]


def quoted(value: object) -> str:
    """A value as an error message cites it: in quotes, harmless and short."""
    text = plain(str(value))
    return f"'{text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + '...'}'"


def counted(count: int, noun: str) -> str:
    """For the command line and for faults in files, which stay English. Elsewhere use `tr_count`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"
