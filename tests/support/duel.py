"""Matches between two computer players, with no screen and no real clock."""

from dragonbee.moped.planner.plan import plan
from dragonbee.moped.versus.computer import Computer
from dragonbee.moped.versus.match import STRENGTHS, Match

TICK = 0.05
LONGEST = 3600


def duel(match: Match, first: str, second: str):
    """Yields the match after every key, and at its end."""
    computers = [Computer(0, STRENGTHS[first]), Computer(1, STRENGTHS[second])]
    while not match.finished:
        assert match.seconds < LONGEST, "neither player finishes"
        for player, computer in enumerate(computers):
            if computer.needs_plan(match):
                field = match.games[player].field
                found = plan(field, match.strict, computer.strength.width)
                computer = computer.given(field, found, match.seconds)
            computers[player], after = computer.played(match)
            if after is not match:
                yield (match := after)
        waiting = [computer.due for computer in computers if match.can_play(computer.player)]
        match = match.advanced(max(match.seconds + TICK, min(waiting, default=0)))
    yield match


def result(level: int, number: int, first: str, second: str) -> Match:
    *_, end = duel(Match.begin(level, number), first, second)
    return end


def wins(strength: str, rival: str, matches: int) -> int:
    """Deals 1 to `matches`, taking the levels and the two seats in turn."""
    won = 0
    for number in range(1, matches + 1):
        seat = number % 2
        players = (rival, strength) if seat else (strength, rival)
        won += result(1 + number % 5, number, *players).winner == seat
    return won
