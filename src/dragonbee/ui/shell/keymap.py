"""Which key means which action, and what to call it on the screen."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from textual.binding import Binding, BindingType
from textual.keys import key_to_character

from dragonbee.core.actions import ACTIONS
from dragonbee.language import tr_as

_KEY_CAPS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}
_SPELLINGS = {" ": "space", "esc": "escape", "return": "enter"}
# Textual cannot turn these names of its own back into characters.
_SPELLINGS |= {"plus": "+", "minus": "-", "slash": "/", "backslash": "\\", "at": "@", "underscore": "_"}

Bindings = list[BindingType]


class Press(NamedTuple):
    """A key, or an action that was asked for by name, as a joystick or a click on the footer does."""

    action: str | None
    key: str = ""
    text: str = ""
    """What the key would type."""
    pad: int | None = None


def own_key(action: str) -> str:
    """A key that no keyboard has. It reaches the action's binding, whatever the keymap says."""
    return f"action_{action}"


def bind(action: str, method: str = "", words: str = "") -> Binding:
    """The binding for one of the named actions. By default it calls `action_<name>`.

    `words` is a `later` constant, which the footer translates.
    """
    keys = ",".join((*ACTIONS[action].keys, own_key(action)))
    return Binding(keys, method or action, words or ACTIONS[action].label, id=action)


@lru_cache(maxsize=256)
def canonical(key: str) -> str:
    """One spelling for a key: `?` and `question_mark` are the same, and so are `H` and `h`."""
    key = key.lower() if len(key) == 1 else key.strip().lower()
    key = _SPELLINGS.get(key, key)
    character = None if len(key) == 1 or key == "space" else key_to_character(key)
    return character if character and character.isprintable() else key


def key_label(key: str) -> str:
    """A key with no word on its cap is named in the player's language."""
    match key:
        case "space":
            # Translators: the space bar. At most 6 cells.
            return tr_as("key", "Space")
        case "left":
            # Translators: an arrow key. Its arrow will do. At most 5 cells.
            return tr_as("key", "Left")
        case "right":
            return tr_as("key", "Right")
        case "up":
            return tr_as("key", "Up")
        case "down":
            return tr_as("key", "Down")
    return _KEY_CAPS.get(key, key.title())


class Keymap:
    """The usual keys, with the player's own laid over them. A key that they take leaves its old action."""

    def __init__(self, remapped: Mapping[str, Sequence[str]]) -> None:
        usual = {name: action.keys for name, action in ACTIONS.items() if name not in remapped}
        self._action_of = {
            canonical(key): name
            for table in (usual, remapped)
            for name, keys in table.items()
            for key in keys
        }
        self.robbed = [name for name, keys in usual.items() if keys and not self.labels(name)]
        """The actions whose every key has been given to another."""

    def changes(self) -> dict[str, str]:
        """For Textual's `set_keymap`: the keys of each binding that no longer has its usual ones."""
        return {
            name: ",".join(["comma" if key == "," else key for key in keys] + [own_key(name)])
            for name, usual in ACTIONS.items()
            if (keys := self.keys(name)) != list(map(canonical, usual.keys))
        }

    def action(self, key: str) -> str | None:
        return self._action_of.get(canonical(key))

    def labels(self, action: str) -> list[str]:
        return list(map(key_label, self.keys(action)))

    def label(self, action: str) -> str:
        """The action's first key, or nothing if it has none."""
        return next(iter(self.labels(action)), "")

    def keys(self, action: str) -> list[str]:
        return [key for key, name in self._action_of.items() if name == action]
