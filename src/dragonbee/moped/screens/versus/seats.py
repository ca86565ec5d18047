"""Which of two people a key or a joystick belongs to."""

from dragonbee.moped.moper import DIRECTIONS
from dragonbee.moped.versus.match import PLAYERS
from dragonbee.ui.shell.keymap import Keymap, key_label

MOVES = (*DIRECTIONS, "fire")
_SECOND_PLAYERS_KEYS = {**{direction: direction for direction in DIRECTIONS}, "enter": "fire"}
_FIRST_PLAYERS_KEYS = {"s": "left", "d": "right", "e": "up", "x": "down", "space": "fire"}


class Seats:
    """Lasts through rematches, so that nobody's joystick changes sides."""

    def __init__(self) -> None:
        self._pads: dict[int, int] = {}
        self._typists: set[int] = set()

    def key(self, key: str, keymap: Keymap) -> tuple[int, str] | None:
        """The player and the move. Remapped moves are the first player's, so the second always has keys."""
        if key in _SECOND_PLAYERS_KEYS:
            player, move = 1, _SECOND_PLAYERS_KEYS[key]
        else:
            player, move = 0, keymap.action(key) or _FIRST_PLAYERS_KEYS.get(key.lower(), "")
        if move not in MOVES:
            return None
        self._typists.add(player)
        return player, move

    def pad(self, pad: int) -> int:
        """A new joystick goes to whoever has none, and for choice to whoever has not been typing."""
        if pad not in self._pads:
            self._pads[pad] = min(PLAYERS, key=lambda player: (self.has_pad(player), player in self._typists))
        return self._pads[pad]

    def has_pad(self, player: int) -> bool:
        return player in self._pads.values()

    def swap_pads(self) -> None:
        self._pads = {pad: 1 - player for pad, player in self._pads.items()}


def first_players_keys(keymap: Keymap) -> tuple[str, str]:
    """The names of the keys that steer and that fire."""

    def label(move: str, usual: str) -> str:
        own = (key_label(key) for key in keymap.keys(move) if key not in _SECOND_PLAYERS_KEYS)
        return next(own, key_label(usual))

    *steering, fire = (label(move, key) for key, move in _FIRST_PLAYERS_KEYS.items())
    return " ".join(steering), fire
