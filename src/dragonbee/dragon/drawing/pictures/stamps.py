"""Every stamp that tiles of one shape need in one look, each drawn when first asked for."""

from functools import lru_cache

from PIL import Image, ImageChops

from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures import badges, coarse, finish, smooth
from dragonbee.dragon.drawing.pictures.faces import drawn_face, drawn_index, inset_of, set_for
from dragonbee.dragon.drawing.pictures.geometry import Shape
from dragonbee.dragon.drawing.tilesets.drawing import own_ground
from dragonbee.dragon.drawing.tilesets.library import DEFAULT
from dragonbee.dragon.tiles import Face
from dragonbee.drawing.picture import Sprite, Stamp
from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look

_LEAST_WITH_A_FACE = 13
_LEAST_KEYCAP = 16


class Kit:
    """Its sprites are placed from the top left of a tile's face."""

    def __init__(self, shape: Shape, look: Look) -> None:
        self.shape, self.look, self.palette = shape, look, look.palette
        self.colours = look.palette.of(DragonColours)
        self.coarse = finish.is_coarse(look.palette)
        self.indexed_quarters = {0, 3} if set_for(shape, look) == DEFAULT else set()
        """Those that are enough to name a face."""
        self._opaque = own_ground(look.tiles)
        self.body = lru_cache(64)(self._body)
        self.shadow = lru_cache(4)(self._shadow)
        self.frame = lru_cache(1)(self._frame)
        self.badge = lru_cache(16)(self._badge)
        self.keycap = lru_cache(128)(self._keycap)
        self.index = lru_cache(128)(self._index)
        self.whole = lru_cache(64)(self._whole)
        self.fading = lru_cache(16)(self._fading)
        self._faces = lru_cache(256)(self._face)

    def face(self, face: Face, paper: Colour, ink: Colour | None) -> Sprite | None:
        if self.shape.height < _LEAST_WITH_A_FACE:
            return None
        return self._faces(face, paper if self._opaque else None, ink)

    def _face(self, face: Face, paper: Colour | None, ink: Colour | None) -> Sprite:
        return Sprite(*inset_of(self.shape), Stamp(drawn_face(face, self.shape, self.look, paper, ink)))

    def _index(self, face: Face, paper: Colour, ink: Colour | None) -> Stamp | None:
        if self.shape.height < 2 * _LEAST_WITH_A_FACE:
            return None
        image = drawn_index(face, self.shape, self.look, paper, ink)
        return None if image is None else Stamp(image)

    def _body(self, paper: Colour, free: bool) -> Stamp:
        return Stamp((coarse.body if self.coarse else smooth.body)(self.shape, self.palette, paper, free))

    def _shadow(self, raised: bool, phase: int) -> Sprite:
        return (coarse.shadow if self.coarse else smooth.shadow)(self.shape, self.palette, raised, phase)

    def _frame(self) -> Sprite:
        colour = self.colours.cursor
        if self.coarse and not self.palette.monochrome:
            colour = self.palette.readable(self.palette.ui.accent, self.colours.edge)
        return (coarse.frame if self.coarse else smooth.frame)(
            self.shape, self.palette, colour, self.colours.edge
        )

    def _badge(self, name: str, lit: bool) -> Stamp:
        side, (x, y) = max(self.shape.height * (0.42 if self.coarse else 0.36), 4), self.shape.grain
        inks = (self.colours.edge, self.colours.face)[:: 1 if lit else -1]
        image = badges.badge(name, (round(side / x), round(side / y)), *inks)
        return Stamp(finish.enlarged(finish.hardened(image, inks), (x, y)) if self.coarse else image)

    def _keycap(self, label: str) -> Stamp:
        """Capitals have the colours the other way round, since several differ only in size."""
        dark = self.colours.edge
        light = self.palette.readable(self.colours.face if self.coarse else self.colours.cursor, dark)
        inks = (light, dark) if label[-1].isupper() != self.palette.monochrome else (dark, light)
        image = badges.keycap(label, max(round(self.shape.height * 0.38), _LEAST_KEYCAP), *inks)
        return Stamp(finish.hardened(image, inks) if self.coarse else image)

    def _whole(self, face: Face, lit: bool) -> Stamp:
        """A tile alone, in one stamp."""
        paper, ink = (
            finish.lit_paper_and_ink(self.palette, "selected")
            if lit
            else finish.paper_and_ink(self.palette, 1, True, False)
        )
        image = self.body(paper, True).image.copy()
        if picture := self.face(face, paper, ink):
            image.alpha_composite(picture.stamp.image, picture[:2])
        return Stamp(image)

    def _fading(self, face: Face, gone: float) -> Stamp:
        image = self.whole(face, True).image.copy()
        if self.coarse:
            dots = image.width // self.shape.grain[0], image.height // self.shape.grain[1]
            veil = finish.enlarged(finish.hatching(dots, 1 + int(4 * gone)), self.shape.grain)
        else:
            veil = Image.new("L", image.size, round(255 * (1 - gone * gone)))
        image.putalpha(ImageChops.multiply(image.getchannel("A"), veil))
        return Stamp(image)


@lru_cache(4)
def kit_of(shape: Shape, look: Look) -> Kit:
    return Kit(shape, look)
