"""How a match is stored and summed up. Matches have no hiscores."""

from dragonbee.moped import keeper as solo
from dragonbee.moped.versus import record as codec
from dragonbee.moped.versus.match import HUMAN, Match
from dragonbee.storage.kinds import Keeper, Summary


class MatchKeeper(Keeper[Match]):
    to_record = staticmethod(codec.to_record)
    from_record = staticmethod(codec.from_record)

    def summary(self, match: Match) -> Summary:
        sides = [solo.KEEPER.summary(game) for game in match.games]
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

    def moves_made(self, match: Match) -> int:
        return match.shots if match.rival == HUMAN else match.games[0].shots


KEEPER = MatchKeeper()
