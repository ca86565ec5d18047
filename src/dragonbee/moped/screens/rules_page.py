"""The rules in three leaves: the shots, the score and the keys."""

from dragonbee.art.chrome import draw_paragraph, draw_title_bar
from dragonbee.moped import scoring
from dragonbee.moped.art.diagrams import ROW_WIDTH, SHOT_WIDTH, draw_row, draw_shot
from dragonbee.moped.field import Field
from dragonbee.ui.kit.footer import draw_keys
from dragonbee.ui.kit.page import SheetPage
from dragonbee.ui.kit.sheet import Sheet

_HEIGHT = 19
_SHOTS = (
    ("Take", "With nothing held, the nearest shape is sucked in.", None, "BGR"),
    ("Join", "A shape joins an empty row, or one that ends in its colour.", "Y", "YY"),
    ("Swap", "At a FULL row, it changes places with the nearest. None is lost.", "G", "GGGP"),
    ("Destroy", "At a SHORT row that ends in another colour, both are wasted.", "R", "BBP"),
)
_ROWS = (
    ("RYB", "Each shape left", f"{scoring.SHAPE_POINTS:+}"),
    ("GGG", "Each one-colour row", f"{scoring.ROW_POINTS:+}"),
    ("YYYY", "Each full one, on top", f"{scoring.FULL_ROW_POINTS:+} + level"),
)
_KEYS = (
    (("up", "down", "left", "right"), "Turn the Moper and move it a step"),
    (("fire",), "Fire at the row in line with it"),
    (("help",), "Hint at a good shot (marked in the hiscores)"),
    (("pause",), "Pause, and hide the field"),
    (("back",), "Save, and go to Options"),
    (("new",), "New deal"),
    (("restart",), "Restart this deal"),
    (("save_as",), "Save under a name"),
    (("theme",), "Next theme"),
    (("menu",), "Menu of every command"),
    (("quit",), "Quit"),
)


class RulesPage(SheetPage[None]):
    def __init__(self) -> None:
        super().__init__()
        self.leaves = [("The four shots", _draw_shots), ("The score", _draw_score), ("The keys", _draw_keys)]
        self._leaf = 0

    def draw(self, sheet: Sheet) -> None:
        heading, draw = self.leaves[self._leaf]
        draw_title_bar(
            sheet, f"Moped rules: {heading}", sheet.look, f"{self._leaf + 1} of {len(self.leaves)}"
        )
        draw(sheet, (sheet.width - SHOT_WIDTH) // 2, (sheet.height - _HEIGHT + 1) // 2)
        onward = "Done" if self._leaf == len(self.leaves) - 1 else self.leaves[self._leaf + 1][0]
        sheet.spot(sheet.box, self.action_fire)
        draw_keys(sheet, [("fire", onward), ("left", "Turn back"), ("back", "Close")], self.perform)

    def perform(self, action: str, pad: int | None = None) -> None:
        if action in ("right", "down", "next", "fast_right"):
            self.wheeled(1)
        elif action in ("left", "up", "previous", "fast_left"):
            self.wheeled(-1)
        else:
            super().perform(action, pad)

    def wheeled(self, down: int) -> None:
        self._leaf = min(max(self._leaf + down, 0), len(self.leaves) - 1)

    def action_fire(self) -> None:
        if self._leaf == len(self.leaves) - 1:
            self.close(None)
        self.wheeled(1)

    def action_back(self) -> None:
        self.close(None)

    action_rules = action_back


def _draw_shots(sheet: Sheet, x: int, y: int) -> None:
    ui = sheet.ui
    sheet.text(
        x,
        y,
        "Make every row one colour. Rows may be short or empty.",
        ui.text,
        bold=True,
    )
    for line, (name, words, load, shapes) in zip(range(y + 2, y + _HEIGHT, 4), _SHOTS, strict=False):
        sheet.text(x, line, name, ui.accent, bold=True)
        sheet.text(x + 9, line, words, ui.text)
        draw_shot(sheet, x, line + 1, sheet.look, load, shapes)


def _draw_score(sheet: Sheet, x: int, y: int) -> None:
    ui, words_x = sheet.ui, x + ROW_WIDTH + 3
    for line, (shapes, words, points) in zip(range(y, y + _HEIGHT, 3), _ROWS, strict=False):
        draw_row(sheet, x, line, sheet.look, shapes)
        sheet.text(sheet.text(words_x, line, f"{words}: ", ui.text), line, points, ui.good, bold=True)
        total = scoring.score(Field(1, (shapes,)))
        sheet.text(words_x, line + 1, f"This row scores {total} at level 1.", ui.muted)
    penalties = (("Each wasted shape", scoring.WASTE_POINTS), ("Each whole minute", scoring.MINUTE_POINTS))
    for line, (words, cost) in enumerate(penalties, y + 9):
        sheet.text(sheet.text(words_x, line, f"{words}: ", ui.text), line, str(cost), ui.bad, bold=True)
    notes = (
        "Now and then a shape changes colour, but never in a full one-colour row.\n\n"
        "Par is the most that the deal's colours allow, leaving time aside.\n\n"
        "By the strict rule, in Settings, a shape cannot go back into the arm that it last left."
    )
    draw_paragraph(sheet, x, y + 12, SHOT_WIDTH, notes, ui.text)


def _draw_keys(sheet: Sheet, x: int, y: int) -> None:
    ui = sheet.ui
    for actions, words in _KEYS:
        labels = [sheet.keymap.labels(action) for action in actions]
        sets = zip(*labels, strict=False) if len(actions) > 1 else labels
        sheet.text(x + 24, y, words, ui.text)
        for keys in list(sets) or [[]]:
            sheet.text(x, y, (" " if len(actions) > 1 else ", ").join(keys)[:23], ui.accent, bold=True)
            y += 1
    for line, (device, words) in enumerate(
        (("Mouse", "A click on a row sends the Moper there and fires"), ("Joystick", "Steer and fire")), y + 1
    ):
        sheet.text(x, line, device, ui.accent, bold=True)
        sheet.text(x + 24, line, words, ui.text)
