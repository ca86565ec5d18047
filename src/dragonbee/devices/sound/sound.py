"""What the screens ask of sound. Importing this costs nothing, and no call here ever waits."""

GAINS = (0.0, 0.14, 0.3, 0.56, 1.0)
"""For each music volume, in steps that sound about even."""

MAX_VOLUME = len(GAINS) - 1
DEFAULT_VOLUME = 2


class Sound:
    """Silence, and the base of everything that can be heard."""

    problem: str | None = None
    """Why nothing can be heard, as a `later` sentence. Known soon after the first sound is asked for."""

    def effect(self, name: str) -> None:
        """Plays a short effect over the music. The name is one of those that it was opened with."""

    def music(self, tune: int | None) -> None:
        """Any number picks a tune, which repeats, and None stops. The tune now playing carries on."""

    def set_volume(self, volume: int) -> None:
        """Sets the music's volume at once, up to MAX_VOLUME. At 0 the effects are silent too."""

    def close(self) -> None:
        """Stops for good, and lets go of the device."""
