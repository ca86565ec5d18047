import pytest

from dragonbee.core.settings import SHARED, Settings
from dragonbee.dragon.game import GRADES
from dragonbee.dragon.settings import COACH, DIFFICULTY, SHOW_TWINS
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.field import LEVELS
from dragonbee.moped.settings import LEVEL, STRENGTH
from dragonbee.moped.versus.match import STRENGTHS
from dragonbee.storage.settings import SettingsStore, all_settings


def store_of(home, text):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_bytes(text.encode())
    return SettingsStore(home, GAMES)


def test_no_file_is_made_until_something_changes(home):
    store = SettingsStore(home, GAMES)
    assert (store.update(coach=False), store.problems) == (Settings(), [])
    assert not home.settings.exists()
    store.update(name="Zoë", moped_level=3, keys={"left": ("j",)})
    assert SettingsStore(home, GAMES).settings == Settings().changed(
        name="Zoë", moped_level=3, keys={"left": ("j",)}
    )
    assert "format = 1\n" in home.settings.read_text()


def test_comments_unknown_keys_and_bad_values_survive_a_change(home):
    lines = ["# mine", 'Theme = "jade"  # the best', "future = [1]", "coach = 3", "[keys]", 'left = "J"']
    store_of(home, "\n".join(lines)).update(theme="amiga", show_twins=True)
    written = home.settings.read_text().splitlines()
    assert {line.replace("jade", "amiga") for line in lines} <= set(written)
    assert SettingsStore(home, GAMES).settings == Settings().changed(
        theme="amiga", show_twins=True, keys={"left": ("j",)}
    )


def test_a_bom_crlf_and_capitals_change_nothing(home):
    store = store_of(
        home, '\ufeffGLYPHS = "Ascii"\r\nsound = false\r\n\r\n[Buttons]\r\nFire = ["BTN_SOUTH"]\r\n'
    )
    assert store.settings == Settings().changed(glyphs="ascii", sound="off", buttons={"fire": ("btn_south",)})
    assert store.problems == []


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("moped_level = 9", "'moped_level' must be from 1 to 5"),
        ('glyphs = "runes"', "'glyphs' must be one of auto, unicode, hanzi, ascii, not 'runes'"),
        ('moped_level = "on"', "'moped_level' must be a whole number"),
        ('purist = "1"', "'purist' must be true or false"),
        ("purist = 1", "'purist' must be true or false"),
        ("keys = 3", "'keys' must be a table"),
        ('keys.jump = "j"', "'keys.jump' is not an action"),
        ("buttons.fire = [3]", "'buttons.fire' item 1 must be text"),
        ('keys.left = ""', "'keys.left' cannot be bound to ''"),
        ("dim_bloked = true", "perhaps 'dim_blocked' was meant"),
    ],
)
def test_one_bad_value_costs_only_itself(home, line, problem):
    store = store_of(home, f"{line}\ncoach = true\n")
    assert store.settings == Settings().changed(coach=True)
    [message] = store.problems
    assert message.startswith("settings.toml: ")
    assert problem in message


@pytest.mark.parametrize("text", ['theme = "jade', "\0\0", "format = 2\ncoach = true"])
def test_a_file_that_cannot_be_read_is_never_overwritten(home, text):
    store = store_of(home, text)
    assert (store.settings, len(store.problems)) == (Settings(), 1)
    with pytest.raises(DragonbeeError, match=r"settings\.toml"):
        store.update(show_twins=True)
    assert store.settings[SHOW_TWINS]
    assert home.settings.read_text() == text


def test_two_copies_keep_each_others_changes(home):
    first, second = SettingsStore(home, GAMES), SettingsStore(home, GAMES)
    first.update(coach=True)
    second.update(show_twins=True)
    assert SettingsStore(home, GAMES).settings == Settings().changed(coach=True, show_twins=True)


def test_a_linked_file_stays_linked(home, tmp_path):
    (tmp_path / "dotfile.toml").write_text("")
    home.settings.parent.mkdir()
    home.settings.symlink_to(tmp_path / "dotfile.toml")
    SettingsStore(home, GAMES).update(coach=True)
    assert "coach = true" in (tmp_path / "dotfile.toml").read_text()


def test_a_link_to_itself_is_named_and_the_change_holds(home):
    home.settings.parent.mkdir()
    home.settings.symlink_to(home.settings)
    store = SettingsStore(home, GAMES)
    with pytest.raises(DragonbeeError, match="dangling link"):
        store.update(coach=True)
    assert store.settings[COACH]
    assert "dangling link" in store.problems[0]


def test_a_setting_can_go_back_to_its_default(home):
    SettingsStore(home, GAMES).update(coach=True)
    changed = SettingsStore(home, GAMES).update(coach=False)
    assert changed[COACH] is SettingsStore(home, GAMES).settings[COACH] is Settings()[COACH]


def test_the_settings_agree_with_each_other_and_with_the_rules():
    keys = [setting.key for setting in all_settings(GAMES)]
    assert len(keys) == len(set(keys))
    assert [Settings()[setting] for setting in SHARED] == [setting.default for setting in SHARED]
    assert list(DIFFICULTY.choices) == ["any", *GRADES]
    assert (list(LEVEL.choices), list(STRENGTH.choices)) == (list(LEVELS), list(STRENGTHS))


@pytest.mark.parametrize("typed", ['"1"', '" 1 "', "1.0"])
def test_the_format_may_be_typed_loosely(home, typed):
    home.settings.parent.mkdir(parents=True, exist_ok=True)
    home.settings.write_text(f'format = {typed}\nname = "Ann"\n')
    store = SettingsStore(home, GAMES)
    assert (store.settings.name, store.problems) == ("Ann", [])


def test_numbers_and_switches_may_stand_in_quotes(home):
    store = store_of(home, 'moped_level = " 3"\ncoach = "On"\npause_unfocused = "false"\nname = "42"\n')
    assert store.settings == Settings().changed(moped_level=3, coach=True, pause_unfocused=False, name="42")
    assert store.problems == []
