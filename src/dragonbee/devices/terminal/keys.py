"""Which key was pressed: from a character or an escape sequence, xterm's or kitty's, and by its place."""

import re
import sys

from dragonbee.devices.terminal.events import Key

_CONTROLS = {0: "ctrl+@", 8: "backspace", 9: "tab", 13: "enter", 27: "escape", 127: "backspace"}
_BY_LETTER = {
    **dict(zip("ABCDHFPQS", ("up", "down", "right", "left", "home", "end", "f1", "f2", "f4"), strict=True)),
    "E": "5",
    "Z": "shift+tab",
}
_BY_NUMBER = {
    **dict(enumerate(("home", "insert", "delete", "end", "pageup", "pagedown", "home", "end"), 1)),
    **{code: f"f{n}" for n, code in enumerate((11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24), 1)},
    57427: "5",
}
_KEYPAD_NAMES = "left right up down pageup pagedown home end insert delete 5"
_KITTY_KEYPAD = {
    **{code: Key(each, each) for code, each in enumerate("0123456789./*-+", 57399)},
    57414: Key("enter"),
    **{code: Key(name) for code, name in enumerate(_KEYPAD_NAMES.split(), 57417)},
}
_KITTY_OWN = range(57344, 63744)
"""Its codes for keys that type nothing, Shift and the other modifiers among them."""
_WHOLE = {
    "OM": Key("enter"),
    "OR": Key("f3"),
    # The keypad in application mode.
    **{f"O{chr(ord(each) + 64)}": Key(each, each) for each in "*+,-./0123456789"},
    # The Linux console.
    **{f"[[{letter}": Key(f"f{n}") for n, letter in enumerate("ABCDE", 1)},
    "[G": Key("5"),
}
_MODIFIERS = (("alt", 2), ("ctrl", 4), ("hyper", 16), ("meta", 32), ("shift", 1), ("super", 8))
_SHIFT, _LOCKS, _RELEASE = 1, 64 | 128, 3
_SEQUENCE = re.compile(r"[\[O]((?:\d{0,7}[:;])*\d{0,7})([A-Zu~])")


def key_of(character: str) -> Key:
    code = ord(character)
    if code in _CONTROLS:
        return Key(_CONTROLS[code])
    return Key(f"ctrl+{chr(code + 64).lower()}") if code < 32 else Key(character, character)


def keys_of(sequence: str) -> list[Key] | None:
    """For a sequence without its Esc. None if it is not about a key, and empty if no key was pressed."""
    if sequence in _WHOLE:
        return [_WHOLE[sequence]]
    if not (match := _SEQUENCE.fullmatch(sequence)):
        return None
    fields = [[int(part or 0) for part in field.split(":")] for field in match[1].split(";")]
    codes, state, text = (*fields, [0], [0])[:3]
    held, final = max(state[0] - 1, 0) & ~_LOCKS, match[2]
    if state[1:2] == [_RELEASE]:
        return []
    if final == "u":
        return _kitty_keys(codes, held, text)
    if final == "~" and codes == [27]:
        # xterm's modifyOtherKeys.
        return _kitty_keys(text, held, [])
    name = _BY_NUMBER.get(codes[0]) if final == "~" else _BY_LETTER.get(final) if codes[0] < 2 else None
    return [_with(held, name)] if name else None


def _kitty_keys(codes: list[int], held: int, text: list[int]) -> list[Key]:
    code, shifted, in_place = (*codes, 0, 0)[:3]
    if key := _KITTY_KEYPAD.get(code):
        return [_with(held, key.name) if held & ~_SHIFT else key]
    if typed := "".join(map(_character, text)):
        return [Key(each, each) for each in typed]
    if code and code in _CONTROLS:
        return [_with(held, _CONTROLS[code])]
    if code in _KITTY_OWN or not (character := _character(code)):
        return []
    if held & ~_SHIFT:
        return [_with(held, character if character.isascii() else _character(in_place) or character)]
    if held:
        character = _character(shifted) or character.upper()[0]
    return [Key(character, character)]


def _character(code: int) -> str:
    return chr(code) if 32 <= code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF else ""


def _with(held: int, name: str) -> Key:
    if held == _SHIFT and name in ("enter", "escape", "backspace"):
        # As in any other terminal.
        return Key(name)
    return Key("".join(f"{modifier}+" for modifier, bit in _MODIFIERS if held & bit) + name)


# Keys by their place on the keyboard, for the keypad and for layouts that have no Latin letters.
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
# A blank stands for a place that holds no letter.
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "           і              ",  # Ukrainian is otherwise as Russian.
    " ςερτυθιοπασδφγηξκλζχψωβνμ",
    "  קראטוןםפשדגכעיחלךזסבהנמצ",
    "ضصثقفغعهخحشسيبلاتنمئءؤرﻻىة",
    "ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",
    "ქწერტყუიოპასდფგჰჯკლზხცვბნმ",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",
)
_IN_PLACE = {
    **{own: latin for row in _LAYOUTS for own, latin in zip(row, _LATIN, strict=True) if own != " "},
    "8": "up",
    "4": "left",
    "6": "right",
    "2": "down",
    "5": "enter",
}


def in_its_place(key: str) -> str:
    """The key that this one stands in for, or else itself."""
    held, plus, last = key.rpartition("+")
    return held + plus + _IN_PLACE.get(last.lower(), last)
