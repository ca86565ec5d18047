"""The translations that are installed, and which of them a player gets."""

import sys
from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

from dragonbee.language import ENGLISH, later, speak

FOLDER = Path(__file__).parents[1] / "locale"

# Translators: the name of your own language, in itself.
_OWN_NAME = later("English")
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_SAME_AS = {"c": ENGLISH, "posix": ENGLISH, "zh": "zh_cn", "zh_sg": "zh_cn", "zh_hans": "zh_cn"}

ANY_SCRIPT, LATIN, ASCII = sys.maxunicode, 0xFF, 0x7F
"""How far into Unicode a terminal's letters go."""


def languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.mo"))]


def name_of(code: str) -> str:
    return translated(code, _OWN_NAME)


def translated(code: str, message: str) -> str:
    """Whatever language is spoken."""
    return _catalogue(code).gettext(message)


def can_show(code: str, letters: int) -> bool:
    return code == ENGLISH or (letters > ASCII and max(map(ord, name_of(code))) <= letters)


def take_up(
    setting: str, environ: Mapping[str, str], letters: int = ANY_SCRIPT, fontless: Container[str] = ()
) -> None:
    """Speaks the language that is set, or for `auto` the system's. English, if that cannot be shown."""
    code = chosen(setting, wanted_by(environ))
    code = code if can_show(code, letters) and code not in fontless else ENGLISH
    speak(code, _catalogue(code))


def chosen(setting: str, wanted: Iterable[str]) -> str:
    return best_of(wanted if setting.strip().lower() == "auto" else [setting])


def best_of(wanted: Iterable[str]) -> str:
    """From names such as `de_AT.UTF-8@euro` or `zh-Hans-CN`, in order of preference."""
    installed = {code.lower(): code for code in languages()}
    for name in wanted:
        parts = name.strip().lower().replace("@", ".").partition(".")[0].replace("-", "_").split("_")
        # Other Chinese is another script, so it does not fall back on its language alone.
        for length in (2,) if parts[0] == "zh" else (2, 1):
            short = "_".join(parts[:length])
            if code := installed.get(_SAME_AS.get(short, short)):
                return code
    return ENGLISH


def wanted_by(environ: Mapping[str, str]) -> list[str]:
    named = next(filter(None, map(environ.get, _VARIABLES)), "")
    return named.split(":") if named else _of_the_system()


def _of_the_system() -> list[str]:
    if sys.platform == "win32":
        import ctypes
        import locale

        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ENGLISH)]
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError):
            stored = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(plistlib.loads(stored).get("AppleLanguages", ()))
    return []


@cache
def _catalogue(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)
