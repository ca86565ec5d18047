"""Plain play in other languages, with small catalogues that are made here."""

import re
from datetime import date
from gettext import NullTranslations

import pytest

from dragonbee.dragon.dealing import deal
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import DRAGON
from dragonbee.dragon.plain.reading import read_tiles
from dragonbee.dragon.tiles import NAME_OF, PLURAL_OF_KIND
from dragonbee.games import GAMES
from dragonbee.language import dated, in_sentence, speak, tr
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.plain.words import words_of
from dragonbee.session.sharing import read_code, share_of
from dragonbee.storage.catalogues import languages, take_up
from dragonbee.storage.recent import RecentGame
from tests.support.dragon import row_of
from tests.support.friends import won

TOOK, AT, BOTH_AT = "Took {pair}.", "{name} at {slot}", "{name} at {first} and {second}"
CATALOGUES = {
    "es": {
        "5 bamboo": "5 de bambú",
        "flowers": "flores",
        "top": "arriba",
        "red": "rojo",
        "row": "fila",
        "Player": "Jugador",
        AT: "{name} en {slot}",
        BOTH_AT: "{name} en {first} y {second}",
        TOOK: "Quitaste {pair}.",
        "Deal {number}": "Reparto {number}",
    },
    "ja": {"5 bamboo": "五索", "1 dot": "1筒", AT: "{slot}番の{name}", TOOK: "{pair}を取りました。"},
}
GAME = DragonGame.begin(Deal(row_of("b5", "d1", "d1", "b5", "f1", "f2"), 1))


class Catalogue(NullTranslations):
    def __init__(self, translate):
        super().__init__()
        self.gettext = translate

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, sense, message):
        return self.gettext(message)


def speak_a_little(code):
    speak(code, Catalogue(lambda message: CATALOGUES[code].get(message, message)))


def speak_nonsense():
    """Every word but the fields is changed, as a careless translator might."""
    speak("ru", Catalogue(lambda message: re.sub(r"(\{\w+\})|[A-Za-z]+", lambda m: m[1] or "ж", message)))


def wide(text):
    return "".join("\u3000" if char == " " else chr(ord(char) + 0xFEE0) for char in text)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak()


@pytest.mark.parametrize(
    ("code", "line", "slots"),
    [
        *(("es", line, (0, 3)) for line in ("5 de bambú", "take 5 DE BAMBU", "5 de bambú en 0 y 3.")),
        *(("es", line, (0, 3)) for line in ("5 bamboo", "take five bamboos", "b5", "take 0 3")),
        *(("ja", line, (0, 3)) for line in ("五索", "五索五索", "0番の五索、3番の五索。", wide("take 0 3"))),
        ("ja", wide("take 1") + "筒", (1, 2)),
        ("es", "flores", (4, 5)),
    ],
)
def test_a_tile_is_named_in_english_or_as_the_game_says_it(play, code, line, slots):
    speak_a_little(code)
    (answer,), saved = play(GAME, line)
    assert saved.game.log == (slots,)
    assert ("Quitaste" if code == "es" else "を取りました。") in answer


def test_a_winner_with_no_name_is_called_what_the_screen_calls_them(play):
    speak_a_little("es")
    answers, _ = play(DragonGame.begin(Deal(row_of("b5 b5"), 1)), "take b5", "name", "hiscores")
    assert [("Jugador" in answer, "Player" in answer) for answer in answers] == [(True, False)] * 3


def test_a_name_is_not_found_inside_a_longer_word_or_number(play):
    speak_a_little("es")
    _, saved = play(GAME, "take 15 de bambú", "take floresta")
    assert not saved.game.log


def test_mopeds_arms_and_colours_are_read_in_either_language(play):
    speak_a_little("es")
    field = parse_position("1 YYR RRR BBBG GB" + " -" * 12)
    answers, _ = play(MopedGame(1, field, field), "look rojo", "look red", "arriba fila 1", wide("1"))
    assert answers[0] == answers[1] == "Row 0: rojo, two yellow.\nRow 1: three rojo."
    assert [answer.split(".")[0] for answer in answers[2:]] == ["Took rojo", "Placed rojo"]


