"""How Dragon is stored, summed up and ranked. There is a hiscore table for each shape of layout."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from dragonbee.dragon import record as codec
from dragonbee.dragon.game import GRADES, Deal, DragonGame
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.play.record import Record
from dragonbee.storage.kinds import Keeper, Summary
from dragonbee.storage.ranking import Entry, Table, Win
from dragonbee.storage.settings import Settings
from dragonbee.text import counted


def table_for(layout: Layout) -> Table:
    """The table follows the shape, whatever the layout is called. Its `source` is the layout."""
    name, key = layout.name, f"dragon-{layout.shape[:16]}"
    title = "Dragon" if name == DRAGON.name else f"Dragon: {name} layout"
    tab = name[:1].upper() + name[1:]
    return Table("dragon", key, title, tab, board=name, facts={"layout": name, "shape": key}, source=layout)


class DragonKeeper(Keeper[DragonGame]):
    marks = {**Keeper.marks, "coached": "coached", "hinted": "helped", "unchecked": "unchecked deal"}  # noqa: RUF012
    grades = GRADES
    has_daily = True
    to_record = staticmethod(codec.to_record)
    from_record = staticmethod(codec.from_record)

    def summary(self, game: DragonGame) -> Summary:
        board, deal, name = game.board, game.deal, game.board.layout.name
        left = f"{counted(board.count, 'tile')} left"
        progress = "Won" if game.finished else f"Stuck, {left}" if game.stuck else left
        facts = {
            "deal": deal.number,
            "checked": deal.checked,
            "layout": name,
            "position": str(board),
            "tiles": board.count,
            "moves": game.done,
            "pairs": len(board.pairs),
            "penalty": game.penalty,
        }
        fraction = 1 - board.count / deal.board.count
        return Summary(
            "Dragon",
            name,
            deal.label,
            progress,
            fraction,
            bool(game.log),
            facts,
            game.penalty,
            f"{name} layout",
        )

    def usual_tables(self) -> list[Table]:
        return [table_for(DRAGON)]

    def table_of(self, game: DragonGame) -> Table:
        return table_for(game.board.layout)

    def game_for(self, entry: Entry, settings: Settings) -> DragonGame:
        return DragonGame.begin(entry.deal)

    def win(self, game: DragonGame, seconds: float) -> Win | None:
        marks = {
            "repeated": game.repeated,
            "coached": game.coached,
            "hinted": game.helped,
            "unchecked": not game.deal.checked,
        }
        return None if game.solver_played else Win(seconds + game.penalty, marks=marks, deal=game.deal)

    def daily_game(self, number: int, settings: Settings) -> DragonGame:
        # Listing the saves needs no dealer.
        from dragonbee.dragon.dealing import deal

        return DragonGame.begin(deal(DRAGON, number))

    def daily_number(self, game: DragonGame) -> int | None:
        deal = game.deal
        return deal.number if deal.checked and deal.board.layout.shape == DRAGON.shape else None

    def deal_name(self, game: DragonGame) -> str:
        return f"{'' if game.deal.checked else 'u'}{game.deal.number}"

    def as_repeat(self, game: DragonGame) -> DragonGame:
        return replace(game, repeated=True)

    def entry_record(self, entry: Entry) -> dict[str, object]:
        return {"shape": entry.table.key, **codec.deal_to_record(entry.deal)}

    def common_record(self, entries: Sequence[Entry]) -> dict[str, object]:
        layouts = {entry.table.key: entry.table.source for entry in entries}
        return {"layout": [{"shape": key, **codec.layout_to_record(each)} for key, each in layouts.items()]}

    def entry_reader(self, file: Record) -> Callable[[Record], tuple[Table, Deal]]:
        tables = {}
        for item in file.tables("layout"):
            with suppress(DragonbeeError):
                tables[_shape(item)] = table_for(codec.layout_from_record(item))

        def read(record: Record) -> tuple[Table, Deal]:
            if (table := tables.get(_shape(record))) is None:
                raise record.error("shape", "names no sound layout in the file")
            return table, codec.deal_from_record(record, table.source)

        return read


def _shape(record: Record) -> str:
    return record.text("shape").strip().lower()


KEEPER = DragonKeeper()
