"""The words that a player can type, and finding the one that a line begins with."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import NamedTuple

from dragonbee.language import later, tr
from dragonbee.plain.words import TYPED, words_of
from dragonbee.text import quoted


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
        example = f"{self.name} {self.takes}".strip()
        return tr("{label}: {value}.", label=example, value=self.about)


class Call(NamedTuple):
    command: Command
    run: Callable[[], object]


def find_call(commands: Iterable[Command], line: str) -> Call | None:
    first, _, rest = line.replace("\u3000", " ").strip().partition(" ")
    words = words_of(first)
    for command in commands:
        if len(words) == 1 and words[0] in command.names.split():
            if command.takes:
                return Call(command, partial(command.run, rest.strip()))
            if not words_of(rest):
                return Call(command, command.run)
    return None


def advice_on(commands: Sequence[Command], first_word: str, line: str) -> str:
    """What to type in place of a line that is no command."""
    names = {name: command for command in commands for name in command.names.split() if len(name) > 2}
    meant = first_word if first_word in names else nearest_name(commands, first_word)
    if first_word in names and names[first_word].takes:
        words = later("{typed} is not a command: type {command}, a space and the rest.")
    elif first_word in names:
        words = later("{typed} is not a command: type {command} by itself.")
    elif meant:
        # Translators: every field that begins cmd_ is an English word that the player types, as it stands.
        words = later("{typed} is not a command: type {command}, or {cmd_commands} for a list.")
    else:
        words = later("{typed} is not a command: type {cmd_commands} for a list.")
    return tr(words, typed=quoted(line), command=meant, **TYPED)


def nearest_name(commands: Sequence[Command], word: str) -> str | None:
    """The command that the word may be a slip for."""
    names = [name for command in commands for name in command.names.split() if len(name) > 2]
    return next(iter(get_close_matches(word, names, n=1, cutoff=0.75)), None)
