"""A game of Dragon as it is stored, summed up and ranked. There is a table for each shape of layout."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from dragonbee.core.attempt import Attempt, fingerprint
from dragonbee.core.clock import MAX_SECONDS
from dragonbee.core.deal_numbers import MAX_DEAL
from dragonbee.core.game import GameRecords, Summary
from dragonbee.core.ranking import Entry, Table, Win
from dragonbee.core.record import Record, in_lines
from dragonbee.core.settings import Settings
from dragonbee.dragon.board import Board, Pair
from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES, title_of
from dragonbee.dragon.game import GRADES, MAX_SHOWN, Deal, DragonGame, Step
from dragonbee.dragon.layout import DRAGON, MAX_NAME, MAX_TILES, Layout
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr, tr_as, tr_count
from dragonbee.text import capitalised, quoted

MAX_STEPS = 20_000
MAX_COUNT = 1_000_000


def to_record(game: DragonGame) -> dict[str, object]:
    if len(game.log) > MAX_STEPS:
        raise DragonbeeError(f"the game has grown past the limit of {MAX_STEPS} moves")
    times = [f"{min(time, MAX_SECONDS):.2f}" for time in game.times[: game.done]]
    shown = [f"{position}:{first}:{second}" for position, (first, second) in game.shown]
    return {
        **deal_to_record(game.deal),
        "moves": "".join(map(_step_line, game.log)),
        **({"times": in_lines(times, 12)} if times else {}),
        "backed_up": len(game.log) - game.done,
        "hints": min(game.hints, MAX_COUNT),
        "shuffles": min(game.shuffles, MAX_COUNT),
        "rewinds": min(game.rewinds, MAX_COUNT),
        "repeated": game.repeated,
        "helped": game.helped,
        "solver_played": game.solver_played,
        **({"shown": in_lines(shown, 4)} if shown else {}),
        "layout": layout_to_record(game.board.layout),
    }


def from_record(record: Record) -> DragonGame:
    deal = deal_from_record(record, layout_from_record(record.table("layout")))
    lines = [line for line in record.text("moves").lower().split("\n") if line.strip()]
    if len(lines) > MAX_STEPS:
        raise record.error("moves", f"is longer than the limit of {MAX_STEPS} moves")
    game = DragonGame.replay(deal, _steps(lines, deal.board.layout))
    game = replace(
        game,
        done=game.done - record.integer("backed_up", 0, game.done, 0),
        times=_times(record)[: game.done],
        hints=record.integer("hints", 0, MAX_COUNT, 0),
        shuffles=record.integer("shuffles", 0, MAX_COUNT, 0),
        rewinds=record.integer("rewinds", 0, MAX_COUNT, 0),
        repeated=record.flag("repeated"),
        solver_played=record.flag("solver_played"),
        shown=_shown(record),
    )
    # The last two are the keys of 1.0 and 1.1.
    told = any(record.flag(key) for key in ("helped", "coached", "helped_before"))
    return replace(game, helped=told or game.solver_played or game.penalty > 0)


def deal_to_record(deal: Deal) -> dict[str, object]:
    """All of a deal but its layout."""
    start = in_lines(deal.board.faces, 24)
    kind = {"checked": deal.checked, **({"fair": True} if deal.fair else {})}
    return {"deal": deal.number, **kind, "grade": deal.grade, "start": start}


def deal_from_record(record: Record, layout: Layout) -> Deal:
    position = record.text("start")
    try:
        board = Board.parse(layout, position)
    except DragonbeeError as error:
        raise record.error("start", f"is not a position: {error.cause}") from error
    if not board.present:
        raise record.error("start", "has no tiles")
    number = record.integer("deal", 1, MAX_DEAL)
    grade = record.choice("grade", GRADES, "")
    return Deal(board, number, grade, record.flag("checked", True), record.flag("fair"))


def layout_to_record(layout: Layout) -> dict[str, object]:
    return {"name": layout.name, "slots": _slots_text(layout)}


def layout_from_record(record: Record) -> Layout:
    return _layout(record.name("name", MAX_NAME), record.text("slots"))


@lru_cache(maxsize=16)
def _layout(name: str, text: str) -> Layout:
    """Most saves in a list share a layout, which is then checked only once."""
    slots = []
    for token in text.split(maxsplit=MAX_TILES + 1)[: MAX_TILES + 1]:
        numbers = _numbers(token.split(","))
        if len(numbers) != 3:
            raise DragonbeeError(f"the layout's 'slots' holds {quoted(token)}, which is not x,y,z")
        slots.append((numbers[0], numbers[1], numbers[2]))
    return Layout.of(name, slots)


@lru_cache(maxsize=4)
def _slots_text(layout: Layout) -> str:
    return in_lines([f"{x},{y},{z}" for x, y, z in layout.slots], 12)


def _step_line(step: Step) -> str:
    return f"shuffle {step}\n" if isinstance(step, Board) else f"{step[0]} {step[1]}\n"


def _steps(lines: list[str], layout: Layout) -> Iterator[Step]:
    for number, line in enumerate(lines, 1):
        words = line.split()
        if words[0] == "shuffle":
            try:
                yield Board.parse(layout, " ".join(words[1:]))
            except DragonbeeError as error:
                raise DragonbeeError(f"move {number} is not a shuffle: {error.cause}") from error
        elif len(pair := _numbers(words)) == 2:
            yield pair[0], pair[1]
        else:
            raise DragonbeeError(f"move {number}, {quoted(line)}, is neither two slots nor a shuffle")


def _times(record: Record) -> tuple[float, ...]:
    times: list[float] = []
    for word in record.text("times", "").split()[:MAX_STEPS]:
        if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?", word):
            raise record.error("times", f"holds {quoted(word)}, which is not a number of seconds")
        if times and float(word) < times[-1]:
            raise record.error("times", f"goes backwards at {quoted(word)}")
        times.append(float(word))
    return tuple(times)


def _shown(record: Record) -> tuple[tuple[str, Pair], ...]:
    shown = []
    for word in record.text("shown", "").lower().split()[-MAX_SHOWN:]:
        position, *slots = word.split(":")
        if len(pair := _numbers(slots)) != 2:
            raise record.error("shown", f"holds {quoted(word)}, which is not POSITION:SLOT:SLOT")
        shown.append((position, (pair[0], pair[1])))
    return tuple(shown)


def _numbers(words: list[str]) -> list[int]:
    """Empty unless every word is a small whole number."""
    return [int(word) for word in words] if all(word.isdecimal() and len(word) < 7 for word in words) else []


def table_for(layout: Layout) -> Table:
    """The table follows the shape, and a built-in shape keeps its own name. Its `source` is the layout."""
    name, key = BUILT_IN_SHAPES.get(layout.shape[:16], layout.name), f"dragon-{layout.shape[:16]}"
    if name != layout.name:
        layout = replace(layout, name=name)
    title = "Dragon" if name == DRAGON.name else tr("Dragon: {layout} layout", layout=title_of(name))
    tab = capitalised(name)
    return Table("dragon", key, title, tab, board=name, facts={"layout": name, "shape": key}, source=layout)


def _progress(game: DragonGame) -> str:
    if game.stuck:
        return tr_count("Stuck, {count} tile left", "Stuck, {count} tiles left", game.board.count)
    if not game.finished:
        return tr_count("{count} tile left", "{count} tiles left", game.board.count)
    if game.solver_played:
        return tr("Solver's win")
    # Translators: how one saved game stands. Elsewhere these words label a count of games.
    return tr_as("state", "Won with help") if game.helped else tr_as("state", "Won")


class DragonRecords(GameRecords[DragonGame]):
    variants = {"fair": later("fair deal"), "unchecked": later("unchecked deal")}  # noqa: RUF012
    grades = GRADES
    grade_names = {  # noqa: RUF012
        # Translators: a kind of deal and its grade. At most 16 cells.
        "fair-easy": later("Fair easy"),
        "fair-normal": later("Fair normal"),
        "fair-hard": later("Fair hard"),
        "easy": later("Shuffled easy"),
        "normal": later("Shuffled normal"),
        "hard": later("Shuffled hard"),
    }
    # Translators: the shape in which the tiles are piled.
    board_heading = later("Layout")
    once_unmarked_help = True
    to_record = staticmethod(to_record)
    from_record = staticmethod(from_record)

    def summary(self, game: DragonGame) -> Summary:
        board, deal, name = game.board, game.deal, game.board.layout.name
        facts = {
            "deal": deal.number,
            "checked": deal.checked,
            "fair": deal.fair,
            "layout": name,
            "slots": board.layout.slots,
            "position": str(board),
            "tiles": board.count,
            "moves": game.done,
            "pairs": len(board.pairs),
            "penalty": game.penalty,
        }
        fraction = 1 - board.count / deal.board.count
        return Summary(
            "Dragon",
            title_of(name),
            deal.label,
            _progress(game),
            fraction,
            bool(game.log),
            facts,
            game.penalty,
            tr("{layout} layout", layout=title_of(name)),
        )

    def usual_tables(self) -> list[Table]:
        return [table_for(DRAGON)]

    def table_of(self, game: DragonGame) -> Table:
        return table_for(game.board.layout)

    def board_name(self, key: str) -> str:
        return capitalised(title_of(BUILT_IN_SHAPES.get(key.removeprefix("dragon-"), "")))

    def tab_of(self, table: Table) -> str:
        return self.board_name(table.key) or table.tab

    def grade_of(self, game: DragonGame) -> str:
        """A fair deal is graded by another measure than a shuffled one, so they are counted apart."""
        deal = game.deal
        return f"fair-{deal.grade}" if deal.fair and deal.grade else deal.grade

    def is_private(self, key: str) -> bool:
        return key.startswith("dragon-") and key.removeprefix("dragon-") not in BUILT_IN_SHAPES

    def game_for(self, entry: Entry, settings: Settings) -> DragonGame:
        return DragonGame.begin(entry.deal)

    def win(self, game: DragonGame, seconds: float) -> Win | None:
        variants = ("fair",) if game.deal.fair else () if game.deal.checked else ("unchecked",)
        return None if game.solver_played else Win(seconds + game.penalty, variants=variants, deal=game.deal)

    def attempts(self, game: DragonGame) -> list[Attempt]:
        deal = game.deal
        board = fingerprint(deal.board.layout.shape, deal.board)
        former = self.table_of(game).key, f"{'' if deal.checked else 'u'}{deal.number}"
        return [
            Attempt(
                board,
                bool(game.log),
                game.finished,
                game.repeated,
                game.helped,
                () if deal.fair else (former,),
            )
        ]

    def marked(self, game: DragonGame, repeated: bool, helped: bool) -> DragonGame:
        return replace(game, repeated=repeated, helped=helped)

    def entry_record(self, entry: Entry) -> dict[str, object]:
        return {"shape": entry.table.key, **deal_to_record(entry.deal)}

    def common_record(self, entries: Sequence[Entry]) -> dict[str, object]:
        layouts: dict[str, Layout] = {}
        for entry in entries:
            # The first names the table: the newest may come from a save that is older than the name.
            layouts.setdefault(entry.table.key, entry.table.source)
        return {"layout": [{"shape": key, **layout_to_record(each)} for key, each in layouts.items()]}

    def entry_reader(self, file: Record) -> Callable[[Record], tuple[Table, Deal]]:
        tables = {}
        for item in file.tables("layout"):
            with suppress(DragonbeeError):
                tables[_shape(item)] = table_for(layout_from_record(item))

        def read(record: Record) -> tuple[Table, Deal]:
            if (table := tables.get(_shape(record))) is None:
                raise record.error("shape", "names no sound layout in the file")
            return table, deal_from_record(record, table.source)

        return read


def _shape(record: Record) -> str:
    return record.text("shape").strip().lower()
