"""A level's stars: one for finishing, one for reaching par, and one for few shots."""

from collections.abc import Mapping

from dragonbee.language import tr, tr_count
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.planner.plan import plan
from dragonbee.moped.rules import score

_SHOTS_ALLOWED = 1.25
"""Times the planner's own."""


def few_shots(game: MopedGame) -> int:
    """The most shots that earn a finished game its star."""
    # The planner's first finish is repeatable and takes milliseconds.
    first = plan(game.start, game.strict, stop=lambda: True)
    return int(len(first.fires) * _SHOTS_ALLOWED) if first else game.shots


def star_figures(game: MopedGame, few: int | None = None) -> dict[str, int]:
    """A finished game's stars and what they needed. They are stored, so a new planner changes no record."""
    par, few = ceiling(game.start), few_shots(game) if few is None else few
    from_par = score(game.field) - par
    stars = 1 + (from_par >= 0) + (game.shots <= few)
    return {"stars": stars, "par": par, "from_par": from_par, "shots": game.shots, "few_shots": few}


def par_verdict(points: int, par: int) -> str:
    """`points` leaves out the time, as par does. Only a lucky colour change can beat it."""
    if points == par:
        # Translators: par is the best score that a deal allows, as in golf.
        return tr("Par {par}: a perfect sort!", par=par)
    if points > par:
        return tr("Par {par}: {points} above it!", par=par, points=points - par)
    return tr("Par {par}: {points} short, leaving time aside", par=par, points=par - points)


def stars_verdict(points: int, figures: Mapping[str, int]) -> str:
    """A line for each of the two stars that finishing does not earn, marked as won or missed."""
    par, shots, few = figures["par"], figures["shots"], figures["few_shots"]
    about_shots = tr_count(
        "{count} shot: {few} or fewer earn a star",
        "{count} shots: {few} or fewer earn a star",
        shots,
        few=few,
    )
    lines = (
        (points >= par, par_verdict(points, par)),
        (shots <= few, about_shots),
    )
    return "\n".join(f"{'★' if won else '☆'} {words}" for won, words in lines)
