"""The reactive model of a solo game."""

from collections.abc import Callable
from dataclasses import replace

from textual.reactive import var

from dragonbee.moped.drawing.scene import Scene
from dragonbee.moped.field import Field
from dragonbee.moped.game import Event, MopedGame
from dragonbee.moped.planner.ceiling import ceiling
from dragonbee.moped.rules import Refusal
from dragonbee.moped.screens.timed import TimedModel
from dragonbee.moped.solo import NO_SHOT, PAST_A_CHANGE, Solo, changes_between, why_no_backup

TAP_AGAIN = "That destroys both. Tap again to fire."
_REFUSALS = {TAP_AGAIN, NO_SHOT, PAST_A_CHANGE, *(refusal.value for refusal in Refusal)}


class LevelModel(TimedModel[Solo]):
    """Plays one level of the game. A run's clock goes on through all its levels, and stops between them."""

    hint: var[int | None] = var(None, init=False)
    """The row that a hint points to."""
    message = var("", init=False)
    """Words for the player: a hint until the next shot, or a refusal until the Moper moves."""

    def __init__(self, game: Solo) -> None:
        super().__init__(game, game.seconds)
        # The field may not be studied with the clock stopped, so a game under way comes back paused.
        self.paused = game.seconds > 0 and not game.current.finished
        self.par = ceiling(self.current.start)
        self.happened: Callable[[Event, Field, Field], object] = lambda event, before, after: None
        """Told of each shot and change, with the field before and after it."""

    @property
    def current(self) -> MopedGame:
        return self.game.current

    @current.setter
    def current(self, level: MopedGame) -> None:
        self.game = self.game.with_current(level)

    @property
    def counts_time(self) -> bool:
        return super().counts_time and not self.current.finished

    @property
    def hidden(self) -> bool:
        return super().hidden and not self.current.finished

    @property
    def scene(self) -> Scene:
        return Scene.of(self.current)._replace(hint=self.hint, hidden=self.hidden)

    @property
    def next_moment(self) -> float:
        return self.game.began_at + self.current.next_change.seconds

    def catch_up(self) -> None:
        earlier = self.current
        self.current = earlier.advanced(self.seconds - self.game.began_at)
        for change, before, after in changes_between(earlier, self.current):
            self.happened(change, before, after)
        if self.current.finished:
            self.set_clock(self.game.began_at + self.current.seconds)

    def steer(self, direction: str) -> None:
        self.current = self.current.steered(direction)
        if self.message in _REFUSALS:
            self.message = ""

    def send_to(self, row: int) -> None:
        self.current = self.current.sent_to(row)

    def fire(self) -> Refusal | None:
        self.catch_up()
        before, after = self.current.field, self.current.fired()
        if isinstance(after, Refusal):
            self.message = "" if after is Refusal.FINISHED else after.value
            return after
        self.current, self.hint, self.message = after, None, ""
        self.happened(after.log[-1], before, after.field)
        return None

    def back_up(self) -> bool:
        """False, with the reason as the message, if no shot can be taken back."""
        self.catch_up()
        if self.current.can_backup:
            self.current, self.hint, self.message = self.current.backed_up(), None, ""
            return True
        if not self.current.finished:
            self.message = why_no_backup(self.current)
        return False

    def show_hint(self, row: int, words: str) -> None:
        self.current, self.hint, self.message = replace(self.current, hinted=True), row, words

    def turn_to(self, game: Solo) -> None:
        """Puts another field on show, as a restart does."""
        self.game, self.hint, self.message = game, None, ""
        self.par = ceiling(self.current.start)
