"""The editor's `?` page."""

from dragonbee.drawing.chrome import draw_glossary, draw_paragraph
from dragonbee.ui.rules import RulesPage, column_of
from dragonbee.ui.shell.sheet import Sheet

_HOW = (
    "Draw a layer at a time; each tile shows the number of its layer. {} A layout needs an even number of "
    "tiles. Long rows and tall stacks make it hard. Your draft is kept when you leave."
)
_BY_MOUSE = "Click to place a tile or remove one, and drag for a row or a block."
_BY_TOUCH = "Tap to place a tile or remove one. Pinch and drag to look closer."
_KEYS = (
    ("left right up down", "Move by half a tile"),
    ("fire", "Place a tile, or remove one"),
    ("layer_up layer_down", "Go up or down a layer"),
    ("mirror", "Draw in a mirror: left-right, top-bottom or both"),
    ("finish", "Grab the whole shape, to move it"),
    ("backup redo", "Undo and redo"),
    ("new", "Start from nothing, or from any layout"),
    ("shuffle", "Generate a shape"),
    ("pause", "Play it, and come back"),
    ("save_as", "Save it among your layouts"),
    ("menu", "Every command; on a joystick, Start or hold fire"),
)


def help_page() -> RulesPage:
    return RulesPage("How to draw a layout", {"Editor": _draw})


def _draw(sheet: Sheet) -> int:
    box = column_of(sheet)
    how = _HOW.format(_BY_TOUCH if sheet.look.touch else _BY_MOUSE)
    y = draw_paragraph(sheet, box.x, 0, box.width, how, sheet.ui.text) + 1
    keys = [(" ".join(map(sheet.keymap.label, actions.split())), words) for actions, words in _KEYS]
    return draw_glossary(sheet, box._replace(y=y), keys, 20 if box.width > 60 else 8, sheet.look)
