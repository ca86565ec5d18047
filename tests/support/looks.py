"""Looks and boards for testing what is drawn."""

import random
from functools import cache
from pathlib import Path

from dragonbee.dragon.board import Board
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.tiles import FACES, GONE
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.library import ThemeLibrary
from dragonbee.drawing.themes.look import Look
from dragonbee.games import COLOUR_SECTIONS
from dragonbee.storage.home import Home

FONTS = ("unicode", "hanzi", "ascii", "console")


def game_sections():
    """What the games add to a theme."""
    return COLOUR_SECTIONS


@cache
def look_of(theme="jade", depth=Depth.TRUE, font="unicode"):
    palette = ThemeLibrary(Home.under(Path(__file__)), game_sections()).palette(theme, depth)
    return Look(palette, "unicode" if font == "console" else font, font == "console")


def scattered(layout=DRAGON, taken=0, seed=1):
    """Every face in turn, shuffled, less some tiles that were free when they went."""
    chance = random.Random(seed)
    faces = [FACES[slot % len(FACES)] for slot in range(len(layout.slots))]
    chance.shuffle(faces)
    for _ in range(taken):
        faces[chance.choice(Board(layout, tuple(faces)).free)] = GONE
    return Board(layout, tuple(faces))


def cells_of(canvas):
    return {cell for row in canvas.rows for cell in row}
