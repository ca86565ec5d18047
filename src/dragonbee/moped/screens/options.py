"""The Options menu."""

from functools import partial
from typing import ClassVar
from weakref import WeakSet

from textual.app import ComposeResult

from dragonbee.core.settings import MUSIC_VOLUME
from dragonbee.devices.sound.sound import MAX_VOLUME, Sound
from dragonbee.drawing.chrome import wrapped
from dragonbee.language import labelled, later, tr, with_commas
from dragonbee.moped.dealing import MEAN_SECONDS, SHAPES_AT_START
from dragonbee.moped.drawing.characters.title import logo_box, scenery
from dragonbee.moped.drawing.colours import MopedColours
from dragonbee.moped.records import table_for
from dragonbee.moped.run.records import TABLE as RUN_TABLE
from dragonbee.moped.screens.sounds import TITLE_TUNE, settle_music
from dragonbee.moped.settings import LEVEL, OPPONENT, STRENGTH, STRICT
from dragonbee.ui import routes
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.page import MenuPage
from dragonbee.ui.settings import choice_item
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.timers import after
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer
from dragonbee.ui.widgets.drawing import Backdrop
from dragonbee.ui.widgets.item import Item, cycled
from dragonbee.ui.widgets.menu import Menu
from dragonbee.ui.widgets.text import Frame

# Translators: what waits to be continued: one level, a run of all five, or a match of two players.
_KINDS = {"moped": later("Game"), "run": later("Run"), "versus": later("Match")}
_PLAYERS = {
    # Translators: this and the next four are values of "Players". At most 20 cells.
    ("none", ""): later("One"),
    ("human", ""): later("Two"),
    ("computer", "easy"): later("Easy computer"),
    ("computer", "normal"): later("Normal computer"),
    ("computer", "hard"): later("Hard computer"),
}
_PLAYER_NOTES = {
    "none": later("Play alone, or against a friend or the computer"),
    "human": later("A match side by side, against a friend"),
    "computer": later("A match against the computer, on the same deal"),
}
_START_ROW, _CONTINUE_ROW = 2, 5
_SECONDS_TO_FIND_A_DEVICE = 1.0

_apologised_for: WeakSet[Sound] = WeakSet()


def show_options(app: DragonbeeApp) -> None:
    # A game must be saved and closed before Options can offer to continue it.
    app.close_all()
    app.open(OptionsPage())
    app.follow_player()


