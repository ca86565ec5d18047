"""Puts what a player reads into their language. A process serves one player, so it speaks one at a time.

Translate at the moment of showing, never on import, since the language can change.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import reduce
from gettext import NullTranslations

ENGLISH = "en"

_code, _catalogue = ENGLISH, NullTranslations()


def speak(code: str = ENGLISH, catalogue: NullTranslations | None = None) -> None:
    global _code, _catalogue
    _code, _catalogue = code, catalogue or NullTranslations()


def spoken() -> str:
    return _code


@contextmanager
def in_english() -> Iterator[None]:
    """For words that are usually shown, but are now to be stored."""
    before = _code, _catalogue
    speak()
    try:
        yield
    finally:
        speak(*before)


def tr(message: str, /, **fields: object) -> str:
    return _filled(_catalogue.gettext(message) if message else "", fields)


def tr_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """The messages may use `{count}` too."""
    return _catalogue.ngettext(one, many, count).format(count=count, **fields)


def tr_as(sense: str, message: str, /, **fields: object) -> str:
    """For English words that have another sense elsewhere, such as `free`."""
    return _filled(_catalogue.pgettext(sense, message), fields)


def later(message: str) -> str:
    """Marks a constant for the catalogues. Whoever shows it calls `tr`."""
    return message


def listed(items: Iterable[object], last: str = "and") -> str:
    """`a, b and c`. `last` is `and` or `or`."""
    words = [str(item) for item in items]
    if _code == ENGLISH:
        return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)
    # Babel is heavy, and English starts without it.
    from babel.lists import format_list

    return format_list(words, "or" if last == "or" else "standard", _code)


def with_full_stop(text: str) -> str:
    # Translators: ends a sentence with your language's full stop.
    return tr("{sentence}.", sentence=text)


def labelled(label: object, value: object) -> str:
    # Translators: needs only your language's colon, with the spaces that go with it.
    return tr("{label}: {value}", label=label, value=value)


def with_commas(*parts: str) -> str:
    """Empty parts are left out."""
    # Translators: joins two phrases with your language's comma.
    return _joined(later("{phrase}, {next}"), parts)


def sentences(*parts: str) -> str:
    """Each has its own full stop. Empty ones are left out."""
    # Translators: joins two sentences. Leave the space out if your language has none after a full stop.
    return _joined(later("{phrase} {next}"), parts)


def dated(day: date, english: str, skeleton: str) -> str:
    """`english` is for `strftime`, with `{day}` for the day. `skeleton` is CLDR's, such as `yMMMd`."""
    if _code == ENGLISH:
        return day.strftime(english).format(day=day.day)
    from babel.dates import format_skeleton

    # Russian's short word for "year" may be left out, and its dot would double a sentence's own.
    return format_skeleton(skeleton, day, locale=_code).removesuffix("\u202f\u0433.")


def in_sentence(label: str) -> str:
    """A label such as `Deal 7`, inside a sentence. German's nouns keep their capitals."""
    return label if _code == "de" else label.lower()


def _joined(form: str, parts: Iterable[str]) -> str:
    return reduce(
        lambda text, part: tr(form, phrase=text, next=part) if text and part else text or part, parts, ""
    )


def _filled(message: str, fields: dict[str, object]) -> str:
    return message.format(**fields) if fields else message
