import gc
import os

import pyte
import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual._styles_cache import StylesCache

from dragonbee.core.settings import Settings
from dragonbee.drawing.canvas import Canvas, Cell, fitted, half_block, width_of
from dragonbee.drawing.chrome import wrapped
from dragonbee.drawing.themes.colour import TERMINAL_DEFAULT, Colour, Depth
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.ui.appearance import Appearance
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.internals.updates import encode, forget_cached_rows
from dragonbee.ui.shell.keymap import Keymap
from dragonbee.ui.shell.strips import strip_of
from dragonbee.ui.shell.view import changed_spans
from tests.support.app import playing

COLOURS = [Colour(0, 0, 0), Colour(255, 0, 0), Colour(1, 2, 3)]
TEXT = st.text("ab 龙▄🐝", max_size=8)
WRITES = st.lists(
    st.tuples(st.integers(-3, 22), TEXT, *[st.sampled_from(COLOURS)] * 2, st.booleans()), max_size=6
)


def written(canvas, writes):
    canvas = canvas.copy()
    for x, *rest in writes:
        canvas.text(x, 0, *rest)
    return canvas


@given(WRITES)
def test_a_row_keeps_its_width_whatever_is_written_over_it(writes):
    assert width_of(written(Canvas(20, 1, COLOURS[0]), writes).lines()[0]) == 20


@given(WRITES, WRITES)
def test_sending_only_the_changes_gives_the_same_screen_as_sending_everything(first, second):
    before = written(Canvas(20, 1, COLOURS[0]), first)
    after = written(before, second)
    old, new = (strip_of(canvas.rows[0], Depth.TRUE) for canvas in (before, after))
    spans = changed_spans(before.rows[0], after.rows[0])
    screen = pyte.Screen(21, 1)
    pyte.Stream(screen).feed(encode([(0, 0, old)]) + encode((a, 0, new.crop(a, b)) for a, b in spans))
    for x, cell in enumerate(after.rows[0]):
        shown = screen.buffer[0][x]
        if cell.char:
            assert (shown.data, shown.bg, shown.bold) == (cell.char, bytes(cell.paper[:3]).hex(), cell.bold)
        if cell.char.strip():
            assert shown.fg == bytes(cell.ink[:3]).hex()


@given(st.text("ab 龙/", max_size=60), st.integers(2, 20))
def test_wrapping_and_fitting_keep_within_the_width(text, width):
    lines = wrapped(text, width)
    assert max(map(width_of, [*lines, fitted(text, width)])) <= width
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")


@pytest.mark.parametrize(("code", "bold"), [(0, False), (7, False), (8, True), (None, True)])
def test_bold_is_not_sent_with_a_colour_that_it_would_brighten(code, bold):
    (segment,) = strip_of([Cell("a", Colour(0, 0, 0, code), COLOURS[1], bold=True)], Depth.SIXTEEN)
    assert bool(segment.style.bold) is bold


def test_the_terminals_own_background_is_never_used_as_an_ink():
    default = Colour(0, 0, 0, TERMINAL_DEFAULT)
    assert half_block(COLOURS[1], default).paper == half_block(default, COLOURS[1]).paper == default


def test_a_remapped_key_leaves_its_old_action():
    keymap = Keymap({"help": ("B", "question_mark"), "quit": ()})
    assert [keymap.action(key) for key in "bB?hqu"] == ["help", "help", "help", None, None, "backup"]
    assert (keymap.labels("backup"), keymap.label("rules"), keymap.label("quit")) == (["U"], "F1", "")


async def typed_into_a_field(suggestion, keys=(), pad=()):
    async with playing(lambda app: app.open(TextDialog("Name", "", suggestion, 9))) as game:
        await game.press(*keys)
        for action in pad:
            await game.app.perform(action)
        return game.page.field.value


async def test_a_name_can_be_dialled_with_four_directions():
    moves = ("up", "up", "right", "right", "left", "down", "down", "down", "right")
    assert await typed_into_a_field("", pad=moves) == "B-A"


async def test_a_stray_space_keeps_the_suggested_name_and_a_letter_replaces_it():
    assert await typed_into_a_field("Ada", ["space"]) == "Ada"
    assert await typed_into_a_field("Ada", ["space", "b"]) == "b"


async def test_the_arrow_keys_move_a_caret():
    keys = (*"game", "left", "left", "X", "home", "delete", "end", "backspace", "!")
    assert await typed_into_a_field("", keys) == "aXm!"


@pytest.mark.parametrize("joined", ["क्\u200dष", "👩\u200d🚀", "❤\ufe0f"])
def test_what_follows_joined_characters_is_placed_afresh(joined):
    canvas = Canvas(12, 1, COLOURS[0])
    end = canvas.text(1, 0, joined, COLOURS[1])
    canvas.text(end, 0, "|", COLOURS[1])
    sent = encode([(0, 0, strip_of(canvas.rows[0], Depth.TRUE))])
    assert joined in canvas.lines()[0]
    assert f"\x1b[{end + 1}G|" in sent


@pytest.mark.parametrize(
    ("environ", "chosen", "force", "theme", "depth"),
    [
        ({"TERM": "xterm-256color"}, "", False, "jade", Depth.INDEXED),
        ({"TERM": "xterm"}, "", False, "microbee-colour", Depth.SIXTEEN),
        ({"TERM": "vt100"}, "", False, "microbee-green", Depth.NONE),
        ({"TERM": "vt100"}, "", True, "microbee-colour", Depth.SIXTEEN),
        ({"TERM": "xterm", "NO_COLOR": "1"}, "", False, "microbee-green", Depth.NONE),
        ({"TERM": "xterm", "NO_COLOR": "1"}, "", True, "microbee-colour", Depth.SIXTEEN),
        ({"TERM": "xterm", "NO_COLOR": "1"}, "paper", False, "paper", Depth.SIXTEEN),
        ({"TERM": "xterm"}, "Microbee-Amber", True, "microbee-colour", Depth.SIXTEEN),
        ({"TERM": "xterm"}, "amiga", True, "amiga", Depth.SIXTEEN),
        ({"TERM": "xterm"}, "gone", False, "microbee-colour", Depth.SIXTEEN),
    ],
)
def test_the_theme_fits_the_machine_until_the_player_chooses(home, environ, chosen, force, theme, depth):
    palette = Appearance(home, GAMES, environ, force_colour=force).look(Settings(theme=chosen)).palette
    assert (palette.name, palette.depth) == (theme, depth)


def test_a_faulty_theme_is_refused_on_the_command_line_but_falls_back_from_the_settings(home):
    home.themes.mkdir(parents=True)
    (home.themes / "jade.toml").write_text("[ui\n")
    with pytest.raises(DragonbeeError, match=r"jade\.toml"):
        Appearance(home, GAMES, os.environ, theme="jade")
    appearance = Appearance(home, GAMES, os.environ)
    assert appearance.look(Settings(theme="jade")).palette.name == "jade"
    assert "jade.toml" in str(appearance.problem)


async def test_closed_pages_leave_none_of_their_rows_behind():
    def widgets_alive():
        forget_cached_rows()
        gc.collect()
        return sum(type(each) is StylesCache for each in gc.get_objects())

    async with playing("dragon", "--deal", 7) as game:
        await game.press("q", "n")
        after_one = widgets_alive()
        for _ in range(5):
            await game.press("q", "n")
        # A timer that is still to fire can hold on to the last of them.
        await game.wait_until(lambda: widgets_alive() <= after_one)
