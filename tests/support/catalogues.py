"""Small catalogues, which stand in for those that are installed."""

from babel.messages.catalog import Catalog
from babel.messages.mofile import write_mo

from dragonbee.storage import catalogues

SMALL = {
    "de": {
        "English": "Deutsch",
        "Language": "Sprache",
        "Settings": "Einstellungen",
        "{file}: {cause}. It is left as it is, and not used.": "{file} bleibt ungenutzt: {cause}.",
        "Menu": "Menü",
        "Saved games": "Alle gespeicherten Spiele",
        "Reduced motion": "Weniger Bewegung auf dem Schirm",
    },
    "ja": {
        "English": "日本語",
        "Language": "言語",
        "That theme cannot be used: {error}": "テーマが使えません: {error}",
    },
    "ru": {"English": "Русский"},
    "zh_CN": {"English": "简体中文"},
}


def write(folder, languages):
    folder.mkdir()
    for code, messages in languages.items():
        catalogue = Catalog(code, fuzzy=False)
        for english, translated in messages.items():
            catalogue.add(english, translated)
        with (folder / f"{code}.mo").open("wb") as file:
            write_mo(file, catalogue)


def install(folder, monkeypatch):
    write(folder, SMALL)
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    # Those that were read before are not these.
    monkeypatch.setattr(catalogues, "_catalogue", catalogues._catalogue.__wrapped__)
