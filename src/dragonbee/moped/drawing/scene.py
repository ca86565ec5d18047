"""What there is to see of one player's field: its state, what fire would do, and the animations."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.field import ROW_LENGTH, ROWS_IN_ARM, Field, Place, is_complete
from dragonbee.moped.game import Event, MopedGame
from dragonbee.moped.moper import STEPS, Moper
from dragonbee.moped.rules import FULL_ROW_POINTS, WASTE_POINTS, Refusal, Shot

FLIGHT_SECONDS = 0.14
FLASH_SECONDS = 0.4
"""From one flash to the next, which keeps them under three a second."""
_SECONDS = {
    "in": FLIGHT_SECONDS,
    "out": FLIGHT_SECONDS,
    "burst": 0.55,
    "gleam": 0.7,
    "change": 4 * FLASH_SECONDS,
}
FINALE_SECONDS = 1.4
_MOODS = {"burst": "hurt", "gleam": "glad"}


class Scene(NamedTuple):
    field: Field
    moper: Moper
    strict: bool = False
    hint: int | None = None
    """A row to point out."""
    warned: tuple[Place, ...] = ()
    """Shapes that are about to change."""
    hidden: bool = False
    """Paused: the rows are drawn empty."""
    pointed: int | None = None
    """The row under the mouse."""

    @classmethod
    def of(cls, game: MopedGame) -> "Scene":
        return cls(game.field, game.moper, game.strict)


def nearest_place(field: Field, row: int) -> Place:
    """The place of the row's nearest shape, or the one against the wall if it has none."""
    return Place(row, max(len(field.rows[row]) - 1, 0))


def target_place(field: Field, row: int) -> Place:
    """The place that a shot at the row would empty or fill."""
    shapes = field.rows[row]
    joins = shapes[-1:] == field.carried and len(shapes) < ROW_LENGTH
    return Place(row, len(shapes)) if joins else nearest_place(field, row)


def shot_colour(look: Look, shot: Shot | Refusal) -> Colour:
    colours = look.palette.of(MopedColours)
    if isinstance(shot, Refusal):
        return colours.muted
    inks = {Shot.JOIN: colours.green, Shot.SWAP: colours.accent, Shot.DESTROY: colours.red}
    return inks.get(shot, colours.text)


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


class Effect(NamedTuple):
    """An animation: a description and a start time. The state has already moved on beneath it."""

    kind: str
    """A shape flies `in` or `out`, two `burst`, a full row has a `gleam`, or a shape has a `change`."""
    start: float
    place: Place
    letters: str
    moper: Moper
    points: int = 0

    @property
    def end(self) -> float:
        return self.start + _SECONDS[self.kind]

    def progress(self, now: float) -> float:
        return (now - self.start) / _SECONDS[self.kind]


def effects_of(event: Event, before: Field, moper: Moper, now: float) -> Iterator[Effect]:
    """What shows the event, given the field before it."""
    if isinstance(event, Change):
        place, row = event.place, before.rows[event.place.row]
        yield Effect("change", now, place, row[place.depth] + event.colour, moper)
        row = row[: place.depth] + event.colour + row[place.depth + 1 :]
    else:
        place, row, load = target_place(before, event.row), before.rows[event.row], before.carried or ""
        if event.shot in (Shot.TAKE, Shot.SWAP):
            yield Effect("in", now, nearest_place(before, event.row), row[-1], moper)
        if load:
            yield Effect("out", now, place, load + (row[-1] if event.shot is Shot.DESTROY else ""), moper)
        if event.shot is Shot.DESTROY:
            yield Effect("burst", now + FLIGHT_SECONDS, place, load + row[-1], moper, 2 * WASTE_POINTS)
            return
        row = row[: place.depth] + load
    if is_complete(row) and row != before.rows[place.row]:
        yield Effect("gleam", now + FLIGHT_SECONDS, place, row, moper, FULL_ROW_POINTS + before.level)


def finale(field: Field, moper: Moper, now: float) -> Iterator[Effect]:
    """A gleam that goes once round a sorted field, clockwise."""
    clockwise = (*range(8), *range(11, 7, -1), *range(15, 11, -1))
    for turn, row in enumerate(clockwise, 1):
        if shapes := field.rows[row]:
            start = now + (FINALE_SECONDS - _SECONDS["gleam"]) * turn / len(clockwise)
            yield Effect("gleam", start, Place(row, 0), shapes, moper)


def mood_of(field: Field, effects: Sequence[Effect]) -> str:
    moods = [_MOODS[effect.kind] for effect in effects if effect.kind in _MOODS]
    return "glad" if field.finished else moods[-1] if moods else "awake"


def is_flashing(look: Look, seconds: float) -> bool:
    return not look.reduced_motion and seconds % FLASH_SECONDS < FLASH_SECONDS / 2
