import re
from dataclasses import replace

import pytest

from tests.support import saves
from tests.support.app import playing
from tests.support.commands import call
from tests.support.screens import SCREENS, stock


@pytest.fixture
def wins(home):
    for number, (name, grade) in enumerate((("Ann", "easy"), ("Bob", "hard"), ("Cy", ""), ("Di", "hard")), 1):
        game = saves.dragon(3, number)
        saves.win(home, replace(game, deal=game.deal._replace(grade=grade)), 10.0 * number, name)


def shown(game):
    return re.findall(r"(\d) +(Ann|Bob|Cy|Di) ", game.text)


@pytest.mark.parametrize("size", [(80, 24), (44, 30)])
async def test_the_hiscores_show_grades_and_are_filtered_by_key_click_and_menu(wins, size):
    async with playing(size=size) as game:
        await game.press(*SCREENS["hiscores"][1])
        assert re.search("Bob .* hard", game.text)
        await game.press("g")
        assert shown(game) == [("1", "Ann")]
        await game.click_on("Grade")
        assert shown(game) == [("2", "Bob"), ("4", "Di")]
        await game.press("space")
        await game.click_on("Show every grade")
        assert len(shown(game)) == 4
        await game.press("space")
        await game.click_on("Show only hard deals")
        assert len(shown(game)) == 2


def test_the_command_gives_the_grades(wins):
    assert re.findall("Grade|easy|hard", call("hiscores").stdout) == ["Grade", "easy", "hard", "hard"]


@pytest.mark.parametrize("size", [(80, 24), (44, 30)])
@pytest.mark.parametrize("hidden", [False, True])
@pytest.mark.parametrize("name", ["dragon", "moped", "match"])
async def test_a_hidden_clock_shows_neither_in_play_nor_in_a_question(home, name, hidden, size):
    stock(home, f"hide_clock = {str(hidden).lower()}\n", records=False)
    async with playing(*SCREENS[name][0], size=size) as game:
        for keys in ("", "r"):
            await game.press(*keys)
            assert bool(re.search(r"\d:\d\d", game.text)) != hidden, game.text
