"""The computer as a player. It presses the keys that a person would, one at a time.

It never plans by itself: when `needs_plan` says so, its owner runs the planner wherever that
cannot hold up the screen, and hands over the answer.
"""

from typing import NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.moped.field import Field
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import Plan
from dragonbee.moped.rules import Refusal
from dragonbee.moped.versus.match import Match, Strength

UNEVENNESS = 0.25
"""How far each pause may stray from its mean, as a fraction."""


class Computer(NamedTuple):
    player: int
    strength: Strength
    due: float = 0.0
    """The time played at which it will press its next key."""
    planned_for: Field | None = None
    plan: Plan | None = None
    """None with `planned_for` set means that the field has no finish. It then waits for a change."""

    def needs_plan(self, match: Match) -> bool:
        return match.can_play(self.player) and match.games[self.player].field != self.planned_for

    def has_key(self, match: Match) -> bool:
        """Whether it knows what to press when `due` comes."""
        return self.plan is not None and match.can_play(self.player) and not self.needs_plan(match)

    def given(self, field: Field, plan: Plan | None, asked_at: float) -> "Computer":
        """With the planner's answer for `field`. Its pause for thought runs from when it asked."""
        return self._replace(planned_for=field, plan=plan, due=asked_at + self.strength.think_seconds)

    def played(self, match: Match) -> "tuple[Computer, Match]":
        """After one key, if one is due. It never hurries to make up for being asked late."""
        if match.seconds < self.due or not self.plan or not self.has_key(match):
            return self, match
        game, pause = match.games[self.player], self.strength.key_seconds
        if route := game.moper.route(self._target(game, self.plan)):
            return self._waiting(match, pause), match.steered(self.player, route[0])
        after = match.fired(self.player)
        assert not isinstance(after, Refusal)
        computer = self._waiting(match, pause + self.strength.look_seconds)
        if rest := self.plan.rest(after.games[self.player].field):
            computer = computer._replace(planned_for=rest.start, plan=rest)
        return computer, after

    def _target(self, game: MopedGame, plan: Plan) -> int:
        row = plan.fires[0]
        beside = row ^ 1
        slips = Rng("slip", game.number, self.player, len(game.log)).below(1000) < self.strength.slips
        return beside if slips and not isinstance(game.sent_to(beside).next_shot, Refusal) else row

    def _waiting(self, match: Match, seconds: float) -> "Computer":
        sway = Rng("pace", match.number, self.player, round(match.seconds * 100)).below(201) / 100 - 1
        return self._replace(due=round(match.seconds + seconds * (1 + UNEVENNESS * sway), 2))
