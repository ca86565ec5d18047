"""How the field tells what fire would do."""

from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.field import ROWS_IN_ARM
from dragonbee.moped.moper import STEPS, Moper
from dragonbee.moped.rules import Refusal, Shot

_WORDS = {Refusal.EMPTY: "empty", Refusal.SAME_ARM: "barred"}


def shot_colour(look: Look, shot: Shot | Refusal) -> Colour:
    colours = look.palette.of(MopedColours)
    if isinstance(shot, Refusal):
        return colours.muted
    inks = {Shot.JOIN: colours.green, Shot.SWAP: colours.accent, Shot.DESTROY: colours.red}
    return inks.get(shot, colours.text)


def shot_word(shot: Shot | Refusal) -> str:
    return shot.value if isinstance(shot, Shot) else _WORDS[shot]


def squares_ahead(moper: Moper) -> list[tuple[int, int]]:
    across, down = STEPS[moper.facing]
    ahead = [(moper.x + across * step, moper.y + down * step) for step in range(1, ROWS_IN_ARM)]
    return [(x, y) for x, y in ahead if 0 <= x < ROWS_IN_ARM and 0 <= y < ROWS_IN_ARM]


def at_mouth(moper: Moper, row: int) -> Moper:
    """Facing the row, and as near to it as can be."""
    moper = moper.sent_to(row)
    for _ in range(ROWS_IN_ARM):
        moper = moper.steered(moper.facing)
    return moper
