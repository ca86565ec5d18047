"""What a terminal can show, as far as its environment tells."""

from collections.abc import Mapping

from dragonbee.drawing.themes.colour import Depth

_COLOURLESS = ("dumb", "vt52", "vt100", "vt102", "vt220", "vt320", "vt420")
_TRUE_COLOUR = ("alacritty", "contour", "foot", "wezterm", "xterm-ghostty", "xterm-kitty")


def detect_depth(environ: Mapping[str, str]) -> Depth:
    term = environ.get("TERM", "").lower()
    if environ.get("NO_COLOR") or term in _COLOURLESS or term.endswith(("-m", "-mono")):
        return Depth.NONE
    if _is_console(term):
        # It accepts true colour, and then rounds it badly.
        return Depth.SIXTEEN
    if not in_gnu_screen(environ) and (
        environ.get("COLORTERM", "").lower() in ("truecolor", "24bit")
        or term in _TRUE_COLOUR
        or term.endswith("-direct")
        or "WT_SESSION" in environ
        # The Windows console sets no TERM.
        or (not term and environ.get("OS") == "Windows_NT")
    ):
        return Depth.TRUE
    return Depth.INDEXED if "256" in term else Depth.SIXTEEN


def detect_glyphs(environ: Mapping[str, str], encoding: str | None) -> tuple[str, bool]:
    """The glyph set that `auto` means, and whether the font is the Linux console's."""
    unicode = _is_utf8(encoding or "") and not _asks_for_plain_locale(environ)
    return "unicode" if unicode else "ascii", _is_console(environ.get("TERM", "").lower())


def in_gnu_screen(environ: Mapping[str, str]) -> bool:
    """It garbles true colour, yet passes on the outer terminal's COLORTERM. tmux may borrow its TERM."""
    named = environ.get("TERM", "").lower().startswith("screen")
    return "STY" in environ or (named and "TMUX" not in environ)


def _is_console(term: str) -> bool:
    return term == "linux" or term.startswith("linux-")


def _is_utf8(name: str) -> bool:
    return "utf8" in name.lower().replace("-", "").replace("_", "")


def _asks_for_plain_locale(environ: Mapping[str, str]) -> bool:
    """Python turns the C locale into UTF-8 for itself, so the encoding alone does not tell."""
    characters = environ.get("LC_CTYPE")
    if characters in ("C.UTF-8", "C.utf8"):
        # Python has probably set this one. With no LANG at all, as in a container, UTF-8 is a fair guess.
        characters = None
    return (environ.get("LC_ALL") or characters or environ.get("LANG")) in ("C", "POSIX")
