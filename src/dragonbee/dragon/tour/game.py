"""One try at a stage of the tour: a game of Dragon that also knows what its stars depend on."""

from dataclasses import dataclass, replace
from typing import ClassVar

from dragonbee.dragon.game import DragonGame
from dragonbee.language import tr

STAGES_A_LAYOUT = 3
STAGES = 17 * STAGES_A_LAYOUT


def is_puzzle(stage: int) -> bool:
    return stage % STAGES_A_LAYOUT != 0


@dataclass(frozen=True)
class TourGame(DragonGame):
    """The marks `helped` and `repeated` stay with a board for good. The stars are for this try alone."""

    kind: ClassVar[str] = "tour"

    stage: int = 1
    told: bool = False
    """This try has had help that costs no time."""
    went_back: bool = False
    """This try has had a Backup."""

    @property
    def label(self) -> str:
        return tr("Stage {number}", number=self.stage)

    @property
    def puzzle(self) -> bool:
        return is_puzzle(self.stage)

    @property
    def next_stage(self) -> int | None:
        return self.stage + 1 if self.stage < STAGES else None

    @property
    def won(self) -> bool:
        return self.finished and not self.solver_played

    @property
    def without_help(self) -> bool:
        return not (self.told or self.penalty or self.solver_played)

    @property
    def without_backup(self) -> bool:
        return not (self.went_back or self.rewinds)

    @property
    def stars_in_reach(self) -> int:
        return 0 if self.solver_played else 1 + self.without_help + self.without_backup

    @property
    def stars(self) -> int:
        return self.stars_in_reach if self.finished else 0

    def advised(self) -> "TourGame":
        return replace(self, helped=True, told=True)

    def backed_up(self) -> "TourGame":
        return replace(self, done=self.done - 1, went_back=True) if self.can_backup else self

    def restarted(self) -> "TourGame":
        return TourGame(
            self.deal, (), self.boards[:1], 0, repeated=True, helped=self.helped, stage=self.stage
        )
