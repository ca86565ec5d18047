from dragonbee.drawing.themes.library import BUILT_IN
from dragonbee.games import GAMES
from dragonbee.storage.settings import SettingsStore, all_settings
from dragonbee.ui import routes
from tests.support.app import playing


def settings_page(app):
    routes.home(app)
    routes.settings(app)


def write_theme(home, accent):
    home.themes.mkdir(parents=True, exist_ok=True)
    (home.themes / "Mine.toml").write_text(f'format = 1\nextends = "paper"\n[ui]\naccent = "{accent}"\n')


async def test_every_setting_can_be_changed_with_a_stick_and_is_stored(home):
    async with playing(settings_page) as game:
        before = game.app.settings

        async def push(*actions):
            for action in actions:
                await game.app.perform(action, pad=0)

        async def change_each():
            while game.page.menu.current.change:
                await push("right", "down")

        await change_each()
        await push("fire", "up", "right", "up", "fire", "down")
        while game.page.menu.current.label != "Done":
            await push("fire")
            await change_each()
            await push("fire", "down")
        await push("fire")
        assert game.app.pages == game.app.pages[:1]
    stored = SettingsStore(home, GAMES).settings
    changed = {setting.key for setting in all_settings(GAMES) if stored[setting] != before[setting]}
    assert changed >= {"theme", "glyphs", "tile_size", "dim_blocked", "show_twins", "reduced_motion", "sound"}
    assert ({"moped_strict", "coach"} <= changed, stored.name) == (True, "AB")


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
        for window in ((80, 24), (110, 30), (150, 45), (80, 24)):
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
