"""From a terminal's bytes to events. It has no clock: whoever feeds it says when to stop waiting."""

import re

from dragonbee.devices.terminal.events import Event, Focus, Key, Mouse, Paste, Reply
from dragonbee.devices.terminal.keys import key_of, keys_of

MAX_HELD = 4096
"""The most bytes of one paste or sequence that are kept."""

_SECONDS_FOR_A_KEY = 0.1
_SECONDS_FOR_THE_REST = 1.5

_ESC, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"
_CHARACTER = rb"[^\x1b\x80-\xff]|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}"
_STRING = rb"[\]P_^X][^\x00-\x1f]*+"
# The first that fits is taken. A control character breaks off a sequence, so Ctrl+C always gets through.
_TOKEN = re.compile(
    rb"""(?P<character>%(character)b)
    | \x1b\[M (?P<old_mouse>[\x00\x20-\xff]{3})
    | (?P<unfinished>
        (?: \x1b (?: \[M[\x00\x20-\xff]{0,2} | \[\[ | \[(?!\d+\$)[\x20-\x3f]*+ | O[\d;]*+ | %(string)b\x1b? )?
        | [\xc2-\xf4][\x80-\xbf]{0,2} ) \Z )
    | \x1b (?P<sequence> \[\[[A-E] | \[\d+\$ | \[[\x20-\x3f]*+[\x40-\x7e] | O[\d;]*+[\x40-\x7e] )
    | \x1b (?P<string>%(string)b) (?: \x07 | \x1b\\ )
    | (?P<broken> \x1b (?: \[[\x20-\x3f]*+ | O[\d;]*+ | %(string)b | \\ ) | [\x80-\xff] )
    | \x1b (?P<with_alt>[\x21-\x7e])
    | (?P<escape>\x1b)"""
    % {b"character": _CHARACTER, b"string": _STRING},
    re.VERBOSE,
)
_MOUSE = re.compile(r"\[(<?)(\d{1,3});(\d{1,5});(\d{1,5})([Mm])")
_CTRL_C = re.compile(rb"(\x03|\x1b\[(\d+::)?99;(5|69|133|197)u)\Z")
_OLD_OFFSET = 32
_SHIFT, _CTRL, _MOVED, _WHEEL, _FURTHER_BUTTONS = 4, 16, 32, 64, 128


class Reader:
    def __init__(self) -> None:
        self._held = b""
        self._pasting = False
        self._button = 0

    @property
    def patience(self) -> float | None:
        """After how many seconds of silence to call `give_up`. None if nothing is unfinished."""
        if _CTRL_C.search(self._held) if self._pasting else self._held == _ESC:
            return _SECONDS_FOR_A_KEY
        return _SECONDS_FOR_THE_REST if self._held or self._pasting else None

    def feed(self, data: bytes) -> list[Event]:
        data, at = self._held + data, 0
        events: list[Event] = []
        while at < len(data):
            if self._pasting:
                if (end := data.find(_PASTE_END, at)) < 0:
                    break
                events.append(_paste(data[at:end]))
                at, self._pasting = end + len(_PASTE_END), False
                continue
            token = _TOKEN.match(data, at)
            assert token is not None, "every byte starts some token"
            if token.lastgroup == "unfinished":
                break
            at, self._pasting = token.end(), token[0] == _PASTE_START
            if not self._pasting and len(token[0]) <= MAX_HELD:
                events += self._events(token)
        held = data[at:]
        self._held = held if len(held) <= 2 * MAX_HELD else held[:MAX_HELD] + held[-MAX_HELD:]
        return events

    def give_up(self) -> list[Event]:
        """The rest is not coming, so what is held was typed, or is of no use."""
        held, pasting = self._held, self._pasting
        self._held, self._pasting = b"", False
        if pasting:
            return [Key("ctrl+c") if _CTRL_C.search(held) else _paste(held)]
        if held == _ESC:
            return [Key("escape")]
        return [_with_alt(chr(held[1]))] if len(held) == 2 and held[1:].isalpha() else []

    def _events(self, token: re.Match[bytes]) -> list[Event]:
        kind = token.lastgroup or ""
        text = token[kind].decode("utf-8", "ignore")
        match kind:
            case "character" | "escape" if text:
                return [key_of(text)]
            case "with_alt":
                return [_with_alt(text)]
            case "old_mouse":
                code, column, row = (byte - _OLD_OFFSET for byte in token[kind])
                return self._mouse(code, column, row, released=False)
            case "string":
                return [Reply(text)]
            case "sequence":
                return self._sequence(text)
        return []

    def _sequence(self, text: str) -> list[Event]:
        if text in ("[I", "[O"):
            return [Focus(text == "[I")]
        if mouse := _MOUSE.fullmatch(text):
            code = int(mouse[2]) - (0 if mouse[1] else _OLD_OFFSET)
            return self._mouse(code, int(mouse[3]), int(mouse[4]), released=mouse[5] == "m")
        keys = keys_of(text)
        return [Reply(text)] if keys is None else [*keys]

    def _mouse(self, code: int, column: int, row: int, released: bool) -> list[Event]:
        if not 0 <= code < _FURTHER_BUTTONS or column < 1 or row < 1:
            return []
        x, y, button = column - 1, row - 1, (code + 1) & 3
        if code & _WHEEL:
            return (
                []
                if released
                else [Mouse("wheel", x, y, (code & 3) + 1, bool(code & _SHIFT), bool(code & _CTRL))]
            )
        if code & _MOVED:
            return [Mouse("move", x, y, button)]
        if button and not released:
            self._button = button
            return [Mouse("press", x, y, button)]
        # The old forms do not say which button was let go.
        button, self._button = button or self._button, 0
        return [Mouse("release" if button else "move", x, y, button)]


def _with_alt(character: str) -> Key:
    return Key(f"alt+{character.lower()}", character)


def _paste(data: bytes) -> Paste:
    return Paste(data[:MAX_HELD].decode("utf-8", "ignore").replace("\0", ""))
