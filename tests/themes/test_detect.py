import pytest

from dragonbee.drawing.themes.colour import Depth
from dragonbee.drawing.themes.detect import detect_depth, detect_glyphs


def environ(words):
    return dict(word.split("=") for word in words.split())


@pytest.mark.parametrize(
    ("words", "depth"),
    [
        ("TERM=xterm-256color COLORTERM=truecolor", Depth.TRUE),
        ("TERM=xterm-kitty", Depth.TRUE),
        ("WT_SESSION=1", Depth.TRUE),
        ("TERM=xterm-256color", Depth.INDEXED),
        ("TERM=tmux-256color NO_COLOR=", Depth.INDEXED),
        ("TERM=xterm", Depth.SIXTEEN),
        ("TERM=linux COLORTERM=truecolor", Depth.SIXTEEN),
        ("TERM=vt100", Depth.NONE),
        ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth.NONE),
    ],
)
def test_depth(words, depth):
    assert detect_depth(environ(words)) is depth


@pytest.mark.parametrize(
    ("words", "encoding", "found"),
    [
        ("LANG=en_AU.UTF-8", "utf-8", ("unicode", False)),
        ("LANG=C.UTF-8 TERM=linux", "UTF8", ("unicode", True)),
        ("LANG=C LC_CTYPE=C.UTF-8", "utf-8", ("ascii", False)),
        ("LANG=en_AU.UTF-8 LC_ALL=POSIX", "utf-8", ("ascii", False)),
        ("LANG=C LC_ALL=C.UTF-8", "utf-8", ("unicode", False)),
        ("LANG=C LC_CTYPE=sv_SE.UTF-8", "utf-8", ("unicode", False)),
        ("LC_CTYPE=C.UTF-8", "utf-8", ("unicode", False)),
        ("LANG=sv_SE", "iso8859-1", ("ascii", False)),
    ],
)
def test_glyphs(words, encoding, found):
    assert detect_glyphs(environ(words), encoding) == found
