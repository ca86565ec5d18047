from datetime import UTC, datetime

from dragonbee.core.ranking import Entry
from dragonbee.games import GAMES
from dragonbee.moped.field import parse_position
from dragonbee.moped.game import MopedGame
from dragonbee.moped.planner.plan import plan
from dragonbee.moped.records import table_for
from dragonbee.moped.stars import star_figures, stars_verdict
from dragonbee.session.results import Results
from dragonbee.storage.hiscores import hiscores_text
from dragonbee.ui import routes
from tests.support.app import playing


def after(game, rows):
    for row in rows:
        game = game.sent_to(row).fired()
    assert game.finished
    return game


def test_par_and_few_shots_each_earn_a_star():
    game = MopedGame.begin(1, 7)
    fires = plan(game.start).fires
    best = star_figures(after(game, fires))
    assert (best["stars"], best["from_par"], best["shots"]) == (3, 0, len(fires))
    field = parse_position("2 YYYB - BBB" + " -" * 13)
    game = MopedGame(1, field, field)
    wasteful = star_figures(after(game, [2, 2] * 20 + [0, 0]))
    assert (wasteful["stars"], wasteful["from_par"] < 0) == (1, True)


def test_the_result_says_which_star_was_missed():
    figures = {"par": 41, "shots": 9, "few_shots": 9}
    assert [line[0] for line in stars_verdict(40, figures).splitlines()] == ["☆", "★"]
    assert [line[0] for line in stars_verdict(41, {**figures, "shots": 10}).splitlines()] == ["★", "☆"]


async def test_the_table_sorts_by_stored_figures_and_keeps_the_places(home):
    table, date = table_for(1), datetime(2026, 1, 1, tzinfo=UTC)
    figures = [{}, {"stars": 1, "from_par": -9, "shots": 50}, {"stars": 2, "from_par": 0, "shots": 90}]
    entries = [
        Entry(f"{n:032}", table, f"P{n}", date, 7, 60, 300 - n, figures=f) for n, f in enumerate(figures)
    ]
    path = Results(home, GAMES)._hiscores.path(table.key)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(hiscores_text(GAMES, tuple(entries)))
    async with playing(routes.hiscores) as game:
        scores, orders = game.page.pane.scores, []
        for _ in range(4):
            await game.press("o")
            orders.append("".join(str(scores.get_row_at(row)[0]) for row in range(3)))
        assert orders == ["321", "321", "231", "123"]
        assert {"Stars", "Par", "Shots"} <= {column.label.plain for column in scores.ordered_columns}
