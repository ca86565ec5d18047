"""Every screen and dialog in the least windows, and on a phone held either way."""

import re

import pytest
from textual.widgets import Button

from dragonbee.drawing.canvas import Canvas, width_of
from dragonbee.ui.internals.updates import widgets_in_sight
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.rows import Rows
from tests.support import every_screen
from tests.support.app import playing
from tests.support.screens import stock

CELL = 9, 20
WINDOWS = [
    pytest.param((44, 30), False, None, id="narrow"),
    pytest.param((76, 20), False, None, id="low"),
    pytest.param((44, 30), True, CELL, id="upright-phone", marks=pytest.mark.slow),
    pytest.param((80, 19), True, CELL, id="sideways-phone", marks=pytest.mark.slow),
    pytest.param((44, 30), False, CELL, id="narrow-pictures", marks=pytest.mark.slow),
    pytest.param((76, 20), False, CELL, id="low-pictures", marks=pytest.mark.slow),
]
KEY_TALK = re.compile(r"\b(Esc|Space|Enter|Press|Click|Y or N|Shift)\b")


@pytest.fixture
def cut_off(monkeypatch):
    """The words that views have written over their edges."""
    words, text = [], Canvas.text

    def watched(canvas, x, y, written, *args, **options):
        start, end = x + len(written) - len(written.lstrip()), x + width_of(written.rstrip())
        outside = start < 0 or end > canvas.width or not 0 <= y < canvas.height
        if outside and isinstance(canvas, Sheet) and canvas.height and re.search(r"\w\w", written):
            words.append(written)
        return text(canvas, x, y, written, *args, **options)

    monkeypatch.setattr(Canvas, "text", watched)
    return words


def faults(game, name):
    page, text = game.page, game.text
    if game.app.cramped:
        yield "too small"
    for button in page.query(Button):
        if button.display and str(button.label) not in text:
            yield f"no {button.label} button"
        if button.display and game.app.touch and not is_wholly_in_sight(page, button):
            yield f"{button.label} is cut off"
    for rows in page.query(Rows):
        if rows.region.area and not is_wholly_in_sight(page, rows):
            yield "a list is cut off"
    if game.app.touch and "rules" not in name:
        yield from KEY_TALK.findall(text)


def is_wholly_in_sight(page, widget):
    return widget in dict(widgets_in_sight(page)) and page.find_widget(widget).visible_region == widget.region


@pytest.mark.parametrize("part", every_screen.PARTS)
@pytest.mark.parametrize(("size", "touch", "cell"), WINDOWS)
async def test_nothing_is_cut_off(part, size, touch, cell, home, cut_off):
    stock(home)
    found = {}
    async with playing(size=size, app_class=every_screen.app_with(touch, cell)) as game:
        async for name in part(game):
            if wrong := [*faults(game, name), *cut_off]:
                found[name] = sorted(set(wrong))
            cut_off.clear()
    assert not found, str(found)
