"""A game of Dragon played by the labels that a terminal shows, as text or as pixels."""

from string import ascii_letters, digits

from PIL import ImageChops, ImageStat

from dragonbee.dragon.drawing.characters.board import BoardPainter
from dragonbee.dragon.drawing.characters.geometry import choose_size
from dragonbee.dragon.drawing.colours import DragonColours
from dragonbee.dragon.drawing.pictures.board import PicturePainter
from dragonbee.dragon.drawing.pictures.stamps import stamps_of
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.screens.key_labels import relabelled
from tests.support.dragon import solved_deal
from tests.support.looks import look_of
from tests.support.pixels import CELL, PictureTerminal
from tests.support.terminal import Terminal

ROOM = (80, 21)


def keys_to_win(number, outlet):
    """Counts J, and a capital as two keys. `outlet` is `text`, `kitty` or `sixel`."""
    board, moves = solved_deal(number)
    args, env = ("dragon", "--deal", number), {"COLORTERM": "truecolor"}
    text = outlet == "text"
    with Terminal(*args, env=env) if text else PictureTerminal(outlet, *args, env=env) as terminal:
        read = _text_reader(terminal) if text else _picture_reader(terminal)
        terminal.wait_for("Tiles 144")
        terminal.send("j")
        keys, due = 1, {}
        for pair in moves:
            due = relabelled(due, board)
            terminal.wait_for(f"Tiles {board.count} ")
            # The board may be a moment behind the status bar.
            terminal.wait_until(lambda: all(read(t) == due[t] for t in pair), "the labels")  # noqa: B023
            typed = "".join(map(read, pair))
            terminal.send(typed)
            keys += len(typed) + sum(map(str.isupper, typed))
            board = board.without(*pair)
        terminal.wait_for("You win!")
    return keys


def _text_reader(terminal):
    painter = BoardPainter(DRAGON, choose_size(DRAGON, *ROOM), look_of())
    left, top = (ROOM[0] - painter.width) // 2, (ROOM[1] - painter.height) // 2
    dark = "{:02x}{:02x}{:02x}".format(*look_of().palette.of(DragonColours).edge[:3])

    def read(tile):
        box = painter.box(tile)
        row = terminal.screen.buffer[top + box.y + box.height - 1]
        cells = (row[left + box.x + x] for x in range(box.width))
        return "".join(cell.data for cell in cells if cell.bg == dark and cell.data.isalnum())

    return read


def _picture_reader(terminal):
    look = look_of()._replace(cell=CELL)
    painter = PicturePainter(DRAGON, *ROOM, look)
    caps = {
        key: stamps_of(painter.shape, look).keycap(key).image.convert("L") for key in ascii_letters + digits
    }

    def read(tile):
        """The keycap that looks most like the tile's corner."""
        (x, y), screen = painter.corners[tile], terminal.screen.image()
        x, bottom = x - 1, y + painter.shape.height + 1

        def unlikeness(key):
            width, height = caps[key].size
            seen = screen.crop((x, bottom - height, x + width, bottom)).convert("L")
            return ImageStat.Stat(
                ImageChops.difference(seen, caps[key]).crop((2, 2, width - 2, height - 2))
            ).mean

        return min(caps, key=unlikeness)

    return read
