"""Finds the code in a friend's message, which may be wrapped, quoted in a reply, or saved as a mail."""

import re
from typing import NamedTuple

from dragonbee.core.settings import MAX_PLAYER_NAME

_KEPT = re.compile("[A-Za-z0-9\u2010-\u2015-]")
_CODE = re.compile("DB([0-9]{1,4})-(?!END)(?=([A-Z0-9]*)(-END)?)")
_AS_WRITTEN = re.compile("DB[0-9]-[A-Z2-7]{8}")
_IN_A_NAME = re.compile(f".{{0,{MAX_PLAYER_NAME}}}FINISHED[0-9-]")
_AFTER_A_QUOTE_MARK = re.compile(r"(^|\s)>+\s*\S*$")
_LOOK_BACK = 300
_FEWEST_LETTERS = 40
"""A shorter one, beside a longer, may be the name of a host, unless it begins just as a code does."""


class Found(NamedTuple):
    version: int
    letters: str
    ended: bool


def codes_in(text: str) -> list[Found]:
    """The different ones that are not quoted, or if there is none, those that are."""
    # Line breaks, quote marks and frames may stand anywhere in a code.
    places = [match.start() for match in _KEPT.finditer(text)]
    bare = re.sub("[\u2010-\u2015]", "-", "".join(text[place] for place in places)).upper()
    matches = [match for match in _CODE.finditer(bare) if not _IN_A_NAME.match(bare, match.start())]
    own: list[Found] = []
    quoted: list[Found] = []
    likely = [
        m for m in matches if len(m[2]) >= _FEWEST_LETTERS or _AS_WRITTEN.match(text, places[m.start()])
    ]
    for match in likely or matches[:1]:
        start, found = places[match.start()], Found(int(match[1]), match[2], bool(match[3]))
        (quoted if _is_quoted(text[max(start - _LOOK_BACK, 0) : start]) else own).append(found)
    return list(dict.fromkeys(own or quoted))


def body_of(text: str) -> str:
    """The words of a saved mail, without its headers and encoding. Any other text is left as it is."""
    if not re.search(r"(?im)^content-type:", text.lstrip().partition("\n\n")[0]):
        return text
    # The reader of mail is slow to import, and seldom needed.
    from email import message_from_bytes, policy

    body = message_from_bytes(text.lstrip().encode(), policy=policy.default).get_body(("plain", "html"))
    payload = body.get_payload(decode=True) if body else None
    return payload.decode(errors="replace") if isinstance(payload, bytes) else text


def _is_quoted(before: str) -> bool:
    """A field of one line has lost the breaks, so there only the mark before the word tells."""
    _, broken, line = before.rpartition("\n")
    return line.lstrip().startswith(">") if broken else bool(_AFTER_A_QUOTE_MARK.search(line))
