"""Reads the tiles that a player names: `5 bamboo`, `bamboo five`, `b5`, `red`, `flowers`, or a slot.

The names that the game says in the player's language are read too.
"""

from collections import defaultdict
from string import Formatter
from unicodedata import numeric

from dragonbee.dragon.plain.telling import NAMES, PAIR_AT, TILE_AT, name_of
from dragonbee.dragon.tiles import DRAGONS, KIND_OF, NAME_OF, NAME_OF_KIND, PLURAL_OF_KIND, WINDS
from dragonbee.language import later, tr
from dragonbee.plain.words import NUMBER_WORDS, RefusedError, no_such, respelled, words_of
from dragonbee.text import quoted

Named = int | str
"""A slot, a face, or the kind of the flowers or the seasons."""

_FILLERS = {
    "the",
    "a",
    "is",
    "are",
    "of",
    "and",
    "with",
    "at",
    "in",
    "pair",
    "tile",
    "tiles",
    "slot",
    "slots",
}
_SUITS = {"b": ("bamboo", "bam"), "d": ("dot", "circle"), "c": ("character", "char")}


def _phrases() -> dict[tuple[str, ...], str]:
    names = {"flower": "f", "season": "s", "fall": "s3", **{face: face for face in KIND_OF}}
    names |= {name: face for face, name in NAME_OF.items()}
    names |= {NAME_OF[face].split()[0]: face for face in WINDS + DRAGONS}
    for suit, words in _SUITS.items():
        for value in range(1, 10):
            for word in (*words, *(f"{word}s" for word in words)):
                for number in (value, NUMBER_WORDS[value]):
                    names[f"{number} {word}"] = names[f"{word} {number}"] = f"{suit}{value}"
    plurals = {f"{name}s": face for name, face in names.items() if len(name) > 2 and name[-1].isalpha()}
    return {tuple(name.split()): face for name, face in (plurals | names).items()}


_PHRASES = _phrases()
_FIRST_WORDS = {phrase[0] for phrase in _PHRASES}


def _understood(words: list[str]) -> list[str]:
    """In English, and without the words that only join."""
    joints = (
        part[0] for form in (TILE_AT, PAIR_AT) if tr(form) != form for part in Formatter().parse(tr(form))
    )
    names = (*PLURAL_OF_KIND.items(), *NAME_OF_KIND.items(), *NAMES.items())
    own = {
        tr(name): face if face in KIND_OF else NAME_OF_KIND[face] for face, name in names if tr(name) != name
    }
    # A name that starts with a numeral, such as 五索, may be typed with a figure.
    figured = {f"{numeric(name[0]):g}{name[1:]}": face for name, face in own.items() if name[0].isnumeric()}
    meanings = _short_names() | dict.fromkeys(joints, "") | figured | own
    return [word for word in respelled(words, meanings) if word not in _FILLERS]


def _short_names() -> dict[str, str]:
    """Each word of the player's language that only one suit or face has, as `bamboo` and `red` are."""
    meanings = defaultdict(set)
    for face, name in NAME_OF.items():
        suited = name[0].isdecimal()
        for word in words_of(tr(name)):
            if word.isalpha() and tr(name) != name:
                meanings[word].add(_SUITS[face[0]][0] if suited else face)
    return {word: each.pop() for word, each in meanings.items() if len(each) == 1}


def begins_with_a_tile(words: list[str]) -> bool:
    first = next(iter(_understood(words)), "")
    return first.isdecimal() or first in _FIRST_WORDS


def read_tiles(words: list[str], slots: int) -> list[Named]:
    rest = _understood(words)
    named: list[Named] = []
    while rest:
        length = 2 if tuple(rest[:2]) in _PHRASES else 1
        phrase, rest = tuple(rest[:length]), rest[length:]
        if phrase in _PHRASES:
            named.append(_PHRASES[phrase])
        elif not phrase[0].removeprefix("-").isdecimal():
            advice = later("{typed} names no tile: try {one}, {other} or a slot.")
            examples = {"one": name_of("b5"), "other": name_of("we")}
            raise RefusedError(tr(advice, typed=quoted(" ".join(words)), **examples))
        elif 0 <= int(phrase[0]) < slots:
            named.append(int(phrase[0]))
        else:
            # Translators: a place on the board, known by its number.
            raise no_such(tr("slot"), phrase[0], 0, slots - 1)
    return named
