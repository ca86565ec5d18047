"""A game of Moped: the deal, the timed log of shots and colour changes, and where they have led."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple

from dragonbee.core.deal_numbers import day_spelt
from dragonbee.errors import DragonbeeError
from dragonbee.moped import rules
from dragonbee.moped.daily import daily_level
from dragonbee.moped.dealing import Change, Due, deal, recoloured, schedule
from dragonbee.moped.field import Field
from dragonbee.moped.moper import Moper
from dragonbee.moped.rules import Refusal, Shot


class Fire(NamedTuple):
    seconds: float
    row: int
    shot: Shot


Event = Fire | Change


class Frame(NamedTuple):
    """One moment of a replay."""

    field: Field
    moper: Moper
    seconds: float
    event: Event | None
    """What has just happened. None in the first frame."""


@dataclass(frozen=True)
class MopedGame:
    """`current`, `with_current` and `began_at` let it be played as a run is."""

    kind: ClassVar[str] = "moped"

    number: int
    start: Field
    field: Field
    log: tuple[Event, ...] = ()
    moper: Moper = Moper()  # noqa: RUF009 (a tuple)
    seconds: float = 0.0
    """Time played. Every change due by then has happened, and it stops when the level ends."""
    strict: bool = False
    repeated: bool = False
    """The board was restarted or played before."""
    helped: bool = False
    """The player has had Help or Backup on the board, in this game or another."""

    @classmethod
    def begin(cls, level: int, number: int, strict: bool = False) -> "MopedGame":
        start = deal(level, number)
        return cls(number, start, start, strict=strict)

    @classmethod
    def replay(cls, number: int, start: Field, log: Iterable[Event], strict: bool = False) -> "MopedGame":
        """The game after a stored log, every event of which must obey the rules."""
        game = cls(number, start, start, tuple(log), strict=strict)
        *_, last = game.frames()
        return replace(game, field=last.field, moper=last.moper, seconds=last.seconds)

    @property
    def current(self) -> "MopedGame":
        return self

    @property
    def began_at(self) -> float:
        return 0.0

    def with_current(self, level: "MopedGame") -> "MopedGame":
        return level

    @property
    def level(self) -> int:
        return self.start.level

    @property
    def is_daily(self) -> bool:
        """It is the deal of some day."""
        day = day_spelt(self.number)
        return day is not None and self.start == deal(daily_level(day), self.number)

    @property
    def finished(self) -> bool:
        return self.field.finished

    @property
    def score(self) -> int:
        return rules.score(self.field, self.seconds)

    @property
    def shots(self) -> int:
        return sum(isinstance(event, Fire) for event in self.log)

    @property
    def next_shot(self) -> Shot | Refusal:
        """What fire would do now."""
        return Refusal.FINISHED if self.finished else rules.shot_at(self.field, self.moper.aim, self.strict)

    @property
    def next_change(self) -> Due:
        return next(schedule(self.level, self.number, self.seconds))

    @property
    def can_backup(self) -> bool:
        """Not past a change that fell due, even one that missed: on the earlier field it might have hit."""
        if self.finished or not self.log or not isinstance(last := self.log[-1], Fire):
            return False
        return next(schedule(self.level, self.number, last.seconds)).seconds > self.seconds

    def backed_up(self) -> "MopedGame":
        """Without the last shot, if `can_backup`, and aiming at its row. The time stays as it is."""
        if not self.can_backup:
            return self
        *_, before, last = self.frames()
        return replace(self, field=before.field, log=self.log[:-1], moper=last.moper, helped=True)

    def steered(self, direction: str) -> "MopedGame":
        return replace(self, moper=self.moper.steered(direction))

    def sent_to(self, row: int) -> "MopedGame":
        return replace(self, moper=self.moper.sent_to(row))

    def fired(self) -> "MopedGame | Refusal":
        """After a shot at the aimed row. Bring the time up to date first, with `advanced`."""
        shot = self.next_shot
        return shot if isinstance(shot, Refusal) else self._after(Fire(self.seconds, self.moper.aim, shot))

    def advanced(self, seconds: float) -> "MopedGame":
        """At a later time played, with the changes that fell due on the way."""
        game, seconds = self, round(seconds, 2)
        for due in schedule(self.level, self.number, self.seconds):
            if game.finished or due.seconds > seconds:
                break
            if change := due.strike(game.field):
                game = game.changed(change)
        return game if game.finished or seconds <= game.seconds else replace(game, seconds=seconds)

    def changed(self, change: Change) -> "MopedGame":
        """After a change from any source, such as a rival. It must obey the rules."""
        return self._after(change)

    def restarted(self) -> "MopedGame":
        return MopedGame(
            self.number, self.start, self.start, strict=self.strict, repeated=True, helped=self.helped
        )

    def frames(self) -> Iterator[Frame]:
        """The deal, then the moment after each event of the log."""
        frame = Frame(self.start, Moper(), 0.0, None)
        yield frame
        for number, event in enumerate(self.log, 1):
            try:
                field = _apply(frame.field, frame.seconds, event, self.strict)
            except DragonbeeError as error:
                raise DragonbeeError(f"move {number} is illegal: {error.cause}") from None
            moper = frame.moper.sent_to(event.row) if isinstance(event, Fire) else frame.moper
            frame = Frame(field, moper, event.seconds, event)
            yield frame

    def _after(self, event: Event) -> "MopedGame":
        field = _apply(self.field, self.seconds, event, self.strict)
        return replace(self, field=field, log=(*self.log, event), seconds=event.seconds)


def _apply(field: Field, seconds: float, event: Event, strict: bool) -> Field:
    if field.finished:
        raise DragonbeeError("the level was already over")
    if event.seconds < seconds:
        raise DragonbeeError("it is earlier than the one before")
    if isinstance(event, Change):
        changed = recoloured(field, event.place, event.colour)
        if changed is None:
            raise DragonbeeError(f"row {event.place.row} has no shape there that could change to that colour")
        return changed
    after = rules.fire(field, event.row, strict)
    if isinstance(after, Refusal) or rules.shot_at(field, event.row, strict) is not event.shot:
        raise DragonbeeError(f"fire at row {event.row} would not {event.shot.value}")
    return after
