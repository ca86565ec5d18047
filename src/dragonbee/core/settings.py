"""What a player can choose, and what they have chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, NamedTuple, TypeVar

MAX_PLAYER_NAME = 16

T = TypeVar("T")


class Setting(NamedTuple, Generic[T]):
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
    return Setting(key, False, {False: "off", True: "on"}, label, note)


def one_of(key: str, default: T, values: Iterable[T], label: str = "", note: str = "") -> Setting[T]:
    """Each value is shown as it is stored."""
    return Setting(key, default, {value: str(value) for value in values}, label, note)


LANGUAGE = Setting("language", "auto", label="Language")
THEME = Setting("theme", "", label="Theme")
# The Settings page asks about these four as one.
TILES = Setting("tiles", "")
GRAPHICS = one_of("graphics", "auto", ("auto", "off", "kitty", "sixel"))
GLYPHS = one_of("glyphs", "auto", ("auto", "unicode", "hanzi", "ascii"))
TILE_SIZE = one_of("tile_size", "auto", ("auto", "small", "medium", "large"))
REDUCED_MOTION = switch("reduced_motion", "Reduced motion", "Stops all flashing and animation.")
HIDE_CLOCK = switch("hide_clock", "Hide the clock", "It still runs, and shows when the game is over.")
PAUSE_UNFOCUSED = switch(
    "pause_unfocused", "Pause when away", "Pauses the game while another window has the keyboard."
)._replace(default=True)
SOUND = one_of("sound", "auto", ("auto", "on", "off"), "Sound", "Auto is on, except over SSH.")
MUSIC_VOLUME = one_of("music_volume", 2, range(5))
NAME = Setting("name", "", label="Your name", note="For the hiscore tables.")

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
