"""What a player can choose, and what they have chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

from dragonbee.language import later

MAX_PLAYER_NAME = 16

T = TypeVar("T")

# Translators: the value of a setting, which the program then chooses. At most 6 cells.
AUTO = later("auto")
# Translators: the value of a setting. At most 6 cells.
_ON, _OFF = later("on"), later("off")


class Setting(NamedTuple, Generic[T]):
    """Its words are `later` constants."""

    key: str
    """Its name in `settings.toml`, and in `SettingsStore.update`."""
    default: T
    choices: Mapping[T, str] = {}
    """Each value, with the words shown for it. Empty for any text or whole number."""
    label: str = ""
    """Empty if the Settings page does not list it."""
    note: str = ""
    former_switch: tuple[str, T] | None = None
    """A switch that earlier releases stored in its place, and the value that it stands for when on."""


def switch(key: str, label: str = "", note: str = "") -> Setting[bool]:
    """Off until the player turns it on."""
    return Setting(key, False, {False: _OFF, True: _ON}, label, note)


def one_of(key: str, default: T, values: Iterable[T], label: str = "", note: str = "") -> Setting[T]:
    """Each value is shown as it is stored."""
    return Setting(key, default, {value: str(value) for value in values}, label, note)


LANGUAGE = Setting(
    "language", AUTO, label=later("Language"), note=later("Auto follows your system or browser.")
)
THEME = Setting("theme", "", label=later("Theme"))
# The Settings page asks about these four as one.
TILES = Setting("tiles", "")
GRAPHICS = one_of("graphics", "auto", ("auto", "off", "kitty", "sixel"))
GLYPHS = one_of("glyphs", "auto", ("auto", "unicode", "hanzi", "ascii"))
# Translators: the size of the tiles. At most 8 cells.
TILE_SIZE = one_of("tile_size", AUTO, (AUTO, later("small"), later("medium"), later("large")))
# Translators: a setting's name has at most 28 cells, and its note 80.
REDUCED_MOTION = switch("reduced_motion", later("Reduced motion"), later("Stops all flashing and animation."))
HIDE_CLOCK = switch(
    "hide_clock", later("Hide the clock"), later("It still runs, and shows when the game is over.")
)
PAUSE_UNFOCUSED = switch(
    "pause_unfocused",
    later("Pause when away"),
    later("Pauses the game while another window has the keyboard."),
)._replace(default=True)
SOUND = one_of("sound", AUTO, (AUTO, _ON, _OFF), later("Sound"), later("Auto is on, except over SSH."))
MUSIC_VOLUME = one_of("music_volume", 2, range(5))
NAME = Setting("name", "", label=later("Your name"), note=later("For the hiscore tables."))

SHARED: tuple[Setting[Any], ...] = (
    LANGUAGE,
    THEME,
    GRAPHICS,
    TILES,
    GLYPHS,
    TILE_SIZE,
    REDUCED_MOTION,
    HIDE_CLOCK,
    PAUSE_UNFOCUSED,
    SOUND,
    MUSIC_VOLUME,
    NAME,
)


BINDINGS = ("keys", "buttons")
_ATTRIBUTES = (*(setting.key for setting in SHARED), *BINDINGS)


@dataclass(frozen=True)
class Settings:
    """The shared settings are attributes. Any setting, a game's too, is read as `settings[SETTING]`."""

    name: str = ""
    theme: str = ""
    """Empty until the player chooses, and the program fits itself to the terminal."""
    tiles: str = ""
    """The name of a tile set, and never a path. Empty for the default."""
    glyphs: str = GLYPHS.default
    reduced_motion: bool = False
    sound: str = SOUND.default
    """`auto` is on, except over SSH."""
    music_volume: int = MUSIC_VOLUME.default
    keys: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """An action's name, and the keys that replace its usual ones."""
    buttons: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """An action's name, and the joystick buttons that replace its usual ones."""
    of_games: Mapping[str, Any] = field(default_factory=dict)
    """The games' settings that were stored or chosen, by key."""
    pause_unfocused: bool = True
    graphics: str = GRAPHICS.default
    hide_clock: bool = False
    tile_size: str = TILE_SIZE.default
    language: str = LANGUAGE.default

    def __getitem__(self, setting: Setting[T]) -> T:
        values = vars(self) if setting.key in _ATTRIBUTES else self.of_games
        value: T = values.get(setting.key, setting.default)
        return value

    def changed(self, **changes: Any) -> "Settings":
        """A copy with new values, each under its key in the file."""
        shared = {key: changes.pop(key) for key in _ATTRIBUTES if key in changes}
        return replace(self, **shared, of_games={**self.of_games, **changes})
