"""The named actions in which keys, clicks and joysticks all end.

The names are the ids that `[keys]` and `[buttons]` in settings.toml remap.
"""

from typing import NamedTuple

from dragonbee.language import later


class Action(NamedTuple):
    label: str
    """Shown through `tr`."""
    keys: tuple[str, ...]
    """Textual's names for the default keys. A letter works in either case."""


ACTIONS: dict[str, Action] = {
    # Translators: the direction.
    "left": Action(later("Left"), ("left", "s")),
    # Translators: the direction.
    "right": Action(later("Right"), ("right", "d")),
    "up": Action(later("Up"), ("up", "e")),
    "down": Action(later("Down"), ("down", "x")),
    # Translators: a verb. The actions' names stand in the footer and on buttons: at most 10 cells.
    "fire": Action(later("Select"), ("space", "enter")),
    # Translators: leaves a page. At most 10 cells.
    "back": Action(later("Back"), ("escape",)),
    "fast_left": Action(later("Fast left"), ("a", "pageup")),
    "fast_right": Action(later("Fast right"), ("f", "pagedown")),
    "next": Action(later("Next"), ("tab",)),
    "previous": Action(later("Previous"), ("shift+tab",)),
    # Translators: shows a move, as a hint does. At most 10 cells.
    "help": Action(later("Help"), ("h",)),
    # Translators: takes back a move, as Undo does. At most 10 cells.
    "backup": Action(later("Backup"), ("b", "u")),
    "redo": Action(later("Redo"), ("o",)),
    # Translators: goes back to where the game could still be won. At most 10 cells.
    "rewind": Action(later("Rewind"), ("w",)),
    "shuffle": Action(later("Shuffle"), ("z",)),
    # Translators: a verb: plays the remaining moves. At most 10 cells.
    "finish": Action(later("Finish"), ("g",)),
    # Translators: letters on the tiles, for typing. At most 10 cells.
    "labels": Action(later("Labels"), ("j",)),
    # Translators: how many of each tile are left. At most 10 cells.
    "counts": Action(later("Counts"), ("c",)),
    "layer_up": Action(later("Layer up"), ("plus", "equals_sign")),
    "layer_down": Action(later("Layer down"), ("minus",)),
    # Translators: the layout editor's symmetry. At most 10 cells.
    "mirror": Action(later("Mirror"), ("i",)),
    "show_me": Action(later("Show me"), ()),
    # Translators: a new game. At most 10 cells.
    "new": Action(later("New"), ("n",)),
    "restart": Action(later("Restart"), ("r",)),
    "quit": Action(later("Quit"), ("q",)),
    "pause": Action(later("Pause"), ("p",)),
    "save_as": Action(later("Save as"), ("v",)),
    "theme": Action(later("Theme"), ("t",)),
    "rules": Action(later("Rules"), ("question_mark", "f1")),
    "menu": Action(later("Menu"), ("m",)),
}

DIRECTIONS = ("left", "right", "up", "down")
MOVEMENT = frozenset({*DIRECTIONS, "fast_left", "fast_right", "next", "previous"})
PLAY = MOVEMENT | {"fire"}
"""What a player's hands go on doing for a moment after a game has changed under them."""
