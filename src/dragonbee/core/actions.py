"""The named actions in which keys, clicks and joysticks all end.

The names are the ids that `[keys]` and `[buttons]` in settings.toml remap.
"""

from typing import NamedTuple


class Action(NamedTuple):
    label: str
    keys: tuple[str, ...]
    """Textual's names for the default keys. A letter works in either case."""


ACTIONS: dict[str, Action] = {
    "left": Action("Left", ("left", "s")),
    "right": Action("Right", ("right", "d")),
    "up": Action("Up", ("up", "e")),
    "down": Action("Down", ("down", "x")),
    "fire": Action("Select", ("space", "enter")),
    "back": Action("Back", ("escape",)),
    "fast_left": Action("Fast left", ("a", "pageup")),
    "fast_right": Action("Fast right", ("f", "pagedown")),
    "next": Action("Next", ("tab",)),
    "previous": Action("Previous", ("shift+tab",)),
    "help": Action("Help", ("h",)),
    "backup": Action("Backup", ("b", "u")),
    "redo": Action("Redo", ("o",)),
    "rewind": Action("Rewind", ("w",)),
    "shuffle": Action("Shuffle", ("z",)),
    "finish": Action("Finish", ("g",)),
    "labels": Action("Labels", ("j",)),
    "counts": Action("Counts", ("c",)),
    "layer_up": Action("Layer up", ("plus", "equals_sign")),
    "layer_down": Action("Layer down", ("minus",)),
    "mirror": Action("Mirror", ("i",)),
    "show_me": Action("Show me", ()),
    "new": Action("New", ("n",)),
    "restart": Action("Restart", ("r",)),
    "quit": Action("Quit", ("q",)),
    "pause": Action("Pause", ("p",)),
    "save_as": Action("Save as", ("v",)),
    "theme": Action("Theme", ("t",)),
    "rules": Action("Rules", ("question_mark", "f1")),
    "menu": Action("Menu", ("m",)),
}

DIRECTIONS = ("left", "right", "up", "down")
MOVEMENT = frozenset({*DIRECTIONS, "fast_left", "fast_right", "next", "previous"})
PLAY = MOVEMENT | {"fire"}
"""What a player's hands go on doing for a moment after a game has changed under them."""
