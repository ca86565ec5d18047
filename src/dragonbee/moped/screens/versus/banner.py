"""Which words stand by a player's field."""

from typing import NamedTuple

from dragonbee.drawing.themes.colour import Colour
from dragonbee.drawing.themes.look import Look
from dragonbee.language import tr, tr_count
from dragonbee.moped.dealing import Change
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.field import SHAPE_NAMES
from dragonbee.moped.screens.versus.model import MatchModel
from dragonbee.moped.screens.versus.scoreboard import player_colour, seconds_until
from dragonbee.moped.versus.match import Match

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
            return Banner(tr("Ready"), colours.green)
        return Banner(
            tr("Ready? Tap to start") if look.touch else tr("Ready? Press fire"), colours.accent, loud=True
        )
    if model.paused:
        return Banner(
            tr("PAUSED: tap to go on") if look.touch else tr("PAUSED: fire goes on"),
            colours.accent,
            loud=True,
        )
    if threats := [threat.change for threat in match.threats if threat.victim == player]:
        return Banner(_warning(threats, seconds_until(threats[0].seconds, match)), colours.red, True)
    if match.games[player].finished:
        return Banner(tr("Sorted!"), colours.green, loud=True)
    if message := model.message(player):
        return Banner(message.text, colours.green if message.good else colours.red)
    if match.deadline is not None:
        left = seconds_until(match.deadline, match)
        return Banner(
            tr_count("Hurry! {count} second left", "Hurry! {count} seconds left", left), colours.accent, True
        )
    if match.seconds < _OPENING_SECONDS and player in model.people:
        return Banner(tr("Go! Full rows attack your rival"), colours.accent)
    return None


def _warning(threats: list[Change], seconds: int) -> str:
    if threats[1:]:
        return tr_count(
            "{count} marked shape changes in {seconds}s",
            "{count} marked shapes change in {seconds}s",
            len(threats),
            seconds=seconds,
        )
    # Translators: the shape's name comes as it is, so a colon or an arrow may serve. Keep it short.
    return tr(
        "Marked shape will be a {shape} in {seconds}s",
        shape=tr(SHAPE_NAMES[threats[0].colour]),
        seconds=seconds,
    )


def _verdict(match: Match, player: int, look: Look) -> Banner:
    if match.winner in (player, None):
        words = tr("A draw") if match.winner is None else tr("WINNER")
        return Banner(words, player_colour(look, player), loud=True)
    return Banner(
        tr("Sorted") if match.games[player].finished else tr("Out of time"),
        look.palette.of(MopedColours).muted,
    )
