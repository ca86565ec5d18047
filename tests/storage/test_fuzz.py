"""Seeded damage to every kind of file. Nothing but our own error may escape a reader."""

import json
import random
import re

import pytest

from dragonbee.cli.saves import _as_json
from dragonbee.core.rng import Rng
from dragonbee.dragon.records import table_for
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.moped.versus.match import Match
from dragonbee.session.results import Results
from dragonbee.storage.document import date_text
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.storage.savefile import read_save
from dragonbee.storage.settings import SettingsStore
from tests.support.saves import ROW, dragon, moped, peek_at_tables, put, shuffled, table_files, win

SETTINGS = 'format = 1\nname = "Ann"\ncoach = true\nmoped_level = 2\nglyphs = "ascii"\n[keys]\nleft = ["j"]\n'
VALUES = [
    *("-1", "0", "1", "2", "9" * 30, "9" * 5000, "0x" + "f" * 5000, "1e308", "nan", "inf", "-0.0", "true"),
    *('""', '"²"', '"\\u001b[2J"', '"shuffle"', '"moped"', '"versus"', "[]", "[1]", '[""]', "[{}]", "{}"),
    *(
        "0001-01-01T00:00:00+23:00",
        "9999-12-31T23:59:59-23:00",
        "2020-01-01T00:00:00",
        "2020-01-01",
        "12:00:00",
    ),
]
WORDS = ["", "0", "-1", "5", "16", "999999", "²", "٣", "--", "b1", "Y", ".", ",", "\n", "'''", "[", "shuffle"]


def mutated(text, rng):
    lines = text.split("\n")
    at = rng.randrange(len(lines))
    way = rng.randrange(6)
    if way == 0:
        del lines[at]
    elif way == 1:
        lines.insert(rng.randrange(len(lines)), lines[at])
    elif way == 2:
        data = bytearray(text.encode())
        data[rng.randrange(len(data))] = rng.randrange(256)
        return bytes(data)
    else:
        pattern, choices = (r"\w+", WORDS) if way == 3 else (r"(?s)(?<== )('''.*?'''|[^\n]*)", VALUES)
        found = rng.choice(list(re.finditer(pattern, text)))
        return (text[: found.start()] + rng.choice(choices) + text[found.end() :]).encode()
    return "\n".join(lines).encode()


def use_save(home, path):
    saved = read_save(path, GAMES)
    json.dumps([_as_json(saved), date_text(saved.date)], allow_nan=False)
    path.write_text(saved.text)
    assert read_save(path, GAMES).game == saved.game


def use_hiscores(home, path):
    for rows in peek_at_tables(Results(home, GAMES)).values():
        assert all(date_text(entry.date) and entry.name.isprintable() for entry in rows)
        hiscores_text(GAMES, tuple(rows))


def use_statistics(home, path):
    Results(home, GAMES).peek_tally(table_for(ROW)).figures(table_for(ROW))


def use_settings(home, path):
    store = SettingsStore(home, GAMES)
    store.update(show_twins=True)
    assert SettingsStore(home, GAMES).settings == store.settings


def specimen(home, kind):
    if kind == "settings":
        home.settings.parent.mkdir()
        home.settings.write_text(SETTINGS)
        return home.settings, use_settings
    if kind in ("hiscores", "statistics"):
        win(home)
        win(home, seconds=70)
        hiscores, statistics = table_files(home)
        return (hiscores, use_hiscores) if kind == "hiscores" else (statistics, use_statistics)
    games = {
        "dragon": shuffled(dragon(2), Rng(1)).backed_up(),
        "moped": moped(1).advanced(200),
        "versus": Match.begin(3, 1).fired(0).advanced(60),
    }
    return put(home, games[kind]).path, use_save


@pytest.mark.parametrize("rounds", [250, pytest.param(1500, marks=pytest.mark.slow)])
@pytest.mark.parametrize("kind", ["dragon", "moped", "versus", "hiscores", "statistics", "settings"])
def test_only_our_own_error_escapes(home, kind, rounds):
    path, use = specimen(home, kind)
    text, rng, refused = path.read_text(), random.Random(rounds), 0
    for _ in range(rounds):
        path.write_bytes(mutated(text, rng))
        try:
            use(home, path)
        except DragonbeeError as error:
            assert path.name in error.source
            assert error.cause.isprintable()
            refused += 1
    assert 0 < refused < rounds
