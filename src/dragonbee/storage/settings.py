"""What a player has chosen."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any

from dragonbee.actions import ACTIONS
from dragonbee.errors import DragonbeeError, blaming
from dragonbee.play.record import Record
from dragonbee.storage.files import FORMAT, check_format, parse_toml, read_text, write_text
from dragonbee.storage.home import Home
from dragonbee.storage.locks import locked
from dragonbee.text import plain, quoted

MAX_PLAYER_NAME = 16
MAX_TEXT = 1000
MAX_BINDINGS = 8

RANGES = {"moped_level": (1, 5), "music_volume": (0, 4)}

CHOICES: dict[str, tuple[str, ...]] = {
    "glyphs": ("auto", "unicode", "hanzi", "ascii"),
    "tile_size": ("auto", "small", "medium", "large"),
    "sound": ("auto", "on", "off"),
    "difficulty": ("any", "easy", "normal", "hard"),
    "moped_opponent": ("none", "human", "computer"),
    "computer_strength": ("easy", "normal", "hard"),
}


@dataclass(frozen=True)
class Settings:
    name: str = ""
    theme: str = ""
    """Empty until the player chooses, and the program fits itself to the terminal."""
    glyphs: str = "auto"
    tile_size: str = "auto"
    dim_blocked: bool = False
    show_twins: bool = False
    reduced_motion: bool = False
    sound: str = "auto"
    """`auto` is on, except over SSH."""
    dragon_sound: bool = False
    layout: str = "dragon"
    difficulty: str = "any"
    coach: bool = False
    purist: bool = False
    moped_level: int = 1
    music_volume: int = 2
    moped_strict: bool = False
    moped_opponent: str = "none"
    computer_strength: str = "normal"
    dragon_tip_seen: bool = False
    moped_tip_seen: bool = False
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """An action's name, and the keys that replace its usual ones."""
    buttons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """An action's name, and the joystick buttons that replace its usual ones."""


_DEFAULTS = Settings()
_BINDINGS = ("keys", "buttons")
_HEADING = "# Dragonbee's settings. Edit them freely: comments and keys of your own are kept.\n"


class SettingsStore:
    """`problems` says what was wrong in the file. Each bad value costs only itself."""

    def __init__(self, home: Home) -> None:
        self.path = home.settings
        self.settings = _DEFAULTS
        self.problems: list[str] = []
        self._unwritten: dict[str, Any] = {}
        try:
            self.settings, errors = read_settings(self._record(self._text()))
        except DragonbeeError as error:
            self.problems = [f"{self.path.name}: {error.cause}. It is left as it is, and not used."]
        else:
            self.problems = [f"{self.path.name}: {error.cause}." for error in errors]

    def update(self, **changes: Any) -> Settings:
        """The changes hold even if this raises, and are written with the next that can be."""
        if "name" in changes:
            changes["name"] = plain(changes["name"], MAX_PLAYER_NAME)
        self._unwritten |= {key: new for key, new in changes.items() if new != getattr(self.settings, key)}
        self.settings = replace(self.settings, **changes)
        if self._unwritten:
            # The file is read again, for what an editor or another copy has changed meanwhile.
            with locked(self.path):
                text = self._text()
                self._record(text)
                with blaming(self.path):
                    # A link stays a link. Path.resolve would raise for one that loops.
                    write_text(Path(os.path.realpath(self.path)), _edited(text, self._unwritten))
            self._unwritten = {}
        return self.settings

    def _text(self) -> str:
        return read_text(self.path) if os.path.exists(self.path) else ""  # noqa: PTH110 (never raises)

    def _record(self, text: str) -> Record:
        with blaming(self.path):
            record = Record(parse_toml(text))
            check_format(record, required=False)
            return record


def read_settings(record: Record) -> tuple[Settings, list[DragonbeeError]]:
    values: dict[str, Any] = {}
    errors: list[DragonbeeError] = []
    for key in (setting.name for setting in fields(Settings) if setting.name in record):
        try:
            values[key] = _bindings(record.table(key), errors) if key in _BINDINGS else _value(record, key)
        except DragonbeeError as error:
            errors.append(error)
    return Settings(**values), [*errors, *_misspellings(record)]


def _misspellings(record: Record) -> Iterator[DragonbeeError]:
    """Other unknown keys may be a later release's, or the player's own, and pass in silence."""
    known = ["format", *(setting.name for setting in fields(Settings))]
    for key in [key for key in record.values if key not in known and len(key) < 40][:20]:
        from difflib import get_close_matches

        for meant in get_close_matches(key, known, n=1, cutoff=0.85):
            yield record.error(key, f"is not a setting; perhaps {quoted(meant)} was meant")


def _value(record: Record, key: str) -> object:
    value = record.values[key]
    if key == "sound" and isinstance(value, bool):
        return "on" if value else "off"
    if key in CHOICES:
        return record.choice(key, CHOICES[key])
    if key in RANGES:
        return record.integer(key, *RANGES[key])
    if isinstance(getattr(_DEFAULTS, key), bool):
        return record.flag(key)
    return record.name(key, MAX_PLAYER_NAME if key == "name" else MAX_TEXT)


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
            stored = {name: list(items) for name, items in value.items()} if key in _BINDINGS else value
            document[spelling.get(key, key)] = stored
        edited = tomlkit.dumps(document)
    except (TOMLKitError, RecursionError) as error:
        raise DragonbeeError(f"cannot be edited: {error}") from error
    parse_toml(edited)
    return edited
