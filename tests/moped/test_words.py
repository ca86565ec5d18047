"""Moped's tight places, in languages that are longer or wider than English."""

from gettext import NullTranslations

import pytest

from dragonbee.drawing.canvas import Box, Canvas
from dragonbee.language import speak
from dragonbee.moped.drawing.characters.corners import draw_load
from dragonbee.moped.drawing.characters.field import draw_field
from dragonbee.moped.drawing.characters.title import title_picture
from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.game import MopedGame
from tests.support.looks import look_of

GAME = MopedGame.begin(5, 7)


def say(words):
    catalogue = NullTranslations()
    catalogue.gettext = lambda message: words.get(message, message)
    speak("xx", catalogue)


def text_of(draw, look, width=80, height=24):
    canvas = Canvas(width, height, look.palette.ui.background)
    draw(canvas)
    return "\n".join(canvas.lines())


@pytest.mark.parametrize("cell", [None, (8, 16)])
@pytest.mark.parametrize("word", ["взять", "égaré", "取る"])
def test_the_word_on_the_floor_is_whole_in_any_script(word, cell):
    look = look_of()._replace(cell=cell)
    say({"take": word})
    assert word in text_of(lambda canvas: draw_field(canvas, look, Scene.of(GAME)), look)


def test_what_is_too_long_for_its_corner_gives_way_to_a_shorter_form():
    look = look_of()
    say({"Fire takes": "Выстрел забирает фигуру", "take": "взять"})
    text = text_of(lambda canvas: draw_load(canvas, Box(0, 0, 22, 7), look, GAME), look)
    assert "взять" in text and "Выстрел" not in text


@pytest.mark.parametrize("count", range(1, 8))
def test_a_long_message_is_shown_to_its_end(count):
    look, words = look_of(), [f"предупреждение{line}" for line in range(count)]
    text = text_of(lambda canvas: draw_load(canvas, Box(0, 0, 22, 7), look, GAME, " ".join(words)), look)
    assert all(word in text for word in words)


def test_the_title_follows_a_change_of_language():
    look = look_of()
    title_picture(80, 24, look, 0)
    say({"Moped: sort the shapes, waste none": "形をそろえよう"})
    assert "形をそろえよう" in "".join(title_picture(80, 24, look, 0)[0].lines())
