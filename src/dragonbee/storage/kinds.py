"""The kinds of game that can be saved. Each one's rules are imported only when it is met."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

from dragonbee.play.record import Record
from dragonbee.text import counted

if TYPE_CHECKING:
    from dragonbee.dragon.game import DragonGame
    from dragonbee.moped.game import MopedGame
    from dragonbee.moped.versus.match import Match

_CODECS = {
    "dragon": "dragonbee.dragon.record",
    "moped": "dragonbee.moped.record",
    "versus": "dragonbee.moped.versus.record",
}
KINDS = tuple(_CODECS)


class Game(Protocol):
    @property
    def kind(self) -> str: ...

    @property
    def finished(self) -> bool: ...


class Summary(NamedTuple):
    """What lists say of a game."""

    title: str
    """`Dragon`, `Moped` or `Versus`."""
    board: str
    """The layout's name, or the level."""
    label: str
    """The deal, as in `Deal 7`."""
    progress: str
    fraction: float
    """How far it has come, from 0 to 1."""
    touched: bool
    """False until the first move."""
    facts: dict[str, object]
    """For JSON. It always has `deal` and `position`."""
    penalty: int = 0
    """Seconds that the hiscores will add to Dragon's clock."""

    @property
    def line(self) -> str:
        board = f"{self.board} layout" if "layout" in self.facts else self.board.lower()
        return f"{self.title}, {board}, {self.label.lower()}"


def to_record(game: Game) -> dict[str, object]:
    return cast("dict[str, object]", import_module(_CODECS[game.kind]).to_record(game))


def from_record(kind: str, record: Record) -> Game:
    return cast("Game", import_module(_CODECS[kind]).from_record(record))


def summary(game: Game) -> Summary:
    if game.kind == "dragon":
        return _dragon(cast("DragonGame", game))
    return _moped(cast("MopedGame", game)) if game.kind == "moped" else _match(cast("Match", game))


def _dragon(game: "DragonGame") -> Summary:
    board, deal = game.board, game.deal
    left = f"{counted(board.count, 'tile')} left"
    progress = "Won" if game.finished else f"Stuck, {left}" if game.stuck else left
    facts = {
        "deal": deal.number,
        "checked": deal.checked,
        "layout": board.layout.name,
        "position": str(board),
        "tiles": board.count,
        "moves": game.done,
        "pairs": len(board.pairs),
        "penalty": game.penalty,
    }
    fraction = 1 - board.count / deal.board.count
    return Summary(
        "Dragon", board.layout.name, deal.label, progress, fraction, bool(game.log), facts, game.penalty
    )


def _moped(game: "MopedGame") -> Summary:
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


def _match(match: "Match") -> Summary:
    sides = [_moped(game) for game in match.games]
    players = [
        {"name": name, **side.facts, "finished": game.finished}
        for name, side, game in zip(match.names, sides, match.games, strict=True)
    ]
    facts = {
        **{key: sides[0].facts[key] for key in ("deal", "level", "position", "carried")},
        "rival": match.rival,
        "players": players,
        "winner": match.winner + 1 if match.finished and match.winner is not None else None,
        "tally": list(match.tally),
    }
    progress = f"{'Ended' if match.finished else 'Score'} {match.scores[0]} to {match.scores[1]}"
    fraction = 1.0 if match.finished else max(side.fraction for side in sides)
    return Summary("Versus", sides[0].board, sides[0].label, progress, fraction, match.shots > 0, facts)
