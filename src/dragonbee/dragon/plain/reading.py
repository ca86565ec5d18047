"""Reads the tiles that a player names: `5 bamboo`, `bamboo five`, `b5`, `red`, `flowers`, or a slot."""

from dragonbee.dragon.tiles import DRAGONS, KIND_OF, NAME_OF, WINDS
from dragonbee.plain.words import NUMBER_WORDS, RefusedError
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


def begins_with_a_tile(words: list[str]) -> bool:
    first = next((word for word in words if word not in _FILLERS), "")
    return first.isdecimal() or first in _FIRST_WORDS


def read_tiles(words: list[str], slots: int) -> list[Named]:
    rest = [word for word in words if word not in _FILLERS]
    named: list[Named] = []
    while rest:
        length = 2 if tuple(rest[:2]) in _PHRASES else 1
        phrase, rest = tuple(rest[:length]), rest[length:]
        if phrase in _PHRASES:
            named.append(_PHRASES[phrase])
        elif not phrase[0].removeprefix("-").isdecimal():
            raise RefusedError(f"{quoted(' '.join(words))} names no tile: try 5 bamboo, east wind or a slot.")
        elif 0 <= int(phrase[0]) < slots:
            named.append(int(phrase[0]))
        else:
            raise RefusedError(f"There is no slot {quoted(phrase[0])}: they go from 0 to {slots - 1}.")
    return named
