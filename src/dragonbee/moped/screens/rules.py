"""The rules in three leaves: the shots, the score and the keys."""

from dragonbee.drawing.chrome import draw_glossary, draw_paragraph
from dragonbee.moped import rules
from dragonbee.moped.drawing.characters.diagrams import ROW_WIDTH, SHOT_WIDTH, draw_row, draw_shot
from dragonbee.moped.field import Field
from dragonbee.ui.rules import Leaf, RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

_SHOTS = (
    ("Take", "With nothing held, the nearest shape is sucked in.", None, "BGR"),
    ("Join", "A shape joins an empty row, or one that ends in its colour.", "Y", "YY"),
    ("Swap", "At a FULL row, it changes places with the nearest. None is lost.", "G", "GGGP"),
    ("Destroy", "At a SHORT row that ends in another colour, both are wasted.", "R", "BBP"),
)
_ROWS = (
    ("RYB", "Each shape left", f"{rules.SHAPE_POINTS:+}"),
    ("GGG", "Each one-colour row", f"{rules.ROW_POINTS:+}"),
    ("YYYY", "Each full one, on top", f"{rules.FULL_ROW_POINTS:+} + level"),
)
_PENALTIES = (("Each wasted shape", rules.WASTE_POINTS), ("Each whole minute", rules.MINUTE_POINTS))
_NOTES = (
    "Now and then a shape changes colour, but never in a full one-colour row.\n\n"
    "Par is the most that the deal's colours allow, leaving time aside.\n\n"
    "A solo level earns a star each for finishing, reaching par and using few shots. "
    "A run is levels 1 to 5 for one total.\n\n"
    "By the strict rule, in Settings, a shape cannot go back into the arm that it last left."
)
_KEYS = (
    ("fire", "Fire at the row in line with it"),
    ("help", "Hint at a good shot (marked in the hiscores)"),
    ("backup", "Take a shot back, as far as the last colour change (marked too)"),
    ("pause", "Pause, and hide the field"),
    ("back", "Save, and go to Options"),
    ("new", "New deal"),
    ("restart", "Restart this deal"),
    ("save_as", "Save under a name"),
    ("theme", "Next theme"),
    ("menu", "Menu of every command"),
    ("quit", "Quit"),
)


def rules_page() -> RulesPage:
    return RulesPage("How to play Moped", {**SHARED_LEAVES, "The keys": _draw_keys})


def _draw_shots(sheet: Sheet) -> int:
    box = column_of(sheet, SHOT_WIDTH)
    aim = "Make every row one colour. Rows may be short or empty."
    y = draw_paragraph(sheet, box.x, 0, box.width, aim, sheet.ui.text)
    for name, words, load, shapes in _SHOTS:
        y = draw_glossary(sheet, box._replace(y=y + 1), [(name, words)], 9, sheet.look)
        y = draw_shot(sheet, box._replace(y=y), sheet.look, load, shapes)
    return y


def _draw_score(sheet: Sheet) -> int:
    ui, box, y = sheet.ui, column_of(sheet, SHOT_WIDTH), 0
    beside = box.width >= SHOT_WIDTH
    x = box.x + beside * (ROW_WIDTH + 3)
    for shapes, words, points in _ROWS:
        draw_row(sheet, box.x, y, sheet.look, shapes)
        y += 0 if beside else 2
        sheet.text(sheet.text(x, y, f"{words}: ", ui.text), y, points, ui.good, bold=True)
        sheet.text(x, y + 1, f"This row scores {rules.score(Field(1, (shapes,)))} at level 1.", ui.muted)
        y += 3
    for words, cost in _PENALTIES:
        sheet.text(sheet.text(x, y, f"{words}: ", ui.text), y, str(cost), ui.bad, bold=True)
        y += 1
    return draw_paragraph(sheet, box.x, y + 1, box.width, _NOTES, ui.text)


def _draw_keys(sheet: Sheet) -> int:
    box, labels = column_of(sheet, SHOT_WIDTH), sheet.keymap.labels
    steering = [" ".join(keys) for keys in zip(*map(labels, ("up", "down", "left", "right")), strict=False)]
    entries = [
        *zip(steering, ["Turn the Moper and move it a step", *[""] * len(steering)], strict=False),
        *((", ".join(labels(action)), words) for action, words in _KEYS),
        ("", ""),
        ("Mouse", "A click on a row sends the Moper there and fires"),
        *[("Joystick", "Steer and fire")] * sheet.joystick,
    ]
    if sheet.look.touch:
        entries[:0] = [("Tap", "Fire at a row. A shot that would destroy takes a second tap"), ("", "")]
    return draw_glossary(sheet, box, entries, box.width // 3, sheet.look)


SHARED_LEAVES: dict[str, Leaf] = {"The four shots": _draw_shots, "The score": _draw_score}
