"""A replay's controls."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Size

from dragonbee.drawing.canvas import Box, fitted
from dragonbee.drawing.chrome import draw_gauge, message_rows
from dragonbee.drawing.themes.colour import Colour
from dragonbee.ui.records.playback import Playback
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View


def hints(playback: Playback) -> list[tuple[str, str]]:
    fire = "Again" if playback.over else "Pause" if playback.playing else "Play"
    steps = [("left", "Back"), ("right", "Step"), ("up", "Faster"), ("down", "Slower")]
    return [("fire", fire), *steps, ("back", "Leave")]


def state_text(playback: Playback) -> str:
    state = "The end" if playback.over else "Playing" if playback.playing else "Paused"
    return f"{state} x{playback.speed:g}"


def step_text(playback: Playback) -> str:
    return f"Move {playback.step} of {playback.last}"


def draw_track(sheet: Sheet, box: Box, playback: Playback, done: Colour, rest: Colour) -> None:
    """A click on it goes to that part of the game."""
    draw_gauge(sheet, box, playback.step / playback.last if playback.last else 1, sheet.look, done, rest)
    for column in range(box.width):
        step = round(column / max(box.width - 1, 1) * playback.last)
        sheet.spot(Box(box.x + column, box.y, 1, 1), partial(playback.go, step))


class TransportBar(View):
    def __init__(self, playback: Playback, caption: Callable[[], str]) -> None:
        super().__init__()
        self._playback, self._caption = playback, caption
        self.styles.height = "auto"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return message_rows(width)

    def draw(self, sheet: Sheet) -> None:
        ui, playback = sheet.ui, self._playback
        sheet.fill(sheet.box, ui.bar)
        state, y = state_text(playback), sheet.height - 1
        # In two rows, the track has the lower.
        room = sheet.width - len(state) - 1 if y else min(sheet.width // 3 + 4, 50)
        sheet.text(1, 0, fitted(self._caption(), room - 2), ui.bar_accent, bold=True)
        right = sheet.width - 2 * len(str(playback.last)) - (10 if y else 24)
        left = 1 if y else room
        draw_track(sheet, Box(left, y, right - left - 1, 1), playback, ui.bar_accent, ui.on_bar)
        sheet.text(right, y, step_text(playback), ui.on_bar)
        sheet.text(sheet.width - len(state) - 1, 0, state, ui.bar_accent)
