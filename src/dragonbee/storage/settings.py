"""What a player has chosen."""

from collections.abc import Mapping
from dataclasses import dataclass, field

MAX_PLAYER_NAME = 16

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
