import pytest

from dragonbee.language import spoken, tr
from dragonbee.storage import catalogues
from dragonbee.storage.catalogues import ANY_SCRIPT, ASCII, LATIN, languages, name_of, take_up
from tests.support.catalogues import install


@pytest.fixture(autouse=True)
def small_catalogues(tmp_path, monkeypatch):
    install(tmp_path / "locale", monkeypatch)
    monkeypatch.setattr(catalogues, "_of_the_system", list)


def test_each_language_is_named_in_itself():
    take_up("ja", {})
    assert list(map(name_of, languages())) == ["English", "Deutsch", "日本語", "Русский", "简体中文"]


@pytest.mark.parametrize(
    ("environ", "code"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8@euro"}, "de"),
        ({"LANG": "de", "LC_MESSAGES": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de", "LC_MESSAGES": "ja", "LC_ALL": "ru_RU"}, "ru"),
        ({"LANG": "de", "LC_MESSAGES": "ja", "LC_ALL": "ru", "LANGUAGE": "zh_CN"}, "zh_CN"),
        ({"LANG": "de", "LC_ALL": "", "LANGUAGE": ""}, "de"),
        ({"LANG": "de", "LC_ALL": "C.UTF-8"}, "en"),
        ({"LANGUAGE": "sv:ja:de"}, "ja"),
        ({"LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "sv_SE.UTF-8"}, "en"),
        ({"LANG": "zh_SG"}, "zh_CN"),
        ({"LANG": "zh_TW.UTF-8"}, "en"),
        ({"LANGUAGE": "zh-Hant-HK"}, "en"),
    ],
)
def test_auto_follows_the_first_variable_that_is_set(environ, code):
    take_up("auto", environ)
    assert spoken() == code


@pytest.mark.parametrize(("setting", "words"), [(" DE ", "Sprache"), ("en", "Language"), ("xx", "Language")])
def test_a_chosen_language_overrules_the_system(setting, words):
    take_up(setting, {"LANG": "ja"})
    assert tr("Language") == words


@pytest.mark.parametrize(
    ("letters", "shown"), [(ASCII, "en en en"), (LATIN, "de en en"), (ANY_SCRIPT, "de ru ja")]
)
def test_a_terminal_that_lacks_the_letters_gets_english(letters, shown):
    for wanted, code in zip(("de", "ru", "ja"), shown.split(), strict=True):
        take_up(wanted, {}, letters)
        assert spoken() == code
