"""Which key means which action, and what to call it on the screen."""

from collections.abc import Mapping, Sequence

from textual.keys import key_to_character

from dragonbee.actions import ACTIONS

_KEY_LABELS = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}


def _canonical(key: str) -> str:
    """One spelling for a key: `?` and `question_mark` are the same, and so are `H` and `h`."""
    key = key.lower() if len(key) == 1 else key.strip().lower()
    key = {" ": "space", "esc": "escape", "return": "enter"}.get(key, key)
    character = None if len(key) == 1 or key == "space" else key_to_character(key)
    return character if character and character.isprintable() else key


class Keymap:
    """The usual keys, with the player's own laid over them. A key that they take leaves its old action."""

    def __init__(self, remapped: Mapping[str, Sequence[str]]) -> None:
        usual = {name: action.keys for name, action in ACTIONS.items() if name not in remapped}
        self._action_of = {
            _canonical(key): name
            for table in (usual, remapped)
            for name, keys in table.items()
            for key in keys
        }
        self.robbed = [name for name, keys in usual.items() if keys and not self.labels(name)]
        """The actions whose every key has been given to another."""

    def action(self, key: str) -> str | None:
        return self._action_of.get(_canonical(key))

    def labels(self, action: str) -> list[str]:
        keys = (key for key, name in self._action_of.items() if name == action)
        return [_KEY_LABELS.get(key, key.title()) for key in keys]

    def label(self, action: str) -> str:
        """The action's first key, or nothing if it has none."""
        return next(iter(self.labels(action)), "")
