"""The words that a player can type, and finding the one that a line begins with."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from dragonbee.plain.words import words_of


class Command(NamedTuple):
    names: str
    """With spaces between. The first is the one that is taught."""
    run: Callable[..., object]
    """Given the rest of the line, if the command `takes` any."""
    about: str = ""
    """Empty for one that is not listed."""
    takes: str = ""
    """An example of what follows the name."""
    plays: bool = False
    """It needs a game that is not over, and ends a pause."""

    @property
    def name(self) -> str:
        return self.names.split()[0]

    @property
    def lesson(self) -> str:
        return f"{self.name} {self.takes}".strip() + f": {self.about}."


class Call(NamedTuple):
    command: Command
    run: Callable[[], object]


def find_call(commands: Iterable[Command], line: str) -> Call | None:
    first, _, rest = line.strip().partition(" ")
    words = words_of(first)
    for command in commands:
        if len(words) == 1 and words[0] in command.names.split():
            if command.takes:
                return Call(command, partial(command.run, rest.strip()))
            if not words_of(rest):
                return Call(command, command.run)
    return None


def advice_on(commands: Sequence[Command], first_word: str) -> str:
    """What to type in place of a line that is no command."""
    names = {name: command for command in commands for name in command.names.split() if len(name) > 2}
    if first_word in names:
        return f"{first_word}, a space and the rest" if names[first_word].takes else f"{first_word} by itself"
    close = nearest_name(commands, first_word)
    return f"{close}, or commands for a list" if close else "commands for a list"


def nearest_name(commands: Sequence[Command], word: str) -> str | None:
    """The command that the word may be a slip for."""
    names = [name for command in commands for name in command.names.split() if len(name) > 2]
    return next(iter(get_close_matches(word, names, n=1, cutoff=0.75)), None)