class OptionsPage(MenuPage[None]):
    CSS_PATH = styles(__file__, "moped.tcss")
    BINDINGS: ClassVar[Bindings] = [bind("rules"), bind("back", words=later("Home"))]

    tune = TITLE_TUNE

    def __init__(self) -> None:
        super().__init__()
        unfinished = (self.app.player.saves.to_continue(kind) for kind in _KINDS)
        self._unfinished = sorted(filter(None, unfinished), key=lambda saved: -saved.order)
        self.menu = Menu(self._items, _CONTINUE_ROW if self._unfinished else _START_ROW, spaced_from=42)
        self._frame = Frame(tr("Options"), self.menu)
        self._sound_problem = ""

    def compose(self) -> ComposeResult:
        yield from (Backdrop(self._draw_scenery), self._frame, Footer(["fire", "rules", "theme", "back"]))

    def on_mount(self) -> None:
        self.on_resize()
        settle_music(self.app)
        after(_SECONDS_TO_FIND_A_DEVICE, self, self.redraw)

    def on_resize(self) -> None:
        logo, height = logo_box(*self.app.size), self.app.size.height
        top = logo.y + logo.height + (height > 22)
        self._frame.styles.margin = (top, 0, 0, 0)
        # What is left by the frame and by the footer or the note. A longer menu scrolls.
        taken = 3 if self.app.has_class("-sideways") else 8 if self.app.touch else 5
        self.menu.styles.max_height = max(height - top - taken, 3)

    def on_menu_used(self, _: Menu.Used) -> None:
        self.app.sound.effect("menu")

    def leaving(self) -> None:
        settle_music(self.app)

    def action_back(self) -> None:
        routes.home(self.app)

    def action_rules(self) -> None:
        self.app.show_rules("moped")

    def _draw_scenery(self, sheet: Sheet) -> None:
        colours, y = sheet.look.palette.of(MopedColours), self._frame.region.bottom
        sheet.paste(0, 0, scenery(sheet.width, sheet.height, sheet.look))
        for words, ink in ((self.menu.current.note, colours.text), (self._problem(), colours.accent)):
            for line in wrapped(words, sheet.width - 2) if words else ():
                sheet.centred(y, f" {line} ", ink)
                y += 1

    def _problem(self) -> str:
        """Why there is no sound, on the first visit that knows."""
        sound = self.app.sound
        if sound.problem and sound not in _apologised_for:
            _apologised_for.add(sound)
            self._sound_problem = sound.problem
        return tr(self._sound_problem)

    def _continue(self) -> list[Item]:
        """The latest game. If a level, a run and a match all wait, left and right choose among them."""
        if not (waiting := self._unfinished):
            return []

        def change(step: int) -> None:
            self._unfinished = waiting[step:] + waiting[:step]

        about, several = waiting[0].summary, len(waiting) > 1
        name, resume = tr(_KINDS[waiting[0].game.kind]), partial(self.app.resume, waiting[0])
        note = labelled(with_commas(about.board, about.label), about.progress)
        return [
            Item(tr("Continue"), resume, name if several else f"{name}  ", change if several else None, note)
        ]

    def _items(self) -> list[Item]:
        settings = self.app.settings
        level = settings[LEVEL]
        about_level = tr(
            "{shapes} shapes, and a colour change about every {seconds} seconds",
            shapes=SHAPES_AT_START[level],
            seconds=MEAN_SECONDS[level],
        )
        if settings[STRICT]:
            about_game = tr("A new deal at level {level}, by the strict rule", level=level)
            about_run = tr("Levels 1 to 5 as one solo game, by the strict rule")
        else:
            about_game = tr("A new deal at level {level}", level=level)
            about_run = tr("Levels 1 to 5 as one solo game")
        opponent = tr(_PLAYER_NOTES[settings[OPPONENT]])
        extras = [
            *self._continue(),
            Item(tr("Players"), None, tr(_PLAYERS[self._players()]), self._change_players, opponent),
            Item(tr("Start Run"), self._start_run, note=about_run),
        ]
        return [
            choice_item(self.app, LEVEL, tr("Level"), about_level),
            choice_item(
                self.app,
                MUSIC_VOLUME,
                tr("Music Vol"),
                tr("From 0, which is silent, to {most}", most=MAX_VOLUME),
            ),
            Item(tr("Start Game"), self._start, note=about_game),
            Item(tr("Hiscore"), self._show_hiscores, note=tr("The top scores of each level")),
            Item(tr("Quit"), self.app.quit_if_saved, note=tr("End the program")),
            extras[0]._replace(apart=True),
            *extras[1:],
        ]

    def _players(self) -> tuple[str, str]:
        settings = self.app.settings
        return settings[OPPONENT], settings[STRENGTH] * (settings[OPPONENT] == "computer")

    def _change_players(self, step: int) -> None:
        opponent, strength = cycled(list(_PLAYERS), self._players(), step)
        self.app.change_settings(
            moped_opponent=opponent, computer_strength=strength or self.app.settings[STRENGTH]
        )

    def _start(self) -> None:
        player, rival = self.app.player, self.app.settings[OPPONENT]
        self.app.play(player.deal("moped") if rival == "none" else player.deal("versus", rival=rival))

    def _start_run(self) -> None:
        self.app.play(self.app.player.deal("run"))

    def _show_hiscores(self) -> None:
        """After Next level the level has moved on, but the table to see is the one just entered."""
        level, entered = self.app.settings[LEVEL], self.app.player.scores.entered
        fresh = entered and entered.table in (table_for(level - 1), RUN_TABLE)
        table = entered.table if entered and fresh else table_for(level)
        routes.hiscores(self.app, table=table)
