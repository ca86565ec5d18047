"""What is asked of a terminal, and what is made of its replies."""

import pytest

from dragonbee.devices.terminal.questions import Answers, Questions
from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.detect import detect_depth


def heard(*replies, window=(80, 24)):
    questions = Questions({}, unicode=True)
    questions.note_window(*window)
    questions.everything()
    for reply in replies:
        questions.hear(reply)
    return questions


def test_every_answer_is_read():
    replies = "_Gi=31;OK P>|Term(1) [?1;0;256S [9;7R [6;20;10t [4;480;800t [?62;4;c"
    questions = heard(*replies.split())
    assert questions.answers == Answers(True, True, (10, 20), 256, "Term(1)", True)
    assert not questions.open


def test_refusals_and_nonsense_are_no_answers():
    replies = "_Gi=31;EINVAL [?1;3;0S [9;4R [6;0;0t [4;0;0t [6;99999;99999t [?64;14c [9;7R"
    assert heard(*replies.split()).answers == Answers()


def test_the_cell_falls_back_on_the_windows_size():
    assert heard("[4;480;800t", "[?62c").answers.cell == (10, 20)
    assert heard(window=(80, 24, 720, 432)).answers.cell == (9, 18)


@pytest.mark.parametrize(
    ("replies", "window", "cell", "uneven"),
    [
        # xterm.js, with cells of 7.5 by 17, 7.2 by 17, and 8 by 15.2.
        ("[6;17;8t [4;408;600t [8;24;80t", (80, 24), (8, 17), True),
        ("[6;17;7t [4;408;576t", (80, 24), (7, 17), True),
        ("[6;15;8t [4;365;640t", (80, 24), (8, 15), True),
        # xterm, which tells nothing, and whose border the system counts.
        ("", (80, 24, 724, 460), (9, 19), False),
        # Konsole.
        ("[6;14;7t [4;392;770t [8;28;110t", (110, 28, 771, 392), (7, 14), False),
        # The window has changed again since it was asked.
        ("[6;20;10t [4;480;800t [8;24;80t", (83, 25), (10, 20), False),
        # iTerm2 on a Retina screen, with and without its own reply.
        ("P>|iTerm2 [4;436;570t ]1337;ReportCellSize=17.0;7.0;2.0", (80, 24), (14, 34), False),
        ("P>|iTerm2 [4;436;570t", (80, 24, 1120, 816), (14, 34), False),
        ("P>|iTerm2 [4;436;570t", (80, 24), None, False),
    ],
)
def test_the_cell_is_held_against_the_window(replies, window, cell, uneven):
    answers = heard(*replies.split(), "[?62;4c", window=window).answers
    assert (answers.cell, answers.uneven) == (cell, uneven)


@pytest.mark.parametrize(
    "environ",
    [{"TERM": "linux"}, {"STY": "1"}, {"TERM": "tmux-256color"}, {"TERM_PROGRAM": "Apple_Terminal"}],
)
def test_kittys_query_is_kept_from_those_that_would_show_it(environ):
    assert "\x1b_" not in Questions(environ, unicode=True).everything()


@pytest.mark.parametrize(
    ("environ", "depth"),
    [
        ({"TERM": "screen.xterm-256color"}, Depth.INDEXED),
        ({"TERM": "xterm-256color", "STY": "1.pts"}, Depth.INDEXED),
        ({"TERM": "screen", "STY": "1.pts"}, Depth.SIXTEEN),
        ({"TERM": "screen-256color", "TMUX": "socket"}, Depth.TRUE),
    ],
)
def test_gnu_screen_is_not_believed_about_true_colour(environ, depth):
    assert detect_depth({**environ, "COLORTERM": "truecolor"}) is depth
