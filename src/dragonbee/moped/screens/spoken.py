"""The row that the Moper faces, in words."""

from textual.geometry import Offset

from dragonbee.moped.drawing.geometry import Geometry
from dragonbee.moped.drawing.scene import Scene, nearest_place, shot_word
from dragonbee.moped.field import ARM_NAMES, ROWS_IN_ARM, SHAPE_NAMES
from dragonbee.moped.rules import shot_at
from dragonbee.moped.screens.field_view import FieldView
from dragonbee.ui.shell.view import InFocus


def row_in_focus(view: FieldView, scene: Scene, *news: str) -> InFocus:
    if scene.hidden:
        return InFocus("Paused")
    field, row = scene.field, scene.moper.aim
    arm, index = divmod(row, ROWS_IN_ARM)
    shapes = ", ".join(SHAPE_NAMES[colour] for colour in reversed(field.rows[row])) or "nothing"
    shot = shot_word(shot_at(field, row, scene.strict))
    box = Geometry.fitting(*view.size, view.host.look.cell).place(nearest_place(field, row))
    return InFocus(
        f"{ARM_NAMES[arm].title()} {index + 1}: {shapes}. {shot.capitalize()}",
        view.region.offset + Offset(box.x + box.width // 2, box.y + box.height // 2),
        (f"Holding {SHAPE_NAMES.get(field.carried or '', 'nothing')}", *news),
    )
