"""Every screen in every language: no word is cut off, no row is broken, and no English is left."""

import re
from datetime import date, timedelta
from functools import cache

import pytest
from rich.cells import cell_len

from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES, title_of
from dragonbee.dragon.events import Hinted
from dragonbee.dragon.fair.sweeps import Sweep
from dragonbee.dragon.screens.wording import message_for
from dragonbee.dragon.tiles import PLURAL_OF_KIND
from dragonbee.language import dated, listed, tr
from dragonbee.storage.catalogues import languages, name_of, take_up
from dragonbee.ui.daily.page import DailyPage
from dragonbee.ui.dialogs import Dialog, TextDialog
from dragonbee.ui.widgets.buttons import Choice
from scripts import translations
from tests.support import every_screen
from tests.support.app import playing
from tests.support.dragon import row_of
from tests.support.screens import stock

WORD = re.compile(r"[A-Za-zÀ-ÖØ-öø-ÿŒœА-яЁё]{3,}")
CUT_SHORT = re.compile(r"[^\s.]{1,4}(?:…|(?<!\.)\.\.(?!\.))")
FILE = re.compile(r"(?:/|playing-)[-/\w.\s]*?\.\s*t\s*o\s*m\s*l", re.ASCII)
"""A save's name or path, which may be broken over rows."""

NEVER_TRANSLATED = """
    Dragonbee Dragon Moped PlubZ Microbee Amiga Keith Wood Marcus Johansson
    Esc Tab Enter Shift Ctrl PgUp PgDn Del
    Language END
    jade Ann Bob Monday Row
"""
"""Names, the caps of keys, the way back to English, a code's end, and what these tests' players typed."""


@cache
def sentences_of(code):
    messages = translations.read(translations.LOCALE / f"{code}.po")
    forms = ([each.string] if isinstance(each.string, str) else each.string for each in messages if each.id)
    return re.sub(r"\{[^}]*\}", " ", "\n".join(form for each in forms for form in each))


def words_of(code):
    """Call it while the language is spoken."""
    days = [date(2027, 1, 1) + timedelta(days=29 * step) for step in range(14)]
    dates = [dated(day, "", form) for day in days for form in ("yMMMEd", "yMMMMEEEEd", "yMMMM", "MMM", "E")]
    joints = listed("ab"), listed("ab", "or")
    text = " ".join([sentences_of(code), NEVER_TRANSLATED, *dates, *joints, *map(name_of, languages())])
    return set(WORD.findall(text.casefold()))


def rows_of(game):
    """Of a dialog, only its own, since it hides parts of the words behind it."""
    if not isinstance(game.page, Dialog):
        return [strip.text for strip in game.strips]
    box = max((child.region for child in game.page.children), key=lambda region: region.area)
    return [strip.crop(box.x, box.right).text for strip in game.strips[box.y : box.bottom]]


def faults_of(game, code, words):
    text = FILE.sub("", "\n".join(rows_of(game)))
    if isinstance(game.page, TextDialog):
        # The name that is offered for a save is stored, and so is English.
        words = words | {"deal"}
    if isinstance(game.page, DailyPage):
        # A day too small for its layout's picture shows as much of the name as it can.
        words = words | {title_of(name).casefold()[:4] for name in BUILT_IN_SHAPES.values()}
    yield from (
        f"a row of {cell_len(row)}" for row in game.text.split("\n") if cell_len(row) != game.app.size[0]
    )
    yield from (word for word in WORD.findall(text) if word.casefold() not in words)
    yield from (cut for cut in CUT_SHORT.findall(text) if cut not in sentences_of(code))
    # A button drops the words that do not fit, and shows no dots.
    buttons = (button for button in game.page.query(Choice) if button.region)
    yield from (str(button.label) for button in buttons if button.label.cell_length > button.size.width)


@pytest.mark.parametrize("part", every_screen.PARTS)
@pytest.mark.parametrize("size", [(80, 24), (44, 30)], ids=["80x24", "44x30"])
@pytest.mark.parametrize("code", languages()[1:])
@pytest.mark.slow
async def test_every_screen_is_whole_and_translated(code, size, part, home):
    stock(home, f'language = "{code}"\n')
    faults = {}
    async with playing(size=size, app_class=every_screen.app_with(touch=size[0] < 80)) as game:
        words = words_of(code)
        async for name in part(game):
            if found := sorted(set(faults_of(game, code, words))):
                faults[name] = found
    assert faults == {}


@pytest.mark.parametrize("code", languages())
def test_a_sweep_of_the_longest_names_fits_the_boards_line(code):
    take_up(code, {})
    kinds = sorted(PLURAL_OF_KIND.keys() - {"f", "s"}, key=lambda kind: cell_len(tr(PLURAL_OF_KIND[kind])))[
        -3:
    ]
    board = row_of(" ".join(kinds + kinds[::-1]))
    sweep = Sweep((0b100001, 0b10010, 0b1100), ((0, 5), (1, 4), (2, 3)))
    assert cell_len(message_for(Hinted((0, 5), "solvable", sweep=sweep), board).text) <= 78
