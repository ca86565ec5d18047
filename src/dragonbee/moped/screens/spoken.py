"""The row that the Moper faces, in words."""

from textual.geometry import Offset

from dragonbee.language import labelled, later, sentences, tr, with_commas, with_full_stop
from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import Scene, nearest_place
from dragonbee.moped.drawing.words import shot_name
from dragonbee.moped.field import ROWS_IN_ARM, SHAPE_NAMES
from dragonbee.moped.rules import shot_at
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.ui.shell.view import InFocus

# Translators: for a screen reader: a row, by its arm of the field and its number there.
_ROWS = later("Top {number}"), later("Right {number}"), later("Bottom {number}"), later("Left {number}")


def row_in_focus(view: FieldView, scene: Scene, *news: str) -> InFocus:
    if scene.hidden:
        return InFocus(tr("Paused"))
    field, row = scene.field, scene.moper.aim
    arm, index = divmod(row, ROWS_IN_ARM)
    shapes = with_commas(*(tr(SHAPE_NAMES[colour]) for colour in reversed(field.rows[row]))) or tr("nothing")
    shot = shot_name(shot_at(field, row, scene.strict))
    box = Geometry.fitting(*view.size, view.host.look.cell).place(nearest_place(field, row))
    holding = (
        tr("Holding {shape}", shape=tr(SHAPE_NAMES[field.carried]))
        if field.carried
        else tr("Holding nothing")
    )
    return InFocus(
        sentences(with_full_stop(labelled(tr(_ROWS[arm], number=index + 1), shapes)), shot),
        view.region.offset + Offset(box.x + box.width // 2, box.y + box.height // 2),
        (holding, *news),
    )
