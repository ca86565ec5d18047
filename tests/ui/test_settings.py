import pytest

from dragonbee.core.settings import Settings
from dragonbee.drawing.themes.library import BUILT_IN
from dragonbee.games import GAMES
from dragonbee.storage.settings import SettingsStore, all_settings
from dragonbee.ui import routes
from tests.support import every_screen
from tests.support.app import playing
from tests.support.screens import stock


def settings_page(app):
    routes.home(app)
    routes.settings(app)


def write_theme(home, accent):
    home.themes.mkdir(parents=True, exist_ok=True)
    (home.themes / "Mine.toml").write_text(f'format = 1\nextends = "paper"\n[ui]\naccent = "{accent}"\n')


async def test_every_setting_is_on_one_short_page_and_can_be_changed_with_a_stick(home):
    async with playing(settings_page) as game:
        before, labels = game.app.settings, [item.label for item in game.page.menu.items()]
        assert all(label in game.text for label in labels)

        async def push(*actions):
            for action in actions:
                await game.app.perform(action, pad=0)

        while game.page.menu.current.change:
            await push("right", "down")
        await push("fire", "up", "right", "up", "fire", "down", "fire")
        assert len(game.app.pages) == 1
    stored = SettingsStore(home, GAMES).settings
    changed = {setting.key for setting in all_settings(GAMES) if stored[setting] != before[setting]}
    assert len(changed) == len(labels) - 1 <= 15
    assert ({"theme", "glyphs", "moped_strict", "coach"} <= changed, stored.name) == (True, "AB")


async def tiles_answers(game):
    """Once round, each with how the tiles are then drawn."""
    await game.press("down", "down")
    answers = {}
    while (words := game.page.menu.current.value) not in answers:
        look = game.app.look
        answers[words] = "pictures" if look.cell else look.glyphs
        await game.press("right")
    return answers


async def test_one_question_goes_through_pictures_characters_and_sizes():
    async with playing(settings_page, app_class=every_screen.app_with(cell=(9, 20))) as game:
        usual = {"auto": "pictures", "brush": "pictures", "bold": "pictures"}
        usual |= {"characters": "unicode", "Chinese": "hanzi", "ASCII": "ascii"}
        assert await tiles_answers(game) == usual | {f"{name}, large": how for name, how in usual.items()}
        assert game.app.settings == Settings(tiles="auto")


async def test_a_terminal_without_pictures_offers_none_and_keeps_what_is_stored_for_others(home):
    stock(home, 'tiles = "bold"\ntile_size = "medium"\n', records=False)
    async with playing(settings_page) as game:
        before = game.app.settings
        answers = await tiles_answers(game)
        assert (next(iter(answers)), len(answers)) == ("characters, medium", 9)
        assert game.app.settings == before


@pytest.mark.parametrize(
    ("stored", "shown", "pictures", "glyphs"),
    [
        ('tiles = "bold"', "bold", True, "unicode"),
        ('tile_size = "small"', "auto, small", True, "unicode"),
        ('glyphs = "hanzi"', "auto", True, "hanzi"),
        ('glyphs = "ascii"', "ASCII", False, "ascii"),
        ('graphics = "off"\nglyphs = "hanzi"\ntile_size = "large"', "Chinese, large", False, "hanzi"),
    ],
)
async def test_the_four_stored_settings_of_the_tiles_keep_their_effect(stored, shown, pictures, glyphs, home):
    stock(home, stored, records=False)
    text = home.settings.read_text()
    async with playing(settings_page, app_class=every_screen.app_with(cell=(9, 20))) as game:
        look = game.app.look
        assert (game.page.menu.items()[2].value, bool(look.cell), look.glyphs) == (shown, pictures, glyphs)
    assert home.settings.read_text() == text


async def test_a_stored_tile_size_holds_in_any_window(home):
    stock(home, 'tile_size = "large"', records=False)
    async with playing("dragon", "--deal", 7) as game:
        game.cell_of(0)
        assert game.page.board_widget.painter.size.name == "large"


async def test_t_steps_through_every_theme_and_then_the_players_own(home):
    write_theme(home, "#800000")
    async with playing() as game:
        seen = []
        for _ in range(len(BUILT_IN) + 1):
            seen.append(game.app.look.palette.name)
            await game.press("t")
        assert (seen, game.app.look.palette.name) == ([*BUILT_IN, "mine"], "jade")


async def test_a_theme_reloads_when_it_is_saved_and_a_faulty_save_changes_nothing(home):
    write_theme(home, "#800000")
    async with playing("--theme", "MINE") as game:
        await game.wait_until(lambda: "pads" in vars(game.app))
        write_theme(home, "#000080")
        await game.wait_until(lambda: game.app.look.palette.ui.accent[:3] == (0, 0, 128))
        write_theme(home, "blurple")
        await game.wait_for("blurple")
        assert game.app.look.palette.ui.accent[:3] == (0, 0, 128)


async def test_settings_that_cannot_be_read_are_reported_and_never_overwritten(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('theme = "amiga\n')
    async with playing() as game:
        await game.wait_for("settings.toml")
        await game.press("t")
        assert game.app.look.palette.name == "paper"
    assert home.settings.read_text() == 'theme = "amiga\n'


async def test_an_unknown_theme_in_the_settings_falls_back_with_a_notice(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('format = 1\ntheme = "gone"\n')
    async with playing() as game:
        await game.wait_for("'gone'")
        assert game.app.look.palette.name == "jade"


async def test_the_tiles_grow_and_shrink_with_the_window():
    async with playing("dragon", "--deal", 7) as game:
        sizes = []
        for window in ((80, 24), (110, 30), (160, 45), (80, 24)):
            await game.resize(*window)
            game.cell_of(0)
            sizes.append(game.page.board_widget.painter.size.name)
        assert sizes == ["small", "medium", "large", "small"]


async def test_no_page_is_drawn_at_the_size_of_a_tiny_window_that_has_just_grown():
    async with playing(settings_page) as game:
        await game.resize(1, 1)
        widths, view = [], game.page.query_one("#samples")
        view.draw = lambda sheet: widths.append(sheet.width)
        game.app.cramped = False
        view.redraw()
        assert (view.sheet.width <= 1, widths) == (True, [])
        await game.resize(80, 24)
        await game.wait_until(lambda: widths)
        assert min(widths) > 1
