"""How Moped is stored, summed up and ranked. There is a hiscore table for each level."""

from collections.abc import Callable
from dataclasses import replace

from dragonbee.moped import record as codec
from dragonbee.moped.field import DAILY_LEVEL, LEVELS
from dragonbee.moped.game import MopedGame
from dragonbee.moped.settings import STRICT
from dragonbee.moped.stars import star_figures, stars_text
from dragonbee.play.record import Record
from dragonbee.storage.kinds import Keeper, Summary
from dragonbee.storage.ranking import Column, Entry, Table, Win
from dragonbee.storage.settings import Settings


def table_for(level: int) -> Table:
    key, title, tab = f"moped-{level}", f"Moped: level {level}", f"Moped {level}"
    return Table("moped", key, title, tab, scored=True, board=level, facts={"level": level})


class MopedKeeper(Keeper[MopedGame]):
    marks = {**Keeper.marks, "hinted": "helped", "strict": "strict rule", "undone": "used backup"}  # noqa: RUF012
    columns = (
        Column("Stars", "stars", stars_text),
        Column("Par", "from_par", lambda points: f"{points:+}" if points else "0"),
        Column("Shots", "shots", highest_first=False),
    )
    has_daily = True
    to_record = staticmethod(codec.to_record)
    from_record = staticmethod(codec.from_record)

    def summary(self, game: MopedGame) -> Summary:
        field = game.field
        progress = f"{'Done, score' if game.finished else 'Score'} {game.score}"
        facts = {
            "deal": game.number,
            "level": game.level,
            "position": field.position,
            "carried": field.carried or None,
            "score": game.score,
            "wasted": field.wasted,
            "moves": game.shots,
        }
        rows = [row for row in field.rows if row]
        fraction = sum(len(set(row)) == 1 for row in rows) / len(rows) if rows else 1.0
        level, deal = f"Level {game.level}", f"Deal {game.number}"
        return Summary("Moped", level, deal, progress, fraction, game.shots > 0, facts)

    def moves_made(self, game: MopedGame) -> int:
        return game.shots

    def usual_tables(self) -> list[Table]:
        return [table_for(level) for level in LEVELS]

    def table_of(self, game: MopedGame) -> Table:
        return table_for(game.level)

    def game_for(self, entry: Entry, settings: Settings) -> MopedGame:
        return MopedGame.begin(int(entry.table.board), entry.number, settings[STRICT])

    def win(self, game: MopedGame, seconds: float) -> Win:
        marks = {mark: getattr(game, mark) for mark in self.marks}
        return Win(game.seconds, game.score, marks, figures=star_figures(game))

    def daily_game(self, number: int, settings: Settings) -> MopedGame:
        return MopedGame.begin(DAILY_LEVEL, number, settings[STRICT])

    def daily_number(self, game: MopedGame) -> int | None:
        return game.number if game.is_daily else None

    def as_repeat(self, game: MopedGame) -> MopedGame:
        return replace(game, repeated=True)

    def entry_record(self, entry: Entry) -> dict[str, object]:
        return {"level": entry.table.board}

    def entry_reader(self, file: Record) -> Callable[[Record], tuple[Table, None]]:
        return lambda record: (table_for(record.integer("level", LEVELS[0], LEVELS[-1])), None)


KEEPER = MopedKeeper()
