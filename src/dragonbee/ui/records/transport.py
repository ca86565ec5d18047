"""A replay's controls."""

from collections.abc import Callable
from functools import partial

from textual.geometry import Size

from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import draw_gauge, message_rows
from dragonbee.drawing.themes.colour import Colour
from dragonbee.language import tr, tr_as
from dragonbee.ui.records.playback import Playback
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View


def hints(playback: Playback) -> list[tuple[str, str]]:
    # Translators: a button of a replay. At most 8 cells.
    again = tr_as("replay", "Again")
    # Translators: a button of a replay. At most 8 cells.
    pause = tr_as("replay", "Pause")
    # Translators: a button of a replay, which runs it. At most 8 cells.
    play = tr_as("replay", "Play")
    fire = again if playback.over else pause if playback.playing else play
    steps = [
        # Translators: one move back. At most 8 cells.
        ("left", tr_as("replay", "Back")),
        # Translators: one move on. At most 8 cells.
        ("right", tr_as("replay", "Step")),
        # Translators: at most 8 cells.
        ("up", tr("Faster")),
        # Translators: at most 8 cells.
        ("down", tr("Slower")),
    ]
    return [("fire", fire), *steps, ("back", tr("Leave"))]


def state_text(playback: Playback) -> str:
    # Translators: the state of a replay. At most 10 cells.
    state = (
        tr("The end") if playback.over else tr_as("replay", "Playing") if playback.playing else tr("Paused")
    )
    return f"{state} x{playback.speed:g}"


def step_text(playback: Playback, step: int | None = None) -> str:
    # Translators: at most 16 cells.
    return tr("Move {number} of {total}", number=playback.step if step is None else step, total=playback.last)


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
        room = sheet.width - width_of(state) - 1 if y else min(sheet.width // 3 + 4, 50)
        sheet.text(1, 0, fitted(self._caption(), room - 2), ui.bar_accent, bold=True)
        right = (
            sheet.width
            - width_of(step_text(playback, playback.last))
            - 1
            - (0 if y else max(width_of(state) + 2, 14))
        )
        left = 1 if y else room
        draw_track(sheet, Box(left, y, right - left - 1, 1), playback, ui.bar_accent, ui.on_bar)
        sheet.text(right, y, step_text(playback), ui.on_bar)
        sheet.text(sheet.width - width_of(state) - 1, 0, state, ui.bar_accent)
