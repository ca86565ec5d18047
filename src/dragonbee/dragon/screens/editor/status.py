"""What the editor says about the draft: a line of advice, and a bar of facts."""

from textual.geometry import Size

from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.layouts.editor.verdict import fits_small_window
from dragonbee.dragon.screens.editor.model import EditorModel
from dragonbee.drawing.canvas import Box, fitted, width_of
from dragonbee.drawing.chrome import draw_message, message_rows
from dragonbee.language import sentences, tr, tr_count
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View

_ROOM_FOR_ALL = 80


class Status(View):
    def __init__(self, model: EditorModel) -> None:
        super().__init__()
        self._model = model
        self.styles.height = "auto"

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return message_rows(width) + 1

    def on_mount(self) -> None:
        self.follow(self._model, "verdict", "message")

    @property
    def spoken(self) -> str:
        return self._model.message or self._advice(self.host.keymap)

    def draw(self, sheet: Sheet) -> None:
        model, ui, draft = self._model, sheet.ui, self._model.editing.draft
        y = sheet.height - 1
        sheet.fill(sheet.box, sheet.look.palette.of(DragonColours).table)
        if words := model.message or self._advice(sheet.keymap):
            ink = ui.accent if model.message else ui.text
            draw_message(sheet, y, words, ink, sheet.look, bold=bool(model.message))
        sheet.fill(Box(0, y, sheet.width, 1), ui.bar)
        x, gap, facts = 1, 3, self._facts()
        needed = sum(width_of(label + value) + gap for label, value in facts) - gap
        if sheet.look.touch or sheet.width < _ROOM_FOR_ALL or needed >= sheet.width:
            gap, facts = 2, self._main_facts()
        for label, value in facts:
            x = sheet.text(sheet.text(x, y, label, ui.on_bar), y, value, ui.bar_accent, bold=True) + gap
        name = fitted(title_of(draft.name), sheet.width - x - 1)
        sheet.text(sheet.width - 1 - width_of(name), y, name, ui.on_bar)

    def _facts(self) -> list[tuple[str, str]]:
        editing, verdict = self._model.editing, self._model.verdict
        draft, layer, count = editing.draft, editing.cursor.z + 1, len(editing.draft.tiles)
        facts = [
            (tr("Layer") + " ", tr("{number} of {total}", number=layer, total=max(draft.layers, layer))),
            (
                tr("Tiles") + " ",
                # Translators: the number of tiles, and whether it is odd or even.
                tr("{count}, odd", count=count) if count % 2 else tr("{count}, even", count=count),
            ),
            # Translators: both come before "80x24", the size of a window.
            ((tr("Fits") if fits_small_window(draft) else tr("Too big for")) + " ", "80x24"),
        ]
        if verdict:
            facts.append(
                # Translators: the layout can be cleared. "easy", "normal" or "hard" follows.
                (tr("Clears, plays") + " ", tr(verdict.grade))
                if verdict.grade
                else ("", tr("Cannot be cleared"))
            )
        return facts

    def _main_facts(self) -> list[tuple[str, str]]:
        facts, verdict = [self._facts()[0]], self._model.verdict
        facts.append((tr("Tiles") + " ", str(len(self._model.editing.draft.tiles))))
        if verdict:
            # Translators: "easy", "normal" or "hard" follows. At most 6 cells.
            facts.append((tr("Plays") + " ", tr(verdict.grade)) if verdict.grade else ("", tr("Unwinnable")))
        return facts

    def _advice(self, keymap: Keymap) -> str:
        editing, verdict, key = self._model.editing, self._model.verdict, keymap.label
        draft, cursor = editing.draft, editing.cursor
        touch = self.host.look.touch
        if editing.moving and touch:
            return tr("The buttons move the whole shape.")
        if not draft.tiles and touch:
            return tr("Tap a dot to place a tile, and tap the tile to remove it.")
        if editing.moving:
            return tr("Steer or drag to move the whole shape. {key} puts it down.", key=key("fire"))
        if not draft.tiles:
            return tr(
                "Click or press {key} to place a tile, and again to remove it. Drag for a row.",
                key=key("fire"),
            )
        if verdict and verdict.blamed:
            return tr("The marked pile runs out of partners. Lower it, or add tiles elsewhere.")
        if (above := draft.layers - 1 - cursor.z) > 0:
            hidden = tr_count(
                "Hidden above this one: {count} layer.", "Hidden above this one: {count} layers.", above
            )
            how = tr("Tap Higher to go up.") if touch else tr("Press {key} to go up.", key=key("layer_up"))
            return sentences(hidden, how)
        below = draft.tile_at(cursor._replace(z=cursor.z - 1))
        if cursor.z and touch and editing.target and not below:
            return tr("That tile floats. Tap Lower to go down a layer.")
        if cursor.z and not touch and not editing.target and not below:
            return tr("A tile here would float. Press {key} to go down a layer.", key=key("layer_down"))
        return tr("Tiles leave in pairs, so add or remove one.") if len(draft.tiles) % 2 else ""
