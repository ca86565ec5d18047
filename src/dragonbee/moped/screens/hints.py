"""Help with a shot, planned in the search process."""

from typing import Any

from dragonbee.moped.field import ARM_NAMES, ROWS_IN_ARM, arm_of
from dragonbee.moped.planner.plan import Plan, plan
from dragonbee.moped.rules import Shot, shot_at
from dragonbee.moped.screens.model import LevelModel
from dragonbee.session.search.searcher import Searcher, SearchError

_SECONDS = 1.0
_ADVICE = {Shot.TAKE: "take from", Shot.JOIN: "join", Shot.SWAP: "swap with", Shot.DESTROY: "destroy in"}


class Adviser:
    """Keeps to one plan for as long as the player does, so that its hints never go round in a circle."""

    def __init__(self, model: LevelModel[Any], searcher: Searcher) -> None:
        self._model, self._searcher = model, searcher
        self._plan: Plan | None = None

    def advise_at_once(self) -> bool:
        """False if the field needs a new plan, which `think` makes."""
        field = self._model.current.field
        rest = self._plan and self._plan.rest(field)
        if not rest or not rest.fires:
            self._model.hint, self._model.message = None, "Thinking..."
            return False
        row = rest.fires[0]
        shot = shot_at(field, row)
        assert isinstance(shot, Shot)
        where = f"row {row % ROWS_IN_ARM + 1} of the {ARM_NAMES[arm_of(row)]} arm"
        self._model.show_hint(row, f"Hint: {_ADVICE[shot]} {where}")
        return True

    async def think(self) -> None:
        """Cancel it if the field changes."""
        game = self._model.current
        try:
            self._plan = await self._searcher.run(plan, game.field, game.strict, seconds=_SECONDS)
        except SearchError as error:
            self._model.message = f"No hint: {error.cause}."
            return
        if self._plan is None:
            self._model.message = "No way to finish until a colour changes."
        else:
            self.advise_at_once()
