"""`dragonbee hiscores` and `daily`: the commands that read the player's records."""

import argparse
import json

from dragonbee.commands.output import columns, complain
from dragonbee.core.clock import clock_text
from dragonbee.core.ranking import Entry, Table
from dragonbee.errors import DragonbeeError
from dragonbee.games import GAMES
from dragonbee.session.daily import daily_kinds, today
from dragonbee.session.daily_report import DailyReport
from dragonbee.session.scores import Scores
from dragonbee.storage.document import date_text, sparing
from dragonbee.storage.home import Home
from dragonbee.storage.statistics import Tally


def hiscores(args: argparse.Namespace) -> int:
    scores = Scores(Home.find(), GAMES)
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
        **{variant: variant in entry.variants for variant in GAMES[table.kind].records.variants},
        "date": entry.date.isoformat(),
        **({"figures": dict(entry.figures)} if entry.figures else {}),
    }


def _as_text(table: Table, entries: list[Entry], tally: Tally) -> str:
    graded = any(entry.grade for entry in entries)
    own = [column for column in GAMES[table.kind].records.columns if any(map(column.cell, entries))]
    headings = "Score" if table.scored else "", "Time", *(column.heading for column in own), "Deal"
    rows = [("", "Name", *headings, *["Grade"] * graded, "Date", "Marks")]
    for place, entry in enumerate(entries, 1):
        figures = str(entry.score) if table.scored else "", clock_text(entry.seconds)
        extras = (str(entry.figures.get(column.figure, "")) for column in own)
        words = *[entry.grade] * graded, date_text(entry.date), ", ".join((*entry.marks, *entry.variants))
        rows.append((f"{place}.", entry.name, *figures, *extras, str(entry.number), *words))
    lines = [table.title, columns(rows, right=(0, *range(2, 2 + len(headings))))]
    if tally.played:
        lines.append(", ".join(f"{label} {value}" for label, value in tally.figures(table).items()))
    return "\n".join(lines)


def daily(args: argparse.Namespace) -> int:
    scores = Scores(Home.find(), GAMES)
    diary, day = scores.peek_days(), today()
    reports = {kind.name: DailyReport.of(kind, diary, day) for kind in daily_kinds(GAMES)}
    if args.json:
        print(json.dumps({"date": day.isoformat(), **{kind: each.facts for kind, each in reports.items()}}))
    else:
        print(f"{day:%A} {day}", *("\n  ".join(each.lines) for each in reports.values()), sep="\n")
    complain(*map(DragonbeeError, scores.take_notices()))
    return 0
