"""A match as it is stored and summed up. Matches have no hiscores."""

from dataclasses import replace

from dragonbee.core.attempt import Attempt
from dragonbee.core.game import GameRecords, Summary
from dragonbee.core.record import Record
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.moped import records as solo
from dragonbee.moped.dealing import Change
from dragonbee.moped.field import COLOURS, ROW_LENGTH, ROWS, Place
from dragonbee.moped.game import MopedGame
from dragonbee.moped.versus.match import HUMAN, RIVALS, WARNING_SECONDS, Match, Tally, Threat

MAX_TALLY = 999_999
MAX_THREATS = 2 * ROWS

_PLAYER_KEYS = ("first", "second")


def to_record(match: Match) -> dict[str, object]:
    return {
        "rival": match.rival,
        "earlier": {key: min(count, MAX_TALLY) for key, count in match.earlier._asdict().items()},
        "threats": [
            {"victim": _PLAYER_KEYS[victim], "seconds": seconds, **place._asdict(), "colour": colour}
            for victim, (seconds, place, colour) in match.threats
        ],
        **{key: solo.to_record(game) for key, game in zip(_PLAYER_KEYS, match.games, strict=True)},
    }


def from_record(record: Record) -> Match:
    first, second = games = tuple(_parse_game(record, key) for key in _PLAYER_KEYS)
    if (first.number, first.start, first.strict) != (second.number, second.start, second.strict):
        raise record.error("second", "must have the same deal, start and strict as 'first'")
    earlier = record.table("earlier", required=False)
    match = Match(
        games,
        record.choice("rival", RIVALS),
        tuple(max(frame.field.full_rows for frame in game.frames()) for game in games),
        earlier=Tally(*(earlier.integer(key, 0, MAX_TALLY, 0) for key in Tally._fields)),
    )
    for key, game in zip(_PLAYER_KEYS, games, strict=True):
        if match.deadline is not None and game.seconds > match.deadline:
            raise record.error(key, "plays on after the countdown has run out")
        if not game.finished and game.seconds != match.seconds:
            raise record.error(key, "must have the same seconds as the other player")
    threats = record.tables("threats")
    if len(threats) > MAX_THREATS:
        raise record.error("threats", f"has more than {MAX_THREATS} items")
    return replace(match, threats=tuple(_parse_threat(threat, match) for threat in threats))


def _parse_game(record: Record, key: str) -> MopedGame:
    table = record.table(key)
    try:
        return solo.from_record(table)
    except DragonbeeError as error:
        raise DragonbeeError(f"in the {key} player's game, {error.cause}") from None


def _parse_threat(record: Record, match: Match) -> Threat:
    victim = _PLAYER_KEYS.index(record.choice("victim", _PLAYER_KEYS))
    if not match.can_play(victim):
        raise record.error("victim", "has stopped playing")
    earliest, latest = round(match.seconds + 0.01, 2), round(match.seconds + WARNING_SECONDS, 2)
    seconds = round(record.number("seconds", earliest, latest), 2)
    place = Place(record.integer("row", 0, ROWS - 1), record.integer("depth", 0, ROW_LENGTH - 1))
    return Threat(victim, Change(seconds, place, record.choice("colour", list(COLOURS.lower())).upper()))


class MatchRecords(GameRecords[Match]):
    to_record = staticmethod(to_record)
    from_record = staticmethod(from_record)

    def summary(self, match: Match) -> Summary:
        sides = [solo.RECORDS.summary(game) for game in match.games]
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
        first, second = match.scores
        # Translators: the two scores of a match, as in 80 to 64.
        progress = tr("Score {first} to {second}", first=first, second=second)
        if match.finished:
            progress = tr("Ended {first} to {second}", first=first, second=second)
        fraction = 1.0 if match.finished else max(side.fraction for side in sides)
        return Summary(
            tr("Versus"), sides[0].board, sides[0].label, progress, fraction, match.shots > 0, facts
        )

    def attempts(self, match: Match) -> list[Attempt]:
        """A match takes no marks, but its board is played for the solo games that follow."""
        (attempt,) = solo.RECORDS.attempts(match.games[0])
        return [Attempt(attempt.board, match.shots > 0, match.finished)]

    def moves_made(self, match: Match) -> int:
        return match.shots if match.rival == HUMAN else match.games[0].shots


RECORDS = MatchRecords()
