"""Turns of phrase that read well aloud, and the reading of what a player types."""

import re
import unicodedata
from collections.abc import Mapping

from dragonbee.language import later, tr, tr_count, with_full_stop
from dragonbee.text import capitalised, quoted

NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


_COMMAND_WORDS = (
    "backup clear coach commands daily finish fire go help level name new next no restart rewind rules "
    "statistics take why yes"
)
TYPED = {f"cmd_{word}": word for word in _COMMAND_WORDS.split()}
"""Commands are English in every language, so a sentence names one by a field, such as `{cmd_go}`."""

_SPACED_LETTER = r"[^\W\u2e80-\U0010ffff]"
"""A digit, or a letter of a script that puts spaces between words."""


class RefusedError(Exception):
    """One sentence that says why a command changed nothing."""


def sentence(text: str) -> str:
    text = capitalised(text)
    return text if text.endswith(tuple(".!?。\uff01\uff1f")) else with_full_stop(text)


def type_one_of(commands: str) -> str:
    # Translators: {commands} is one or more English words for the player to type.
    return tr("Type {commands}.", commands=commands)


def duration(seconds: float) -> str:
    """In words, because a screen reader takes `2:05` for a time of day."""
    minutes, second = divmod(int(seconds), 60)
    hour, minute = divmod(minutes, 60)
    parts = [tr_count("{count} hour", "{count} hours", hour)] if hour else []
    parts += [tr_count("{count} minute", "{count} minutes", minute)] if minute else []
    parts += [tr_count("{count} second", "{count} seconds", second)] if second or not parts else []
    return " ".join(parts)


def points(score: int) -> str:
    return tr_count("{count} point", "{count} points", score)


def narrowed(text: str) -> str:
    """With the usual letters, digits and spaces for the full-width ones that an input method types."""
    # Phones curl an apostrophe as it is typed.
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def words_of(text: str) -> list[str]:
    """In lower case, without the punctuation that comes with copying from an answer."""
    return [word for word in re.split(r"[\s,;:!、。]+|\.+(?!\d)", narrowed(text).casefold()) if word]


def respelled(words: list[str], meanings: Mapping[str, str]) -> list[str]:
    """With each phrase of the player's language replaced by its meaning. Accents may be left out."""
    own = {_bare(" ".join(words_of(phrase))): meaning for phrase, meaning in meanings.items()}
    phrases = sorted(filter(None, own), key=len, reverse=True)
    if not phrases:
        return words
    edge = f"(?:(?<!{_SPACED_LETTER})|(?!{_SPACED_LETTER}))"
    pattern = f"{edge}(?:{'|'.join(map(re.escape, phrases))}){edge}"
    return re.sub(pattern, lambda found: f" {own[found[0]]} ", _bare(" ".join(words))).split()


def as_reply(line: str) -> str:
    """`yes` or `no` for that word in the player's language, and any other line as it is."""
    words = respelled(words_of(line), {tr("Yes"): "yes", tr("No"): "no"})
    return words[0] if words in (["yes"], ["no"]) else line


def _bare(text: str) -> str:
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text)))


def number_in(text: str, noun: str, low: int, high: int) -> int:
    """In figures, or in a word as dictation gives it. The `noun` is in the player's language."""
    word = " ".join(words_of(text))
    figures = str(NUMBER_WORDS.index(word)) if word in NUMBER_WORDS else word
    if figures.isdecimal() and len(figures) < 20 and low <= int(figures) <= high:
        return int(figures)
    if not word:
        raise RefusedError(
            tr("Say which {noun}: they go from {low} to {high}.", noun=noun, low=low, high=high)
        )
    raise no_such(noun, word, low, high)


def no_such(noun: str, typed: str, low: int, high: int) -> RefusedError:
    # Translators: {noun} is deal, row, slot, level or stage.
    words = later("There is no {noun} {typed}: they go from {low} to {high}.")
    return RefusedError(tr(words, noun=noun, typed=quoted(typed), low=low, high=high))
