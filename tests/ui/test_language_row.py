import pytest

from dragonbee.games import GAMES
from dragonbee.storage.settings import SettingsStore
from dragonbee.ui import routes
from tests.support.app import playing
from tests.support.catalogues import SMALL, install, write
from tests.support.every_screen import app_with


@pytest.fixture(autouse=True)
def small_catalogues(tmp_path, monkeypatch):
    install(tmp_path / "locale", monkeypatch)


@pytest.mark.parametrize(
    ("variables", "offered"),
    [
        ({}, "auto English Deutsch 日本語 Русский 简体中文"),
        ({"TERM": "linux"}, "auto English Deutsch"),
        ({"TERM": "vt100", "LANG": "C"}, "auto English"),
    ],
)
async def test_it_offers_what_the_terminal_can_show_and_can_be_found_in_any(variables, offered, monkeypatch):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    async with playing(routes.settings) as game:
        for name in [*offered.split(), "auto"]:
            assert any("Language" in row and f" {name} " in row for row in game.text.splitlines())
            await game.press("right")


async def test_a_change_shows_at_once_on_every_page_and_is_kept(home):
    async with playing() as game:
        await game.click_on("Settings")
        await game.press("right", "right")
        assert game.page.menu.current.label == "Sprache / Language"
        assert "Einstellungen" in game.text and "Weniger Bewegung auf dem Schirm" in game.text
        await game.press("escape")
        assert "Alle gespeicherten Spiele" in game.text
    assert SettingsStore(home, GAMES).settings.language == "de"


@pytest.mark.parametrize("kind", ["dragon", "moped"])
async def test_the_game_beneath_changes_too(kind):
    async with playing(kind, "--deal", 7) as game:
        assert "M Menu" in game.text
        routes.settings(game.app)
        await game.settle()
        await game.press("right", "right", "escape")
        assert "M Menü" in game.text


async def test_a_fault_in_the_settings_is_told_in_the_language_that_they_set(home):
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('language = "ja"\ntheme = "gone"\n')
    async with playing() as game:
        await game.wait_for("テーマが使えません")


async def test_settings_that_cannot_be_read_are_reported_in_the_systems_language(home, monkeypatch):
    monkeypatch.setenv("LANG", "de_DE.UTF-8")
    home.settings.parent.mkdir(parents=True)
    home.settings.write_text('theme = "amiga\n')
    async with playing() as game:
        await game.wait_for("settings.toml bleibt ungenutzt")


async def test_the_automatic_tile_set_is_named_in_the_players_language(tmp_path, monkeypatch):
    monkeypatch.setitem(SMALL["de"], "auto", "von selbst")
    write(tmp_path / "more", SMALL)
    monkeypatch.setattr("dragonbee.storage.catalogues.FOLDER", tmp_path / "more")
    async with playing(routes.settings, app_class=app_with(cell=(9, 20))) as game:
        await game.press("right", "right")
        assert any("Tiles" in row and "von selbst" in row for row in game.text.splitlines())
