"""The list of games is the only shared place that names a game."""

import re

import pytest

from dragonbee.games import GAMES
from tests.support.shared import REPOSITORY

# Inside longer names too, but for Dragonbee and Contour. "run" is an everyday word unless it is quoted.
A_GAME = re.compile(rf"(?<!con)(?i:{'|'.join(GAMES.keys() - {'run'})})(?!(?i:bee))|\"run\"")


@pytest.mark.parametrize("package", ["core", "storage", "drawing", "session", "ui", "commands", "plain"])
def test_a_shared_package_names_no_game(package):
    folder = REPOSITORY / "src" / "dragonbee" / package
    mentions = [
        f"{path.relative_to(folder)}:{number}: {line.strip()}"
        for path in sorted([*folder.rglob("*.py"), *folder.rglob("*.tcss")])
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if A_GAME.search(line)
    ]
    assert mentions == []
