"""Decides whether pictures are shown, and how. Wherever the terminal's answers are in doubt, they are not."""

from collections.abc import Mapping
from typing import NamedTuple

from dragonbee.devices.terminal.questions import Answers
from dragonbee.devices.terminal.tmux import Tmux
from dragonbee.language import tr

OUR_PAGE = "Dragonbee's page"
NARROWEST_CELL, LARGEST_CELL = (4, 8), (64, 128)
_LEAST_SIXEL_COLOURS = 256
_WITH_PICTURES = "kitty, Ghostty, WezTerm, Konsole, foot, iTerm2 and Windows Terminal"


class Obstacle(NamedTuple):
    cause: str
    """Follows the word "because"."""
    remedy: str = ""


class Choice(NamedTuple):
    outlet: str = ""
    """Nothing means characters."""
    cell: tuple[int, int] | None = None
    obstacle: Obstacle | None = None
    """What stands in the way of the protocol that was asked for, or else of any."""


_NO_PROTOCOL = Obstacle(
    "the terminal offers no pictures",
    f"Tiles are real pictures in {_WITH_PICTURES}, and in a browser with 'dragonbee serve'.",
)
_PLAINEST = Obstacle(
    "the game is keeping to ASCII or to no colours", "Pictures come with Unicode glyphs and colour."
)


def choose(
    stored: str, asked: str | None, terminal: Answers, environ: Mapping[str, str], plainest: bool = False
) -> Choice:
    """The setting and the command line are each `auto`, `kitty`, `sixel` or `off`.

    A setting goes with the player from one terminal to the next, so only the command line picks a protocol.
    """
    wanted = asked or stored
    if wanted == "off":
        return Choice()
    if plainest and wanted == "auto":
        return Choice(obstacle=_PLAINEST)
    if terminal.name == OUR_PAGE:
        return _if_sensible("page", terminal.cell)
    # Those that know both, such as WezTerm, know only part of kitty's protocol.
    ways = {"sixel": _by_sixel(terminal, environ), "kitty": _by_kitty(terminal, environ)}
    best = next((way for way in ways.values() if way.outlet), Choice())
    if asked in ways:
        return ways[asked] if ways[asked].outlet else best._replace(obstacle=ways[asked].obstacle)
    if best.outlet:
        return best
    if terminal.sixel and not terminal.tmux:
        return ways["sixel"]
    return (
        ways["kitty"]
        if terminal.kitty or multiplexer_of(terminal, environ)
        else Choice(obstacle=_NO_PROTOCOL)
    )


def is_sensible(cell: tuple[int, int] | None) -> bool:
    if cell is None:
        return False
    within = all(
        low <= side <= high for low, side, high in zip(NARROWEST_CELL, cell, LARGEST_CELL, strict=True)
    )
    return within and cell[0] < cell[1] <= 4 * cell[0]


def _by_kitty(terminal: Answers, environ: Mapping[str, str]) -> Choice:
    if terminal.tmux:
        cell = terminal.tmux.cell
        return _if_sensible("tmux", cell) if cell else Choice(obstacle=_in_tmux(terminal.tmux))
    if name := multiplexer_of(terminal, environ):
        return _shut_in(name)
    if not terminal.kitty:
        return _no(tr("the terminal does not offer kitty's protocol"))
    return _if_sensible("kitty", terminal.cell)


def _by_sixel(terminal: Answers, environ: Mapping[str, str]) -> Choice:
    if terminal.tmux:
        return _no(tr("tmux does not keep Sixel pictures whole"))
    if name := multiplexer_of(terminal, environ):
        return _shut_in(name)
    if not terminal.sixel:
        return _no(tr("the terminal does not offer Sixel"))
    # It pads an image to a multiple of six pixels, over the row below. Older ones give no name.
    if terminal.name.startswith("Konsole") or (not terminal.name and "KONSOLE_VERSION" in environ):
        return _no(tr("Konsole draws Sixel pictures too tall"))
    if (terminal.sixel_colours or _LEAST_SIXEL_COLOURS) < _LEAST_SIXEL_COLOURS:
        return _no(
            tr("the terminal's Sixel has only {number} colours", number=terminal.sixel_colours),
            "Pictures need more Sixel colours. In xterm, set XTerm*numColorRegisters to 256.",
        )
    # kitty's images are fitted to their cells, but Sixel's go pixel for pixel.
    if terminal.uneven:
        return _no(
            tr("the terminal's cells are not a whole number of pixels"),
            "Try another font size or zoom. Pictures need cells that are a whole number of pixels.",
        )
    return _if_sensible("sixel", terminal.cell)


def multiplexer_of(terminal: Answers, environ: Mapping[str, str]) -> str:
    """It answers for itself, whatever the terminal around it can show. Over SSH only its name tells."""
    name = terminal.name.lower()
    if "ZELLIJ" in environ or name.startswith("zellij"):
        return "zellij"
    if terminal.tmux or environ.get("TMUX") or name.startswith("tmux"):
        return "tmux"
    return "GNU screen" if environ.get("STY") else ""


def _shut_in(multiplexer: str) -> Choice:
    if multiplexer == "tmux":
        return _no(
            tr("the game cannot reach the tmux around it"),
            "For pictures, start the game straight from a pane of tmux on the same machine, or outside tmux.",
        )
    return _no(
        tr("{program} does not pass pictures on whole", program=multiplexer),
        f"Outside {multiplexer}, tiles can be real pictures.",
    )


def _in_tmux(tmux: Tmux) -> Obstacle:
    if not tmux.viewers:
        return Obstacle(tr("no terminal is attached to tmux"))
    if unable := [
        viewer.name or tr("this terminal") for viewer in tmux.viewers if not viewer.has_placeholders
    ]:
        return Obstacle(
            tr("{terminal} cannot show pictures through tmux", terminal=unable[0]),
            "Inside tmux, tiles are real pictures in Ghostty, and in kitty 0.28 or later.",
        )
    if tmux.too_old:
        return Obstacle(
            tr("tmux {version} loses pictures", version=tmux.version),
            "With tmux 3.4 or later, tiles are real pictures.",
        )
    if not all(viewer.faithful for viewer in tmux.viewers):
        return Obstacle(
            tr("tmux is not sending the terminal Unicode and 256 colours"),
            "For pictures, attach with 'tmux -2u'.",
        )
    return Obstacle(
        tr("the terminals that are attached to tmux have cells of different sizes"),
        "For pictures, detach the other terminals with 'tmux detach -a'.",
    )


def _if_sensible(outlet: str, cell: tuple[int, int] | None) -> Choice:
    return (
        Choice(outlet, cell)
        if is_sensible(cell)
        else _no(tr("the terminal gives no usable size for its cells"))
    )


def _no(cause: str, remedy: str = "") -> Choice:
    return Choice(obstacle=Obstacle(cause, remedy))
