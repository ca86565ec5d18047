"""The page's own words. The server has visitors of many languages at once, so it speaks none itself."""

import json
import re
from collections.abc import Iterable
from contextlib import suppress
from html import escape
from string import Template

from dragonbee.language import later
from dragonbee.storage.catalogues import languages, name_of, translated

_WAITING = later("Laying out the tiles…")
# Translators: the server has no seat for another player.
_FULL = later("Sorry, the house is full just now.")
_NO_SCRIPT = later("The game needs JavaScript.")

_MARKED = re.compile(r'\b(?:tr|later)\(("(?:[^"\\]|\\.)*")\)')


def messages_in(scripts: Iterable[str]) -> list[str]:
    return sorted({json.loads(literal) for script in scripts for literal in _MARKED.findall(script)})


def words_script(scripts: Iterable[str]) -> str:
    """What `scripts` say, in every language, so that the page has it even when the server has gone."""
    messages = messages_in(scripts)
    table = {
        _tag(code): {
            "code": code,
            "sample": name_of(code) + translated(code, _WAITING),
            "words": {each: words for each in messages if (words := translated(code, each)) != each},
        }
        for code in languages()
    }
    return f"export default {json.dumps(table, ensure_ascii=False)};"


def index_page(template: str, code: str, full: bool) -> str:
    news = _FULL if full else _WAITING
    words = {"message": news, "news": translated(code, news), "no_script": translated(code, _NO_SCRIPT)}
    return Template(template).substitute({key: escape(text) for key, text in words.items()}, lang=_tag(code))


def accepted(header: str) -> list[str]:
    """The languages of an Accept-Language header, best first."""
    weights: dict[str, float] = {}
    for part in header.split(","):
        name, _, weight = "".join(part.lower().split()).partition(";q=")
        with suppress(ValueError):
            weights.setdefault(name, float(weight or 1))
    return sorted((name for name in weights if weights[name] > 0), key=lambda name: -weights[name])


def _tag(code: str) -> str:
    return code.replace("_", "-")
