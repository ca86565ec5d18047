"""The reactive model of a solo game."""

from collections.abc import Callable
from dataclasses import replace

from textual.reactive import var

from dragonbee.moped.changes import Change, recoloured
from dragonbee.moped.field import Field
from dragonbee.moped.game import Event, MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.rules import Refusal
from dragonbee.moped.screens.timed import TimedModel
from dragonbee.moped.stage.scene import Scene

_NO_SHOT = "There is no shot to take back."
_PAST_A_CHANGE = "Backup stops at a colour change."
_REFUSALS = {_NO_SHOT, _PAST_A_CHANGE, *(refusal.value for refusal in Refusal)}


class MopedModel(TimedModel[MopedGame]):
    hint: var[int | None] = var(None, init=False)
    """The row that a hint points to."""
    message = var("", init=False)
    """Words for the player: a hint until the next shot, or a refusal until the Moper moves."""

    def __init__(self, game: MopedGame) -> None:
        super().__init__(game, game.seconds)
        self.par = ceiling(game.start)
        self.happened: Callable[[Event, Field, Field], object] = lambda event, before, after: None
        """Told of each shot and change, with the field before and after it."""

    @property
    def scene(self) -> Scene:
        return Scene.of(self.game)._replace(hint=self.hint, hidden=self.hidden)

    @property
    def next_moment(self) -> float:
        return self.game.next_change.seconds

    def catch_up(self) -> None:
        earlier = self.game
        self.game = earlier.advanced(self.seconds)
        before = earlier.field
        for event in self.game.log[len(earlier.log) :]:
            assert isinstance(event, Change)
            after = recoloured(before, event.place, event.colour) or before
            self.happened(event, before, after)
            before = after
        if self.game.finished:
            self.set_clock(self.game.seconds)

    def steer(self, direction: str) -> None:
        self.game = self.game.steered(direction)
        if self.message in _REFUSALS:
            self.message = ""

    def send_to(self, row: int) -> None:
        self.game = self.game.sent_to(row)

    def fire(self) -> Refusal | None:
        self.catch_up()
        before, after = self.game.field, self.game.fired()
        if isinstance(after, Refusal):
            self.message = "" if after is Refusal.FINISHED else after.value
            return after
        self.game, self.hint, self.message = after, None, ""
        self.happened(after.log[-1], before, after.field)
        return None

    def back_up(self) -> bool:
        """False, with the reason as the message, if no shot can be taken back."""
        self.catch_up()
        if self.game.can_backup:
            self.game, self.hint, self.message = self.game.backed_up(), None, ""
            return True
        if not self.game.finished:
            self.message = _PAST_A_CHANGE if self.game.shots else _NO_SHOT
        return False

    def show_hint(self, row: int, words: str) -> None:
        self.game, self.hint, self.message = replace(self.game, hinted=True), row, words

    def restart(self) -> None:
        self.game, self.hint, self.message = self.game.restarted(), None, ""
