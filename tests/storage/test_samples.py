"""The samples are the record of format 1: they must always load, and to these same games."""

import re

import pytest

from dragonbee.games import GAMES
from dragonbee.storage.savefile import read_save
from tests.support.app import playing
from tests.support.shared import REPOSITORY

SAMPLES = REPOSITORY / "saves"
FACTS = {
    "dragon": {"deal": 1986, "tiles": 100, "moves": 23, "pairs": 10, "penalty": 90},
    "tour": {"stage": 4, "puzzle": True, "tiles": 8, "moves": 1, "stars": 0},
    "moped": {
        "position": "3 YYYY PPPP BBBR B GBBB RRRR G RRR PPYG RGBG BBB GPGP GGGG BRRR BP PB",
        "score": 160,
    },
    "run": {"deal": 7, "level": 2, "moves": 86, "score": 341},
    "versus": {
        "position": "2 YYYY RRR BBPP YY G BPBG RYGG YYRR B RY BR PB PY RYBB PYGR RYRY",
        "carried": "R",
        "rival": "normal",
    },
}
ON_SCREEN = {
    "dragon": "Tiles 100",
    "tour": "Stage 4 ★★☆",
    "moped": "Score 160",
    "run": "Total 341",
    "versus": "Score 104",
}

kinds = pytest.mark.parametrize("kind", GAMES)


@kinds
def test_a_sample_loads_to_the_same_game_and_is_written_the_same_way(kind):
    path = SAMPLES / f"{kind}.toml"
    saved = read_save(path, GAMES)
    assert saved.game.kind == kind
    assert FACTS[kind].items() <= saved.summary.facts.items()
    assert saved.text == path.read_text()


@kinds
def test_a_bom_crlf_capitals_and_blank_lines_change_nothing(kind, tmp_path):
    text = (SAMPLES / f"{kind}.toml").read_text()
    shouted = re.sub("TRUE|FALSE", lambda word: word[0].lower(), text.upper())
    (tmp_path / "a.toml").write_bytes(shouted.replace("\n", "  \r\n\r\n").encode("utf-8-sig"))
    clean, messy = read_save(SAMPLES / f"{kind}.toml", GAMES), read_save(tmp_path / "a.toml", GAMES)
    assert messy._replace(path=clean.path, name=clean.name) == clean


@kinds
async def test_a_sample_resumes_in_a_copy(kind, home):
    path = SAMPLES / f"{kind}.toml"
    before = path.read_bytes()
    async with playing("resume", path) as game:
        await game.wait_for(ON_SCREEN[kind])
    assert path.read_bytes() == before
    assert [read_save(copy, GAMES).game.kind for copy in home.saves.glob("*.toml")] == [kind]
