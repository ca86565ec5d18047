"""Hiscores, streaks and races, in sentences."""

from collections.abc import Iterator

from dragonbee.core.racing import Rival, percent
from dragonbee.core.records import Game, summary
from dragonbee.plain.words import duration
from dragonbee.session.results import Scores
from dragonbee.session.sharing import Played
from dragonbee.storage.hiscores import Entry, Table, mark_text
from dragonbee.text import counted

_PLACES_READ = 10


def hiscore_lines(scores: Scores, table: Table) -> Iterator[str]:
    entries, tally = scores.entries(table), scores.tally(table)
    yield f"Hiscores for {table.title}." if entries else f"No hiscores yet for {table.title}."
    for place, entry in enumerate(entries[:_PLACES_READ], 1):
        yield f"Place {place}: {_entry_words(entry)}."
    if tally.played:
        yield f"You have won {tally.won} of {tally.played}. Wins in a row: {tally.streak}."


def race_line(rival: Rival | None, game: Game, seconds: float) -> str:
    if rival is None:
        return ""
    if game.finished:
        return rival.verdict(Played(game, seconds).result)
    own = percent(summary(game).fraction, False)
    return f"Race: you have done {own} percent. By now {rival.name} had done {rival.percent_at(seconds)}."


def _entry_words(entry: Entry) -> str:
    score = [counted(entry.score, "point")] * entry.table.scored
    marks = (mark_text(entry, mark) for mark in entry.marks)
    return ", ".join(
        [entry.name, *score, duration(entry.seconds), f"{entry.grade} {entry.label.lower()}".strip(), *marks]
    )
