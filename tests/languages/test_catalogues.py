"""The catalogues say all that the source says, with the same fields."""

from string import Formatter

import pytest

from dragonbee.storage import catalogues
from scripts import translations

CODES = sorted(path.stem for path in translations.LOCALE.glob("*.po"))
UPDATE = "run scripts/translations.py, and translate what it adds"


@pytest.fixture(scope="module")
def wanted():
    return keys_of(translations.template())


def keys_of(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields_of(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def test_six_languages_are_installed_and_named_in_themselves():
    assert set(catalogues.languages()) == {"en", *CODES}
    names = [catalogues.name_of(code) for code in ("de", "es", "fr", "ru", "ja", "zh_CN")]
    assert names == ["Deutsch", "Español", "Français", "Русский", "日本語", "简体中文"]


def test_the_template_is_up_to_date(wanted):
    assert keys_of(translations.read(translations.TEMPLATE)) == wanted, UPDATE


@pytest.mark.parametrize("code", CODES)
def test_a_catalogue_is_up_to_date(code, wanted):
    catalogue = translations.read(translations.LOCALE / f"{code}.po")
    assert keys_of(catalogue) == wanted, UPDATE
    assert [each.id for each in catalogue if each.fuzzy or not all(forms(each.string))] == []
    assert {len(each.string) for each in catalogue if each.pluralizable} == {catalogue.num_plurals}


@pytest.mark.parametrize("code", CODES)
def test_a_translation_has_the_fields_of_its_original(code):
    differing = []
    for message in translations.read(translations.LOCALE / f"{code}.po"):
        expected = fields_of(forms(message.id)[-1])
        # A form that stands for one number alone may spell it out, as English does.
        optional = {("count", "")} if message.pluralizable and code != "ru" and message.string[1:] else set()
        for index, form in enumerate(forms(message.string) if message.id else ()):
            if fields_of(form) not in (expected, expected - optional if index == 0 else expected):
                differing.append(form)
    assert differing == []
