import pytest

from dragonbee.drawing.canvas import Canvas, centred
from dragonbee.drawing.chrome import draw_message, longest_word, wrapped
from dragonbee.drawing.lettering import draw_banner
from dragonbee.ui.dialogs import Question
from tests.support import every_screen
from tests.support.app import playing
from tests.support.looks import look_of


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("これは、「日本語」です。", 10, ["これは、", "「日本語」", "です。"]),
        ("Esc で戻ります。", 14, ["Esc で戻りま", "す。"]),
        ("あと30秒です", 6, ["あと", "30秒で", "す"]),
        ("按Space选择", 6, ["按", "Space", "选择"]),
        ("Tout quitter\u00a0?", 13, ["Tout", "quitter\u00a0?"]),
    ],
)
def test_lines_break_between_wide_letters_and_never_before_closing_marks(text, width, lines):
    assert wrapped(text, width) == lines


def test_a_sentence_with_no_spaces_is_not_one_long_word():
    assert [longest_word(text) for text in ("列を完成させて攻撃", "按Space选择", "Go! Attack")] == [2, 5, 6]


def test_centring_counts_cells():
    assert centred("設定", 8) == "  設定  "


async def test_a_dialog_wraps_in_the_same_way():
    async with playing() as game:
        game.app.open(Question("?", "あ" * 23 + "い。"))
        await game.wait_for(" い。 ")


@pytest.mark.parametrize("cell", [None, (9, 20)])
async def test_a_banner_spells_out_letters_that_its_font_lacks(cell):
    async with playing(app_class=every_screen.app_with(cell=cell)) as game:
        look = game.app.look
    for text in ("ПОБЕДА", "勝利", "GAGNÉ"):
        canvas = Canvas(44, 5, look.palette.ui.panel)
        draw_banner(canvas, 0, look, text, look.palette.ui.accent)
        assert canvas.lines()[2].replace(" ", "") == text


def test_a_message_never_stops_one_cell_short_of_the_edge():
    look = look_of()
    canvas = Canvas(48, 1, look.palette.ui.accent)
    draw_message(canvas, 1, "x" * 45, look.palette.ui.text, look)
    assert {cell.paper for cell in canvas.rows[0]} == {look.palette.ui.panel}
