"""A terminal's pictures, rebuilt from the codes that it is sent by a plain reading of each protocol."""

import io
import re
import zlib
from base64 import b64decode

import pyte
from PIL import Image

from dragonbee.devices.outlets.placeholders import ACCENTS, PLACEHOLDER
from tests.support.reading import UNKNOWN_TO_PYTE, QuietScreen
from tests.support.terminal import Terminal

CELL = (10, 20)
_SIZE = f"\x1b[6;{CELL[1]};{CELL[0]}t"
REPLIES = {"kitty": f"\x1b_Gi=31;OK\x1b\\{_SIZE}\x1b[?62c", "sixel": f"\x1b[?1;0;256S{_SIZE}\x1b[?62;4c"}

_STRING = re.compile(r"(\x1b[_P\]].*?(?:\x1b\\|\x07))", re.DOTALL)
_UNFINISHED = re.compile(r"\x1b([_P\]](?:(?!\x1b\\).)*)?\Z", re.DOTALL)
_PASSED_ON = re.compile(r"\x1bPtmux;((?:[^\x1b]|\x1b\x1b)*)\x1b\\")
_CHARACTERS = re.compile(f"{PLACEHOLDER}[{ACCENTS}]*|.", re.DOTALL)
_SIXELS = re.compile(r"#(\d+)(?:;2;(\d+);(\d+);(\d+))?|(?:!(\d+))?([?-~])|([$-])")


def from_sixel(code):
    width, height, body = re.fullmatch(r'\x1bP0;1q"1;1;(\d+);(\d+)(.*)\x1b\\', code).groups()
    image, registers, x, y, ink = Image.new("RGBA", (int(width), int(height))), {}, 0, 0, None
    for register, red, green, blue, count, sixel, move in _SIXELS.findall(body):
        if red:
            registers[register] = (*(round(int(share) * 2.55) for share in (red, green, blue)), 255)
        if register:
            ink = registers[register]
        elif move:
            x, y = 0, y + 6 * (move == "-")
        else:
            count = int(count or 1)
            for row in range(6) if sixel != "?" else ():
                if ord(sixel) - 63 >> row & 1:
                    assert y + row < image.height and x + count <= image.width
                    image.paste(ink, (x, y + row, x + count, y + row + 1))
            x += count
    return image


class PixelScreen(QuietScreen):
    def __init__(self, columns, rows):
        self.stored, self.placed, self.placeholders, self._ink = {}, {}, {}, None
        super().__init__(columns, rows)
        self._sixels, self._canvas = (Image.new("RGBA", (4000, 2000)) for _ in range(2))
        self._stream, self._rest, self._arriving = pyte.Stream(self), "", None

    def feed(self, text):
        text = _PASSED_ON.sub(lambda found: found[1].replace("\x1b\x1b", "\x1b"), text)
        *parts, last = _STRING.split(self._rest + text)
        unfinished = _UNFINISHED.search(last)
        self._rest = unfinished[0] if unfinished else ""
        for part in (*parts, last.removesuffix(self._rest)):
            if part.startswith("\x1b_G"):
                self._kitty(*part[3:-2].partition(";")[::2])
            elif part.startswith("\x1bP0;1q"):
                image = from_sixel(part)
                assert self.cursor.y + image.height // CELL[1] < self.lines, "that would scroll"
                self._sixels.paste(image, self._corner(self.cursor.x, self.cursor.y), image)
            elif part.startswith("\x1b]7799;"):
                self._patch_canvas(part[7:-2])
            elif not _STRING.fullmatch(part):
                self._stream.feed(UNKNOWN_TO_PYTE.sub("", part))

    def image(self):
        """Clear wherever there is text."""
        image = Image.alpha_composite(
            *(
                each.crop((0, 0, *self._corner(self.columns, self.lines)))
                for each in (self._sixels, self._canvas)
            )
        )
        for (number, _), corner in self.placed.items():
            image.alpha_composite(self.stored[number], corner)
        for (x, y), (ink, accents) in self.placeholders.items():
            row, column, top = (*map(ACCENTS.index, accents), 0, 0, 0)[:3]
            if stored := self.stored.get(str(top << 24 | ink)):
                part = stored.crop((*self._corner(column, row), *self._corner(column + 1, row + 1)))
                image.paste(part, self._corner(x, y))
        return image

    def select_graphic_rendition(self, *numbers, **options):
        self._ink = numbers[2] if numbers[:2] == (38, 5) else self._ink
        super().select_graphic_rendition(*numbers, **options)

    def draw(self, text):
        x, y = self.cursor.x, self.cursor.y
        self._sixels.paste(0, (*self._corner(x, y), *self._corner(x + len(text), y + 1)))
        if not self.placeholders and PLACEHOLDER not in text:
            super().draw(text)
            return
        for each in _CHARACTERS.findall(text):
            place = min(self.cursor.x, self.columns - 1), self.cursor.y
            if each in ACCENTS:
                # A read ended within a placeholder.
                ink, accents = self.placeholders[self._latest]
                self.placeholders[self._latest] = ink, accents + each
            elif each[0] == PLACEHOLDER:
                self.placeholders[place], self._latest = (self._ink, each[1:]), place
                super().draw(" ")
            else:
                self.placeholders.pop(place, None)
                super().draw(each)

    def erase_in_display(self, *args, **kwargs):
        self._sixels.paste(0, (0, 0, *self._sixels.size))
        super().erase_in_display(*args, **kwargs)

    def _corner(self, x, y):
        return x * CELL[0], y * CELL[1]

    def _patch_canvas(self, patches):
        if not patches:
            self._canvas.paste(0, (0, 0, *self._canvas.size))
        for patch in filter(None, patches.split(";")):
            *box, data = patch.split(",")
            x, y, width, height = map(int, box)
            self._canvas.paste(
                _png(data) if data else 0, (*self._corner(x, y), *self._corner(x + width, y + height))
            )

    def _kitty(self, control, data):
        keys = dict(pair.split("=") for pair in control.split(","))
        action = keys.get("a", "t")
        if action in ("t", "T"):
            first, so_far = self._arriving or (keys, "")
            self._arriving = (first, so_far + data) if keys["m"] == "1" else None
            if not self._arriving:
                mode, size = {"24": "RGB", "32": "RGBA"}[first["f"]], (int(first["s"]), int(first["v"]))
                pixels = zlib.decompress(b64decode(so_far + data))
                self.stored[first["i"]] = Image.frombytes(mode, size, pixels).convert("RGBA")
        elif action == "p":
            assert keys["i"] in self.stored, "that image has been freed"
            self.placed[keys["i"], keys["p"]] = self._corner(self.cursor.x, self.cursor.y)
        elif keys.get("d") == "i":
            del self.placed[keys["i"], keys["p"]]
        elif keys.get("d") == "I" and int(keys["i"]) >> 24:
            self.stored.pop(keys["i"], None)
        elif keys.get("d") == "I":
            self.placed = {key: corner for key, corner in self.placed.items() if key[0] != keys["i"]}
            # kitty 0.26 then frees every image that is not on show, and not only this one.
            self.stored = {number: self.stored[number] for number, _ in self.placed}


def _png(data):
    return Image.open(io.BytesIO(b64decode(data))).convert("RGBA")


class PictureTerminal(Terminal):
    """Says that it can show pictures, by `kitty` or `sixel`."""

    def __init__(self, outlet, *args, size=(80, 24), **options):
        super().__init__(*args, size=size, replies=REPLIES[outlet], **options)
        self.screen = PixelScreen(*size)

    def show(self, text):
        self.screen.feed(text)
