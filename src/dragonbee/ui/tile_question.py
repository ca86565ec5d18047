"""How the tiles are drawn: one question, whose answer is stored in four settings."""

from typing import NamedTuple

from dragonbee.core.settings import AUTO
from dragonbee.language import later, sentences, tr, with_commas
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.widgets.item import Item, cycled

_CHARACTERS = {
    # Translators: tiles drawn in text, not as pictures. At most 12 cells.
    "unicode": (later("characters"), later("Both games are drawn in characters.")),
    # Translators: tiles with Chinese characters. At most 12 cells.
    "hanzi": (later("Chinese"), later("Characters, with Chinese on the tiles. The font must have it.")),
    "ascii": ("ASCII", later("The plainest characters, which any terminal can show.")),
}
_PICTURES = later(
    "The games are drawn as pictures, with this set of faces on the tiles. Auto suits the theme."
)
_SCROLLS = later("A board that does not fit scrolls.")


class _Answer(NamedTuple):
    size: str
    tiles: str = ""
    """For pictures."""
    glyphs: str = ""
    """For characters."""


class TileQuestion:
    """Offers only what this terminal can show, and leaves alone what is stored for other terminals."""

    def __init__(self, app: DragonbeeApp) -> None:
        self._app = app
        # What was written in the file by hand can be had back for as long as the page is open.
        self._sizes = list(dict.fromkeys(("auto", "large", app.settings.tile_size)))
        self._graphics = "auto" if app.settings.graphics == "off" else app.settings.graphics

    def item(self) -> Item:
        size, tiles, glyphs = self._current()
        name = tr(AUTO) if tiles == AUTO else plain(tiles, 16)
        words, note = (name, tr(_PICTURES)) if tiles else map(tr, _CHARACTERS[glyphs])
        if size != "auto":
            words, note = with_commas(words, tr(size)), sentences(note, tr(_SCROLLS))
        return Item(tr("Tiles"), None, words, self._change, note)

    def _current(self) -> _Answer:
        settings, appearance = self._app.settings, self._app.appearance
        if self._app.look.cell:
            return _Answer(settings.tile_size, tiles=appearance.tile_choice.name(settings.tiles))
        glyphs = appearance.usual_glyphs if settings.glyphs == "auto" else settings.glyphs
        return _Answer(settings.tile_size, glyphs=glyphs)

    def _change(self, step: int) -> None:
        app, appearance = self._app, self._app.appearance
        to_pictures = {"graphics": self._graphics, "glyphs": "auto"}
        pictures = app.look.cell or appearance.has_pictures(app.settings.changed(**to_pictures), app.terminal)
        styles = [(name, "") for name in appearance.tile_choice.names()] if pictures else []
        styles += [("", glyphs) for glyphs in _CHARACTERS]
        answers = [_Answer(size, *style) for size in self._sizes for style in styles]
        size, tiles, glyphs = cycled(answers, self._current(), step)
        if tiles:
            changes = {"tiles": tiles, **({} if app.look.cell else to_pictures)}
        else:
            changes = {"glyphs": "auto" if glyphs == appearance.usual_glyphs else glyphs}
            changes |= {"graphics": "off"} if pictures else {}
        app.change_settings(tile_size=size, **changes)
