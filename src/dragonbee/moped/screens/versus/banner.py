"""Which words stand by a player's field."""

from typing import NamedTuple

from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.field import SHAPE_NAMES
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.screens.versus.scoreboard import player_colour, seconds_until
from dragonbee.moped.versus.match import Match
from dragonbee.text import counted

_OPENING_SECONDS = 5


class Banner(NamedTuple):
    text: str
    colour: Colour
    loud: bool = False
    """Drawn in inverse."""


def banner_for(model: MatchModel, player: int, look: Look) -> Banner | None:
    """The most pressing thing that the player needs to know."""
    match, colours = model.game, look.palette.of(MopedColours)
    if match.finished:
        return _verdict(match, player, look)
    if model.session.awaits_start and not model.ready >= set(model.people):
        if player in model.ready or player not in model.people:
            return Banner("Ready", colours.green)
        return Banner("Ready? Tap to start" if look.touch else "Ready? Press fire", colours.accent, loud=True)
    if model.paused:
        return Banner(
            "PAUSED: tap to go on" if look.touch else "PAUSED: fire goes on", colours.accent, loud=True
        )
    if threats := [threat.change for threat in match.threats if threat.victim == player]:
        wait = f"{seconds_until(threats[0].seconds, match)}s"
        if len(threats) > 1:
            return Banner(f"{len(threats)} marked shapes change in {wait}", colours.red, True)
        shape = SHAPE_NAMES[threats[0].colour]
        return Banner(f"Marked shape will be a {shape} in {wait}", colours.red, True)
    if match.games[player].finished:
        return Banner("Sorted!", colours.green, loud=True)
    if message := model.message(player):
        return Banner(message.text, colours.green if message.good else colours.red)
    if match.deadline is not None:
        return Banner(
            f"Hurry! {counted(seconds_until(match.deadline, match), 'second')} left", colours.accent, True
        )
    if match.seconds < _OPENING_SECONDS and player in model.people:
        return Banner("Go! Full rows attack your rival", colours.accent)
    return None


def _verdict(match: Match, player: int, look: Look) -> Banner:
    if match.winner in (player, None):
        words = "A draw" if match.winner is None else "WINNER"
        return Banner(words, player_colour(look, player), loud=True)
    return Banner(
        "Sorted" if match.games[player].finished else "Out of time", look.palette.of(MopedColours).muted
    )