@pytest.mark.parametrize("yes", ["y", "YES", wide("y")])
def test_commands_are_taught_and_obeyed_in_english(play, yes):
    speak_nonsense()
    answers, saved = play(GAME, "0 3", "pause", "qqqq", "clear", "restart", yes)
    english = [re.findall("[a-z]+", answer) for answer in answers[:5]]
    assert english[:3] == [[], ["go"], ["qqqq", "commands"]]
    assert english[3:] == [["clear", "hiscores", "clear", "statistics"], ["yes", "no"]]
    assert not saved.game.log


def test_nothing_translated_is_stored(play, home):
    speak_nonsense()
    answers, _ = play(GAME, "0 3", "save mine", "finish", "Ann", "recent")
    files = [path for path in home.saves.parent.rglob("*") if path.is_file()]
    assert any("Deal 1" in path.read_text() for path in files if "statistics" in str(path))
    assert [path for path in files if "ж" in path.name + path.read_text()] == []
    assert "Deal" not in answers[-1]


@pytest.mark.parametrize(
    ("label", "shown"), [("Deal 7", "Reparto 7"), ("{x} 7", "{x} 7"), ("Odd 7", "Odd 7")]
)
def test_a_stored_label_is_shown_in_the_players_language(label, shown):
    speak_a_little("es")
    assert RecentGame(None, "", "", "", None, "", label).shown_label == shown


@pytest.mark.parametrize("name", ["", "Ann", "DB1-AAAAAAAA"])
@pytest.mark.parametrize("address", ["", "https://example.org/"])
def test_a_code_is_found_in_a_message_of_any_language(name, address):
    played = won(deal(DRAGON, 7), name)._replace(streak=3)
    speak_nonsense()
    share = share_of(played, address)
    assert "ж" in share.text or name.startswith("DB")
    speak()
    assert read_code(share.text, GAMES).name == name


@pytest.mark.parametrize("code", languages()[1:])
def test_every_name_that_an_installed_language_says_is_read_back(code):
    take_up(code, {})
    for face, name in NAME_OF.items():
        for said in (name, tr(name)):
            assert read_tiles(words_of(said), 144) == [face]
        assert read_tiles(words_of(tr(AT, name=tr(name), slot=12)), 144) in ([face, 12], [12, face])
    for kind, plural in PLURAL_OF_KIND.items():
        assert read_tiles(words_of(tr(plural)), 144) == [kind]


@pytest.mark.parametrize(
    ("line", "face"), [("бамбук 5", "b5"), ("5 бамбука", "b5"), ("зеленый", "dg"), ("Южный", "ws")]
)
def test_a_word_that_only_one_suit_or_face_has_is_enough(line, face):
    take_up("ru", {})
    assert read_tiles(words_of(line), 144) == [face]


@pytest.mark.parametrize(
    ("code", "line", "named"),
    [
        ("zh_CN", "5条", ["b5"]),
        ("zh_CN", "2筒 9万 12", ["d2", "c9", 12]),
        ("ja", wide("5") + "索5索", ["b5", "b5"]),
        ("ja", "12番の2筒", [12, "d2"]),
    ],
)
def test_a_figure_stands_for_a_numeral(code, line, named):
    take_up(code, {})
    assert read_tiles(words_of(line), 144) == named


@pytest.mark.parametrize(("reply", "moves"), [("Да", 0), ("нет", 1), ("да нет", 1)])
def test_a_question_is_answered_in_the_players_language_too(play, reply, moves):
    take_up("ru", {})
    answers, saved = play(GAME, "0 3", "restart", reply)
    assert len(saved.game.log) == moves
    assert (answers[2] == tr("Nothing is changed.")) == (reply == "нет")


def test_an_arm_is_read_as_the_game_says_it(play):
    take_up("ru", {})
    field = parse_position("1 YYR RRR BBBG GB" + " -" * 12)
    answers, _ = play(MopedGame(1, field, field), "look верхнее крыло", "look top")
    assert answers[0] == answers[1]


def test_a_russian_date_and_label_fit_inside_a_sentence():
    take_up("ru", {})
    assert dated(date(2026, 12, 31), "", "yMMMM") == "декабрь 2026"
    assert in_sentence(GAME.label) == "раздача 1"
