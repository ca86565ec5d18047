"""A stage as it is stored and summed up. A whole board enters its layout's hiscores, and a puzzle none."""

from dataclasses import fields, replace

from dragonbee.core.attempt import Attempt
from dragonbee.core.game import GameRecords, Summary
from dragonbee.core.ranking import Table, Win
from dragonbee.core.record import Record
from dragonbee.dragon import records as dragon
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.tour.game import STAGES, TourGame
from dragonbee.language import tr

_DRAGON = dragon.DragonRecords()


class TourRecords(GameRecords[TourGame]):
    stages = STAGES

    def to_record(self, game: TourGame) -> dict[str, object]:
        return {"stage": game.stage, "told": game.told, "went_back": game.went_back, **dragon.to_record(game)}

    def from_record(self, record: Record) -> TourGame:
        game = dragon.from_record(record)
        return TourGame(
            **{field.name: getattr(game, field.name) for field in fields(game)},
            stage=record.integer("stage", 1, STAGES),
            told=record.flag("told"),
            went_back=record.flag("went_back") or game.can_redo,
        )

    def summary(self, game: TourGame) -> Summary:
        about, name = _DRAGON.summary(game), game.board.layout.name
        return about._replace(
            title=tr("The tour"),
            label=game.label,
            facts={**about.facts, "stage": game.stage, "puzzle": game.puzzle, "stars": game.stars},
            board_phrase=tr("{layout} puzzle", layout=title_of(name)) if game.puzzle else about.board_phrase,
        )

    def stage_of(self, game: TourGame) -> int:
        return game.stage

    def stars_of(self, game: TourGame) -> int:
        return game.stars

    def table_of(self, game: TourGame) -> Table | None:
        return None if game.puzzle else _DRAGON.table_of(game)

    def win(self, game: TourGame, seconds: float) -> Win | None:
        return _DRAGON.win(game, seconds)

    def attempts(self, game: TourGame) -> list[Attempt]:
        """A whole board can be played by its number too, and is the same board there."""
        return [] if game.puzzle else _DRAGON.attempts(game)

    def marked(self, game: TourGame, repeated: bool, helped: bool) -> TourGame:
        return replace(game, repeated=repeated, helped=helped)


RECORDS = TourRecords()
