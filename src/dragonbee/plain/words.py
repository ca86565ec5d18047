"""Turns of phrase that read well aloud, and the reading of what a player types."""

import re

from dragonbee.text import counted, quoted

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


class RefusedError(Exception):
    """One sentence that says why a command changed nothing."""


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '!', '?')) else '.'}"


def duration(seconds: float) -> str:
    """In words, because a screen reader takes `2:05` for a time of day."""
    minutes, second = divmod(int(seconds), 60)
    parts = zip((*divmod(minutes, 60), second), ("hour", "minute", "second"), strict=True)
    return " ".join(counted(count, unit) for count, unit in parts if count) or "0 seconds"


def words_of(text: str) -> list[str]:
    """In lower case, without the punctuation that comes with copying from an answer."""
    return [word for word in re.split(r"[\s,;:!]+|\.+(?!\d)", text.casefold()) if word]


def number_in(text: str, noun: str, low: int, high: int) -> int:
    """In figures, or in a word as dictation gives it."""
    word = " ".join(words_of(text))
    figures = str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word
    if figures.isdecimal() and len(figures) < 20 and low <= int(figures) <= high:
        return int(figures)
    if not word:
        raise RefusedError(f"Say which {noun}: they go from {low} to {high}.")
    raise RefusedError(f"There is no {noun} {quoted(word)}: they go from {low} to {high}.")
