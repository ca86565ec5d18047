"""Small games to store, and ways to look at what was stored."""

from pathlib import Path

from dragonbee.dragon.board import Board
from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.dragon.game import Deal, DragonGame
from dragonbee.dragon.layout import Layout
from dragonbee.dragon.records import table_for
from dragonbee.dragon.tiles import GONE
from dragonbee.games import GAMES
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.session.results import Results
from dragonbee.storage.saves import SaveStore

ROW = Layout.of("row", [(2 * x, 0, 0) for x in range(6)])
WINNING_LINE = ((0, 5), (1, 4), (2, 3))


def dragon(moves=0, number=7, layout=ROW):
    """Six tiles in a row, which three moves clear."""
    game = DragonGame.begin(Deal(Board.parse(layout, "b1 f1 wn wn f2 b1"), number, "easy"))
    for pair in WINNING_LINE[:moves]:
        game = game.take(*pair)
    return game


def build_in_the_row(monkeypatch):
    """Visitors then share its table."""
    monkeypatch.setitem(BUILT_IN_SHAPES, ROW.shape[:16], ROW.name)


def moped(shots=0, level=1, number=9):
    """A field that two shots finish."""
    start = parse_position(f"{level} YYYB BBB" + " -" * 14)
    game = MopedGame(number, start, start)
    for row in (0, 1)[:shots]:
        game = game.advanced(game.seconds + 1).sent_to(row).fired()
    return game


def shuffled(game, rng):
    faces = iter(rng.shuffled(face for face in game.board.faces if face != GONE))
    mixed = tuple(face if face == GONE else next(faces) for face in game.board.faces)
    return game.shuffled(Board(game.board.layout, mixed))


def put(home, game, seconds=5.0, name=None):
    """Plays a game as far as this and closes it. Returns its automatic save, or else its named one."""
    store = SaveStore(home, GAMES)
    autosave = store.begin(game)
    autosave.write(game, seconds)
    named = name and store.save_as(autosave, name)
    autosave.close()
    return named or autosave.saved


def win(home, game=None, seconds=60.0, name="Ann"):
    game = game or dragon(3)
    autosave, scores = SaveStore(home, GAMES).begin(game), Results(home, GAMES)
    autosave.write(game, seconds)
    scores.started(autosave)
    entry = scores.enter(autosave, name)
    autosave.close()
    return entry


def tables_of(scores):
    return {table: entries for table in scores.listed() if (entries := scores.entries(table))}


def peek_at_tables(scores):
    faults = []
    tables = scores.peek_tables(faults)
    if faults:
        raise faults[0]
    return tables


def entries(home):
    return [entry for table in tables_of(Results(home, GAMES)).values() for entry in table]


def table_files(home, table=None):
    """Of its hiscores, and of its statistics."""
    name = f"{(table or table_for(ROW)).key}.toml"
    return home.hiscores.with_suffix("") / name, home.statistics.with_suffix("") / name


def contents(folder):
    """Every file under a folder, to show that nothing has changed."""
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def with_todays_marks(row):
    """An entry as `hiscores --json` gave it in 1.0 and 1.1, after the changelog's upgrade step."""
    old, variant = row["marks"], "unchecked" if row["game"] == "dragon" else "strict"
    helped = not {"hinted", "coached", "undone"}.isdisjoint(old)
    row = row | ({"fair": False} if row["game"] == "dragon" else {})
    return row | {"marks": ["repeated"] * ("repeated" in old) + ["helped"] * helped, variant: variant in old}


def without_later_keys(row):
    """A save as `saves --json` gave it in 1.0 and 1.1, with only the name of its file."""
    assert not row.get("fair")
    return {key: row[key] for key in row if key not in ("fair", "slots")} | {"file": Path(row["file"]).name}
