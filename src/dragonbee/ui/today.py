"""A day's deals, with what is done and the streaks."""

from datetime import date, timedelta
from functools import partial

from dragonbee.catalogue import spec_of
from dragonbee.play.numbers import daily_deal
from dragonbee.storage.days import Day, daily_kinds, day_of, streak, today
from dragonbee.storage.kinds import keeper_of
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import MenuDialog
from dragonbee.ui.widgets.item import Item


def show_day(app: DragonbeeApp, day: date | None = None) -> None:
    now, diary = today(), app.scores.days.file.read()
    day, items = day or now, []
    for kind in daily_kinds():
        label = f"{spec_of(kind).title}: {diary.get((kind, day), Day()).words}"
        items.append(Item(label, partial(_play, app, kind, day)))
    items.append(Item("The day before", partial(show_day, app, day - timedelta(1)), key="left"))
    if day < now:
        items.append(Item("The day after", partial(show_day, app, day + timedelta(1)), key="right"))
        heading, text = f"{day}", "An earlier day does not mend a streak."
    else:
        streaks = (f"{spec_of(kind).title} {streak(diary, kind, now)}" for kind in daily_kinds())
        heading, text = f"Today, {day}", f"Days in a row: {', '.join(streaks)}"
    app.open(MenuDialog(heading, items, text))
    app.tell_storage_notices()


def _play(app: DragonbeeApp, kind: str, day: date) -> None:
    if saved := app.saves.half_played(kind, lambda game: day_of(game) == day):
        routes.resume(app, saved)
    else:
        routes.start(app, keeper_of(kind).daily_game(daily_deal(day), app.settings))
