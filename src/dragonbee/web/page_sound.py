"""Sound for a visitor: orders for the page, which fetches the recordings and plays them."""

from collections.abc import Callable

from dragonbee.devices.sound.sound import GAINS, MAX_VOLUME, Sound


class PageSound(Sound):
    def __init__(self, tell: Callable[..., None], volume: int) -> None:
        self._tell = tell
        self._tune: int | None = None
        self._gain = GAINS[volume]

    def effect(self, name: str) -> None:
        if self._gain:
            self._tell("effect", name)

    def music(self, tune: int | None) -> None:
        self._tune = tune
        self._order_music()

    def set_volume(self, volume: int) -> None:
        self._gain = GAINS[max(0, min(MAX_VOLUME, volume))]
        self._order_music()

    def close(self) -> None:
        self.music(None)

    def _order_music(self) -> None:
        audible = self._tune is not None and self._gain
        self._tell("music", {"tune": self._tune if audible else None, "gain": self._gain})
