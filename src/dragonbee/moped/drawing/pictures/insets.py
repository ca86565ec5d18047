"""Small pictures: the load beside the field, the rules' diagrams, and the previews."""

from collections.abc import Sequence
from functools import lru_cache

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.drawing.pen import Pen, at, middle, overlay, pixels_of
from dragonbee.drawing.picture import Sprite
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours, shape_colour
from dragonbee.moped.drawing.pictures.arena import socket, walled
from dragonbee.moped.drawing.pictures.marks import lit_lane
from dragonbee.moped.drawing.pictures.moper import moper
from dragonbee.moped.drawing.pictures.shapes import shape
from dragonbee.moped.field import ROW_LENGTH, is_complete

_FLOOR = 1.9
"""The length of the floor before a row, in places."""


def _room(box: Box, look: Look) -> Box:
    return pixels_of(box._replace(x=0, y=0), look)


def show_load(canvas: Canvas, box: Box, look: Look, load: str | None) -> None:
    room = _room(box, look)
    pen = Pen.of(look.palette, 0.8 * min(room[2:]))
    overlay(
        canvas, box, look, [_tray(pen, room), at(shape(pen, load) if load else socket(pen), *middle(room))]
    )


@lru_cache(maxsize=4)
def _tray(pen: Pen, room: Box) -> Sprite:
    wall = max(pen.size // 10, 1)
    inside = Box(wall, wall, room.width - 3 * wall, room.height - 2 * wall)
    return walled(pen, wall, [inside], [(inside, pen.palette.of(MopedColours).floor)])


def show_shapes(canvas: Canvas, box: Box, look: Look, lines: Sequence[str]) -> None:
    """Lines of shapes, as large as fit."""
    room = _room(box, look)
    pitch = min(room.width / (max(map(len, lines)) + 0.4), room.height / (len(lines) + 0.2))
    pen, (x, y) = Pen.of(look.palette, 0.85 * pitch), middle(room)
    sprites = [
        at(
            shape(pen, letter),
            x + (column - (len(line) - 1) / 2) * pitch,
            y + (row - (len(lines) - 1) / 2) * pitch,
        )
        for row, line in enumerate(lines)
        for column, letter in enumerate(line)
    ]
    overlay(canvas, box, look, sprites)


def show_arm(
    canvas: Canvas,
    box: Box,
    look: Look,
    rows: tuple[str, ...],
    load: str | None = None,
    mood: str | None = None,
) -> None:
    """Level rows with their wall on the right. Given a mood, the Moper faces the middle one."""
    overlay(canvas, box, look, _arm(look, _room(box, look), rows, load, mood))


@lru_cache(maxsize=16)
def _arm(look: Look, room: Box, rows: tuple[str, ...], load: str | None, mood: str | None) -> list[Sprite]:
    colours, places = look.palette.of(MopedColours), ROW_LENGTH + _FLOOR * bool(mood)
    wall = max(round(min(room.height / len(rows), room.width / places) / (6 if rows[1:] else 12)), 1)
    pitch = max(int((room.width - 2 * wall) / places), 1)
    height = max(min((room.height - 2 * wall) // len(rows), pitch), 1)
    pitch = min(pitch, 2 * height)
    pen, width = Pen.of(look.palette, 0.86 * height), int(places * pitch)
    whole = Box((room.width - width) // 2, (room.height - height * len(rows)) // 2, width, height * len(rows))
    mouth = whole.x + width - ROW_LENGTH * pitch
    lanes = [Box(mouth, whole.y + row * height, ROW_LENGTH * pitch, height) for row in range(len(rows))]
    grounds = [(lane, (colours.other_lane, colours.lane)[row % 2]) for row, lane in enumerate(lanes)]
    sprites = [walled(pen, wall, [whole], [(whole, colours.floor), *grounds])]
    for lane, row in zip(lanes, rows, strict=True):
        if is_complete(row):
            sprites.append(lit_lane(pen, lane, shape_colour(look.palette, row[0]), 0.26))
        for depth in range(ROW_LENGTH):
            sprite = shape(pen, row[depth]) if depth < len(row) else socket(pen)
            sprites.append(at(sprite, mouth + lane.width - (depth + 0.5) * pitch, middle(lane)[1]))
    if mood:
        sprites += moper(
            pen.scaled(1 if rows[1:] else 0.9),
            (whole.x + mouth) / 2,
            middle(lanes[len(rows) // 2])[1],
            "right",
            load,
            mood,
        )
    return sprites
