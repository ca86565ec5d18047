"""Decides whether pictures are shown, and how."""

from collections.abc import Mapping

from dragonbee.devices.terminal.questions import Answers

OUR_PAGE = "Dragonbee's page"
NARROWEST_CELL, LARGEST_CELL = (4, 8), (64, 128)
LEAST_SIXEL_COLOURS = 256


def outlet_for(wanted: str, terminal: Answers, environ: Mapping[str, str]) -> str:
    """`wanted` is `auto`, `kitty`, `sixel` or `off`. Nothing means the text board."""
    if wanted == "off" or not is_sensible(terminal.cell):
        return ""
    if terminal.name == OUR_PAGE:
        return "page"
    if wanted != "auto":
        return wanted
    # A multiplexer answers for itself, whatever the terminal around it can show.
    if environ.get("TMUX") or environ.get("STY") or terminal.name.startswith("tmux"):
        return ""
    # Those that know both, such as Konsole and WezTerm, know only part of kitty's protocol.
    if terminal.sixel and (terminal.sixel_colours or LEAST_SIXEL_COLOURS) >= LEAST_SIXEL_COLOURS:
        return "sixel"
    return "kitty" if terminal.kitty else ""


def is_sensible(cell: tuple[int, int] | None) -> bool:
    if cell is None:
        return False
    within = all(
        low <= side <= high for low, side, high in zip(NARROWEST_CELL, cell, LARGEST_CELL, strict=True)
    )
    return within and cell[0] < cell[1] <= 4 * cell[0]
