"""Small matches with known fields."""

from dragonbee.moped.field import Field
from dragonbee.moped.game import MopedGame
from dragonbee.moped.versus.match import HUMAN, Match


def match_on(*rows, rival=HUMAN, strict=False):
    """A level 1 match on these rows, the rest being empty. Its first colour change comes after 27 s."""
    field = Field(1, (*rows, *[""] * (16 - len(rows))))
    return Match.starting_with(MopedGame(7, field, field, strict=strict), rival)


def shoot(match, player, *rows):
    for row in rows:
        match = match.sent_to(player, row).fired(player)
        assert isinstance(match, Match), match
    return match
