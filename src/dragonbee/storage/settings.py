"""The file of settings, which a player may edit too."""

import os
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dragonbee.core.actions import ACTIONS
from dragonbee.core.kind import Kinds
from dragonbee.core.record import Record
from dragonbee.core.settings import BINDINGS, MAX_PLAYER_NAME, NAME, SHARED, Setting, Settings, switch
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.language import labelled, later, tr, with_full_stop
from dragonbee.storage.files import FORMAT, check_format, followed, parse_toml, read_text, write_text
from dragonbee.storage.home import Home
from dragonbee.storage.locks import locked
from dragonbee.text import plain, quoted

MAX_TEXT = 1000
MAX_NUMBER = 999_999_999
MAX_BINDINGS = 8


_SWITCH = {"on": True, "true": True, "off": False, "false": False}
_HEADING = "# Dragonbee's settings. Edit them freely: comments and keys of your own are kept.\n"


class SettingsStore:
    """`problems` says what was wrong in the file. Each bad value costs only itself."""

    def __init__(self, home: Home, kinds: Kinds) -> None:
        self._known = {each.key: each for each in all_settings(kinds)}
        self.path = home.settings
        self.settings = Settings()
        self._errors: Sequence[DragonbeeError] = ()
        self._unusable = False
        self._unwritten: dict[str, Any] = {}
        try:
            self.settings, self._errors = read_settings(self._record(self._text()), self._known)
        except DragonbeeError as error:
            self._errors, self._unusable = [error], True

    @property
    def problems(self) -> list[str]:
        """Worded when asked for, since the file is read before the language is known."""
        if not self._unusable:
            return [with_full_stop(labelled(self.path.name, error.cause)) for error in self._errors]
        words = later("{file}: {cause}. It is left as it is, and not used.")
        return [tr(words, file=self.path.name, cause=error.cause) for error in self._errors]

    def update(self, **changes: Any) -> Settings:
        """The changes hold even if this raises, and are written with the next that can be."""
        if "name" in changes:
            changes["name"] = plain(changes["name"], MAX_PLAYER_NAME)
        for key, value in changes.items():
            held = getattr(self.settings, key) if key in BINDINGS else self.settings[self._known[key]]
            if value != held:
                self.settings, self._unwritten[key] = self.settings.changed(**{key: value}), value
        if self._unwritten:
            # The file is read again, for what an editor or another copy has changed meanwhile.
            with locked(followed(self.path)):
                text = self._text()
                self._record(text)
                with blaming(self.path):
                    write_text(self.path, _edited(text, self._unwritten))
            self._unwritten = {}
        return self.settings

    def _text(self) -> str:
        return read_text(self.path) if os.path.lexists(self.path) else ""

    def _record(self, text: str) -> Record:
        with blaming(self.path):
            record = Record(parse_toml(text))
            check_format(record, required=False)
            return record


def all_settings(kinds: Kinds) -> list[Setting[Any]]:
    return [*SHARED, *(each for kind in kinds.values() for each in kind.settings)]


def read_settings(record: Record, known: Mapping[str, Setting[Any]]) -> tuple[Settings, list[DragonbeeError]]:
    values: dict[str, Any] = {}
    errors: list[DragonbeeError] = []
    heirs = {old[0]: (key, old[1]) for key, each in known.items() if (old := each.former_switch)}
    for key in record.values:
        try:
            if key in BINDINGS:
                values[key] = _bindings(record.table(key), errors)
            elif key in known:
                values[key] = _value(record, known[key])
            elif key in heirs and _value(record, switch(key)):
                heir, value = heirs[key]
                values.setdefault(heir, value)
        except DragonbeeError as error:
            errors.append(error)
    return Settings().changed(**values), [*errors, *_misspellings(record, ["format", *known, *BINDINGS])]


def _misspellings(record: Record, known: list[str]) -> Iterator[DragonbeeError]:
    """Other unknown keys may be a later release's, or the player's own, and pass in silence."""
    for key in [key for key in record.values if key not in known and len(key) < 40][:20]:
        from difflib import get_close_matches

        for meant in get_close_matches(key, known, n=1, cutoff=0.85):
            yield record.error(key, f"is not a setting; perhaps {quoted(meant)} was meant")


def _value(record: Record, setting: Setting[Any]) -> object:
    key, choices = setting.key, setting.choices
    if isinstance(setting.default, int) and isinstance(typed := record.values[key], str):
        # A number or a switch may stand in quotes, as the Settings page spells it.
        word = typed.strip().lower()
        record = Record({key: int(word) if word.isdecimal() and len(word) < 20 else _SWITCH.get(word, typed)})
    if isinstance(setting.default, bool):
        return record.flag(key)
    if isinstance(setting.default, int):
        return record.integer(key, min(choices, default=0), max(choices, default=MAX_NUMBER))
    if not choices:
        return record.name(key, MAX_PLAYER_NAME if setting is NAME else MAX_TEXT)
    if isinstance(record.values[key], bool) and "on" in choices:
        return "on" if record.values[key] else "off"
    return record.choice(key, choices)


def _bindings(table: Record, errors: list[DragonbeeError]) -> dict[str, tuple[str, ...]]:
    bindings = {}
    for action, value in table.values.items():
        try:
            if action not in ACTIONS:
                raise table.error(action, f"is not an action; they are {', '.join(ACTIONS)}")
            names = [value] if isinstance(value, str) else table.list_of(action, str)
            if len(names) > MAX_BINDINGS:
                raise table.error(action, f"has more than {MAX_BINDINGS} names")
            for name in names:
                if not plain(name) or len(name) > 40 or len(name.split()) > 1:
                    raise table.error(action, f"cannot be bound to {quoted(name)}")
            bindings[action] = tuple(plain(name).lower() for name in names)
        except DragonbeeError as error:
            errors.append(error)
    return bindings


def _edited(text: str, changes: Mapping[str, Any]) -> str:
    """The file with only these values changed."""
    import tomlkit
    from tomlkit.exceptions import TOMLKitError

    try:
        document = tomlkit.parse(text if text.strip() else _HEADING)
        spelling = {key.lower(): key for key in document}
        for key, value in {"format": FORMAT, **changes}.items():
            stored = {name: list(items) for name, items in value.items()} if key in BINDINGS else value
            document[spelling.get(key, key)] = stored
        edited = tomlkit.dumps(document)
    except (TOMLKitError, RecursionError) as error:
        raise DragonbeeError(f"cannot be edited: {error}") from error
    parse_toml(edited)
    return edited
