"""`dragonbee hiscores`: lists every table, with the player's statistics."""

import argparse
import json

from dragonbee.commands.output import columns, complain
from dragonbee.core.clock import clock_text
from dragonbee.core.records import keeper_of
from dragonbee.errors import DragonbeeError
from dragonbee.session.results import Scores
from dragonbee.storage.document import date_text, sparing
from dragonbee.storage.hiscores import Entry, Table
from dragonbee.storage.home import Home
from dragonbee.storage.statistics import Tally


def run(args: argparse.Namespace) -> int:
    scores = Scores(Home.find())
    faults: list[DragonbeeError] = []
    tables = scores.peek_tables(faults)
    if faults and not tables:
        raise faults[0]
    if args.json:
        print(
            json.dumps([_as_json(*placed) for entries in tables.values() for placed in enumerate(entries, 1)])
        )
    else:
        tallies = dict.fromkeys(tables, Tally())
        for table in tables:
            with sparing(faults):
                tallies[table] = scores.peek_tally(table)
        print("\n\n".join(_as_text(*item, tallies[item[0]]) for item in tables.items()) or "No hiscores yet.")
    complain(*dict.fromkeys(map(str, faults)), *map(DragonbeeError, scores.take_notices()))
    return 0


def _as_json(place: int, entry: Entry) -> dict[str, object]:
    table = entry.table
    return {
        "game": table.kind,
        **table.facts,
        **({"score": entry.score} if table.scored else {}),
        "place": place,
        "name": entry.name,
        "seconds": entry.seconds,
        "deal": entry.number,
        "marks": entry.marks,
        "date": entry.date.isoformat(),
        **({"figures": dict(entry.figures)} if entry.figures else {}),
    }


def _as_text(table: Table, entries: list[Entry], tally: Tally) -> str:
    graded = any(entry.grade for entry in entries)
    own = [column for column in keeper_of(table.kind).columns if any(map(column.cell, entries))]
    headings = "Score" if table.scored else "", "Time", *(column.heading for column in own), "Deal"
    rows = [("", "Name", *headings, *["Grade"] * graded, "Date", "Marks")]
    for place, entry in enumerate(entries, 1):
        figures = str(entry.score) if table.scored else "", clock_text(entry.seconds)
        extras = (str(entry.figures.get(column.figure, "")) for column in own)
        words = *[entry.grade] * graded, date_text(entry.date), ", ".join(entry.marks)
        rows.append((f"{place}.", entry.name, *figures, *extras, str(entry.number), *words))
    lines = [table.title, columns(rows, right=(0, *range(2, 2 + len(headings))))]
    if tally.played:
        lines.append(", ".join(f"{label} {value}" for label, value in tally.figures(table).items()))
    return "\n".join(lines)
