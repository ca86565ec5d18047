"""The rules in three leaves: the shots, the score and the keys."""

from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_glossary, draw_paragraph, wrapped
from dragonbee.drawing.themes.colour import Colour
from dragonbee.language import labelled, later, tr
from dragonbee.moped import rules
from dragonbee.moped.drawing.characters.diagrams import ROW_WIDTH, SHOT_WIDTH, draw_row, draw_shot
from dragonbee.moped.drawing.words import shot_name
from dragonbee.moped.field import Field, is_complete
from dragonbee.moped.rules import Shot
from dragonbee.ui.rules import Leaf, RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

_SHOTS = (
    (Shot.TAKE, later("With nothing held, the nearest shape is sucked in."), None, "BGR"),
    (Shot.JOIN, later("A shape joins an empty row, or one that ends in its colour."), "Y", "YY"),
    (Shot.SWAP, later("At a FULL row, it changes places with the nearest. None is lost."), "G", "GGGP"),
    (Shot.DESTROY, later("At a SHORT row that ends in another colour, both are wasted."), "R", "BBP"),
)
_ROWS = (
    ("RYB", later("Each shape left"), rules.SHAPE_POINTS),
    ("GGG", later("Each one-colour row"), rules.ROW_POINTS),
    # Translators: a full one-colour row earns this as well.
    ("YYYY", later("Each full one, on top"), rules.FULL_ROW_POINTS),
)
_PENALTIES = (
    (later("Each wasted shape"), rules.WASTE_POINTS),
    (later("Each whole minute"), rules.MINUTE_POINTS),
)
_NOTES = (
    later("Now and then a shape changes colour, but never in a full one-colour row."),
    later("Par is the most that the deal's colours allow, leaving time aside."),
    later(
        "A solo level earns a star each for finishing, reaching par and using few shots. "
        "A run is levels 1 to 5 for one total."
    ),
    later("By the strict rule, in Settings, a shape cannot go back into the arm that it last left."),
)
_KEYS = (
    ("fire", later("Fire at the row in line with it")),
    ("help", later("Hint at a good shot (marked in the hiscores)")),
    ("backup", later("Take a shot back, as far as the last colour change (marked too)")),
    ("pause", later("Pause, and hide the field")),
    ("back", later("Save, and go to Options")),
    ("new", later("New deal")),
    ("restart", later("Restart this deal")),
    ("save_as", later("Save under a name")),
    ("theme", later("Next theme")),
    ("menu", later("Menu of every command")),
    ("quit", later("Quit")),
)


def rules_page() -> RulesPage:
    return RulesPage(tr("How to play Moped"), {**shared_leaves(), tr("The keys"): _draw_keys})


def _draw_shots(sheet: Sheet) -> int:
    box = column_of(sheet, SHOT_WIDTH)
    aim = tr("Make every row one colour. Rows may be short or empty.")
    y = draw_paragraph(sheet, box.x, 0, box.width, aim, sheet.ui.text)
    indent = max(width_of(shot_name(shot)) for shot in Shot) + 2
    for shot, words, load, shapes in _SHOTS:
        y = draw_glossary(sheet, box._replace(y=y + 1), [(shot_name(shot), tr(words))], indent, sheet.look)
        y = draw_shot(sheet, box._replace(y=y), sheet.look, load, shapes)
    return y


def _draw_score(sheet: Sheet) -> int:
    ui, box, y = sheet.ui, column_of(sheet, SHOT_WIDTH), 0
    beside = box.width >= SHOT_WIDTH
    x = box.x + beside * (ROW_WIDTH + 3)
    width = box.x + box.width - x

    def draw_worth(y: int, words: str, points: str, ink: Colour) -> int:
        lines = wrapped(labelled(tr(words), "").rstrip(), width - width_of(points) - 1)
        for row, line in enumerate(lines, y):
            end = sheet.text(x, row, f"{line} ", ui.text)
        sheet.text(end, row, points, ink, bold=True)
        sheet.prose.append(labelled(tr(words), points))
        return row + 1

    for shapes, words, points in _ROWS:
        draw_row(sheet, box.x, y, sheet.look, shapes)
        # Translators: a sum, as in "+16 + level".
        worth = tr("+{points} + level", points=points) if is_complete(shapes) else f"{points:+}"
        y = draw_worth(y + (0 if beside else 2), words, worth, ui.good)
        example = tr("This row scores {points} at level 1.", points=rules.score(Field(1, (shapes,))))
        y = draw_paragraph(sheet, x, y, width, example, ui.muted) + 1
    for words, cost in _PENALTIES:
        y = draw_worth(y, words, str(cost), ui.bad)
    return draw_paragraph(sheet, box.x, y + 1, box.width, "\n\n".join(map(tr, _NOTES)), ui.text)


def _draw_keys(sheet: Sheet) -> int:
    box, labels = column_of(sheet, SHOT_WIDTH), sheet.keymap.labels
    steering = [" ".join(keys) for keys in zip(*map(labels, ("up", "down", "left", "right")), strict=False)]
    entries = [
        # Translators: the Moper is the little robot that the player steers.
        *zip(steering, [tr("Turn the Moper and move it a step"), *[""] * len(steering)], strict=False),
        *((", ".join(labels(action)), tr(words)) for action, words in _KEYS),
        ("", ""),
        (tr("Mouse"), tr("A click on a row sends the Moper there and fires")),
        *[(tr("Joystick"), tr("Steer and fire"))] * sheet.joystick,
    ]
    if sheet.look.touch:
        entries[:0] = [
            (tr("Tap"), tr("Fire at a row. A shot that would destroy takes a second tap")),
            ("", ""),
        ]
    return draw_glossary(sheet, box, entries, box.width // 3, sheet.look)


def shared_leaves() -> dict[str, Leaf]:
    # Translators: a tab. At most 14 cells.
    return {tr("The four shots"): _draw_shots, tr("The score"): _draw_score}
