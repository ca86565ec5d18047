"""What holds on all screens: the order of input, the theme's colours, ASCII, and a narrow window."""

from itertools import groupby

import pytest
from textual import events

from dragonbee.drawing.themes.colour import Depth
from tests.support.app import playing
from tests.support.dragon import opening, row_of
from tests.support.reading import where
from tests.support.screens import SCREENS, stock

DRAGON = ("dragon", "--deal", 7)
FOLDING = ("home", "daily", "settings", "new-game", "picker", "records", "recent", "hiscores", "saves")


async def test_a_burst_of_keys_and_clicks_means_what_it_would_one_at_a_time():
    """A pair by clicks, a question declined by a click, a backup and a redo by the menu, and a named save."""

    async def play(in_a_burst, inputs):
        async with playing(*DRAGON) as game:
            if not inputs:
                first, second = map(game.cell_of, game.page.model.board.pairs[0])
                await game.press("r")
                no = where(" No ", game.text)
                await game.press("n")
                inputs += [first, second, "r", no, "m", *["down", "enter"] * 2]
                inputs += ["o", "d", "v", *"axe", "enter"]
            for each in inputs:
                if isinstance(each, str):
                    game.app.post_message(events.Key(each, each if len(each) == 1 else None))
                else:
                    for kind in (events.MouseDown, events.MouseUp):
                        game.app.post_message(kind(None, *each, 0, 0, 1, False, False, False, *each))
                if not in_a_burst:
                    await game.press()
                    counts.append(game.app.pages[0].model.board.count)
            await game.press()
            model, named = game.app.pages[0].model, game.app.player.saves.find("axe")
            game.app.player.saves.delete(named.path)
            return len(game.app.pages), model.board.count, model.cursor, named.game.log

    inputs, counts = [], []
    slowly = await play(False, inputs)
    assert slowly[:2] == (1, 142)
    assert [count for count, _ in groupby(counts)] == [144, 142, 144, 142]
    assert await play(True, inputs) == slowly


@pytest.mark.parametrize("theme", ["microbee-colour", "microbee-green"])
@pytest.mark.parametrize(
    "name", ["settings", "new-game", "dragon-question", "picker", "records", "hiscores", "saves"]
)
async def test_stock_widgets_keep_to_the_themes_colours_and_to_ascii(name, theme, home):
    stock(home, f'theme = "{theme}"\nglyphs = "ascii"\n')
    start, keys = SCREENS[name]
    async with playing(*start) as game:
        await game.press(*keys)
        palette = game.app.look.palette
        styles = {style for strip in game.strips for _, style, _ in strip}
        shown = {tuple(colour.get_truecolor()) for style in styles for colour in (style.color, style.bgcolor)}
        assert palette.depth is Depth.TRUE
        assert shown <= {colour[:3] for colour in palette.allowed}
        assert game.text.isascii()


@pytest.mark.parametrize("name", FOLDING)
async def test_menus_and_records_fold_to_44_columns(name, home):
    stock(home, records=name in ("records", "recent", "hiscores", "saves"))
    start, keys = SCREENS[name]
    async with playing(*start, size=(44, 30)) as game:
        await game.press(*keys)
        assert not game.app.cramped
        regions = [widget.region for widget in game.page.query("*") if widget.region.area]
        assert all(game.page.region.contains_region(region) for region in regions)


@pytest.mark.parametrize(
    "start",
    [
        [opening(row_of("b1 d1", "d1 b1"))],
        ["moped", "--deal", 7],
        ["moped", "--deal", 7, "--versus", "human"],
    ],
    ids=["dragon", "moped", "match"],
)
async def test_a_games_menu_has_at_most_ten_rows(start):
    async with playing(*start) as game:
        await game.press("m")
        assert len(game.page.menu.items()) <= 10
