"""Choosing tiles, by fire or by a typed label, and taking them when two match."""

from collections.abc import Callable

from dragonbee.dragon.board import Pair
from dragonbee.dragon.events import Select, Take
from dragonbee.dragon.screens.key_labels import PREFIXES
from dragonbee.dragon.screens.model import DragonModel, Message
from dragonbee.dragon.tiles import NAME_OF
from dragonbee.language import listed, tr
from dragonbee.ui.game_page import GamePage
from dragonbee.ui.shell.keymap import Press


class Choosing:
    def __init__(self, page: GamePage[DragonModel], sound: Callable[[str], None]) -> None:
        self._page, self._model, self._sound = page, page.model, sound
        self._begun_label = ""

    def fire(self) -> None:
        """Selects, deselects or takes the tile under the cursor."""
        model = self._model
        tile, first, message, hint = model.cursor, model.selected, model.message, model.hint
        model.clear_prompts()
        if tile is not None and not (message and message.tile == tile):
            self._choose(tile, first, hint)

    def typed_label(self, press: Press) -> bool:
        """While labels show, no letter or digit is a command."""
        model, begun, self._begun_label = self._model, self._begun_label, ""
        if press.key == "backspace" and model.labelling and not model.paused:
            model.message = None
            if not begun:
                self._page.app.act("backup")
            return True
        tiles = {label: tile for tile, label in model.labels.items()}
        typed = (begun + key for key in (press.text, press.text.lower(), press.key))
        if label := next((label for label in typed if label in tiles), None):
            model.message = None
            model.point_at(tiles[label])
            self.fire()
        elif press.text in PREFIXES and any(label[0] == press.text for label in tiles):
            # Translators: the player has typed the first key of a label that has two.
            self._begun_label, model.message = press.text, Message(tr("{key} and then?", key=press.text))
        elif tiles and press.text.isalnum():
            model.message = Message(
                tr("No tile has that label. {key} leaves labels.", key=self._page.app.keymap.label("back")),
                "bad",
            )
        else:
            return False
        return True

    def _choose(self, tile: int, first: int | None, hint: Pair | None) -> None:
        model, board = self._model, self._model.board
        if first is not None and first != tile and tile in board.free and board.matches(first, tile):
            self._page.send(Take(first, tile))
            return
        self._page.send(Select(tile))
        if tile not in board.free:
            return
        model.selected = None if first == tile else tile
        if first in (None, tile):
            model.hint = hint if hint and model.selected in hint else None
            self._sound("select")
        elif first is not None:
            names = listed(tr(NAME_OF[board.faces[chosen]]) for chosen in (first, tile))
            model.message = Message(tr("Those tiles do not match: {tiles}.", tiles=names), "bad", tile)
            self._sound("refuse")
