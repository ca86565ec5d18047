"""A match: two games on one deal and one clock, and the conversions that pass between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum
from typing import ClassVar, NamedTuple

from dragonbee.core.rng import Rng
from dragonbee.language import later
from dragonbee.moped.dealing import Change, Due, recoloured
from dragonbee.moped.field import is_complete
from dragonbee.moped.game import MopedGame
from dragonbee.moped.rules import Refusal

HUMAN = "human"
PLAYERS = (0, 1)
WARNING_SECONDS = 3
COUNTDOWN_SECONDS = 30


class Strength(NamedTuple):
    """How well the computer plays."""

    key_seconds: float
    """The mean time from one key to the next."""
    look_seconds: float
    """The extra pause after a shot."""
    think_seconds: float
    """The pause when it needs a new plan: at the start, and after a change or a slip."""
    slips: int
    """In how many shots of a thousand it aims at the row beside the right one."""
    width: int
    """Of the planner's beam."""


STRENGTHS = {
    "easy": Strength(0.5, 1.4, 2.5, 30, 4),
    "normal": Strength(0.35, 0.8, 1.6, 8, 4),
    "hard": Strength(0.25, 0.4, 0.9, 0, 16),
}


RIVALS = (HUMAN, *STRENGTHS)


class Threat(NamedTuple):
    """A conversion on its way. It fails if by then its place is empty, safe or already that colour."""

    victim: int
    change: Change


class Tally(NamedTuple):
    first: int = 0
    second: int = 0
    draws: int = 0


@dataclass(frozen=True)
class Match:
    kind: ClassVar[str] = "versus"

    games: tuple[MopedGame, ...]
    rival: str
    """Who plays the second game: one of `RIVALS`."""
    most_full: tuple[int, ...]
    """The most full rows that each player has had. Only a new record attacks, so refilling one does not."""
    threats: tuple[Threat, ...] = ()
    earlier: Tally = Tally()  # noqa: RUF009 (a tuple)
    """The results before this match."""

    @classmethod
    def begin(cls, level: int, number: int, rival: str = HUMAN, strict: bool = False) -> "Match":
        return cls.starting_with(MopedGame.begin(level, number, strict), rival)

    @classmethod
    def starting_with(cls, game: MopedGame, rival: str = HUMAN) -> "Match":
        return cls((game, game), rival, (game.field.full_rows,) * 2)

    @property
    def number(self) -> int:
        return self.games[0].number

    @property
    def level(self) -> int:
        return self.games[0].level

    @property
    def strict(self) -> bool:
        return self.games[0].strict

    @property
    def seconds(self) -> float:
        return max(game.seconds for game in self.games)

    @property
    def shots(self) -> int:
        return sum(game.shots for game in self.games)

    @property
    def names(self) -> tuple[str, str]:
        if self.rival == HUMAN:
            # Translators: at most 12 cells.
            return later("Player 1"), later("Player 2")
        # Translators: at most 12 cells.
        return later("You"), later("Computer")

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(game.score for game in self.games)

    @property
    def deadline(self) -> float | None:
        """When the countdown runs out. None until someone has finished."""
        ends = [game.seconds for game in self.games if game.finished]
        return round(min(ends) + COUNTDOWN_SECONDS, 2) if ends else None

    @property
    def finished(self) -> bool:
        deadline = self.deadline
        return deadline is not None and (self.seconds >= deadline or all(g.finished for g in self.games))

    @property
    def winner(self) -> int | None:
        """None for a draw, and while the match goes on."""
        first, second = self.scores
        return int(second > first) if self.finished and first != second else None

    @property
    def tally(self) -> Tally:
        """With this match's result, once there is one."""
        first, second, draws = self.earlier
        winner = self.winner
        return Tally(
            first + (winner == 0), second + (winner == 1), draws + (self.finished and winner is None)
        )

    @property
    def next_moment(self) -> float:
        """When time alone will next make something happen."""
        moments = [game.next_change.seconds for game in self.games if not game.finished]
        moments += [threat.change.seconds for threat in self.threats]
        return min(moments if self.deadline is None else [*moments, self.deadline])

    def can_play(self, player: int) -> bool:
        return not self.finished and not self.games[player].finished

    def steered(self, player: int, direction: str) -> "Match":
        return self._with(player, self.games[player].steered(direction)) if self.can_play(player) else self

    def sent_to(self, player: int, row: int) -> "Match":
        return self._with(player, self.games[player].sent_to(row)) if self.can_play(player) else self

    def fired(self, player: int) -> "Match | Refusal":
        """After a shot at the aimed row. Bring the time up to date first, with `advanced`."""
        game = Refusal.FINISHED if self.finished else self.games[player].fired()
        return game if isinstance(game, Refusal) else self._with(player, game)._settled()

    def advanced(self, seconds: float) -> "Match":
        """At a later time played, with the changes and conversions that fell due on the way."""
        match, seconds = self, round(seconds, 2)
        while not match.finished and match.seconds < seconds:
            moment = min(seconds, match.next_moment)
            match = replace(match, games=tuple(game.advanced(moment) for game in match.games))._settled()
            for threat in match.threats:
                if threat.change.seconds <= moment:
                    match = match._struck(threat)
        return match

    def rematch(self, number: int) -> "Match":
        """The same players on another deal. An unfinished match adds nothing to the tally."""
        return replace(Match.begin(self.level, number, self.rival, self.strict), earlier=self.tally)

    def restarted(self) -> "Match":
        return replace(Match.starting_with(self.games[0].restarted(), self.rival), earlier=self.tally)

    def _with(self, player: int, game: MopedGame) -> "Match":
        return replace(self, games=(self.games[0], game) if player else (game, self.games[1]))

    def _struck(self, threat: Threat) -> "Match":
        match = replace(self, threats=tuple(other for other in self.threats if other is not threat))
        game, change = self.games[threat.victim], threat.change
        if threat in self.threats and recoloured(game.field, change.place, change.colour):
            return match._with(threat.victim, game.changed(change))._settled()
        return match

    def _settled(self) -> "Match":
        """With a threat for each new record of full rows, and none against a player who has stopped."""
        threats, most_full = list(self.threats), list(self.most_full)
        for player in PLAYERS:
            while most_full[player] < self.games[player].field.full_rows:
                most_full[player] += 1
                # The seed leaves the player out, so that equal play meets equal luck.
                seed = Rng("moped conversion", self.level, self.number, most_full[player]).word()
                due = Due(round(self.seconds + WARNING_SECONDS, 2), seed)
                if change := due.strike(self.games[1 - player].field):
                    threats.append(Threat(1 - player, change))
        live = tuple(threat for threat in threats if self.can_play(threat.victim))
        return replace(self, threats=live, most_full=tuple(most_full))


class News(Enum):
    """What became of a conversion between two moments of a match."""

    ATTACKED = later("Full row! Attack sent")
    CONVERTED = later("Hit! A shape was converted")
    BLOCKED = later("Blocked by a full row!")
    DODGED = later("Dodged!")


def news_between(before: Match, after: Match) -> Iterator[tuple[int, News]]:
    """Each item with the player that it is for."""
    for threat in before.threats:
        game = after.games[threat.victim]
        if threat.change in game.log:
            yield threat.victim, News.CONVERTED
        elif threat not in after.threats and after.can_play(threat.victim):
            safe = is_complete(game.field.rows[threat.change.place.row])
            yield threat.victim, News.BLOCKED if safe else News.DODGED
    for threat in after.threats:
        if threat not in before.threats:
            yield 1 - threat.victim, News.ATTACKED
