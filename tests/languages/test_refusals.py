"""Why something cannot be used is told in the player's language, wherever the cause was found."""

import pytest

from dragonbee.devices.outlets.choosing import choose
from dragonbee.devices.terminal.questions import Answers
from dragonbee.dragon.drawing.tilesets.masters import master_of
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.sharing import read_code, sealed
from dragonbee.storage.catalogues import take_up


def cause_of(action, *args):
    with pytest.raises(DragonbeeError) as refusal:
        action(*args)
    return refusal.value.cause


def test_a_code_that_stops_early():
    take_up("es", {})
    cause = cause_of(read_code, sealed(b"\x01"), GAMES)
    assert cause == "el código no es una partida válida: termina antes que la partida"


def test_a_tile_sets_remembered_refusal_follows_the_language(home, tmp_path):
    path = tmp_path / "mine.svg"
    path.write_text('<svg viewBox="0 0 9 9"><symbol id="b1" viewBox="0 0 9 9"/></svg>')
    take_up("ja", {})
    assert cause_of(master_of, path).endswith("とほか40種類がありません")
    assert "索" in cause_of(master_of, path)
    take_up("en", {})
    assert cause_of(master_of, path) == "lacks the face 'b2' (2 bamboo) and 40 more"


def test_pictures_that_the_terminal_lacks():
    take_up("de", {})
    assert choose("auto", "sixel", Answers(), {}).obstacle.cause == "das Terminal bietet kein Sixel an"
