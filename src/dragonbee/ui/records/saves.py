"""The saved games: a list, and a picture of the game under the cursor."""

from functools import partial
from pathlib import Path
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from dragonbee.core.clock import time_text
from dragonbee.drawing.chrome import filled
from dragonbee.errors import DragonbeeError
from dragonbee.language import in_sentence, later, tr, tr_as, tr_count
from dragonbee.storage.saved_games import Problem
from dragonbee.storage.savefile import (
    ASIDE,
    FINISHED,
    LEFT,
    MAX_SAVE_NAME,
    NAMED,
    PLAYING,
    NameTakenError,
    SavedGame,
    now,
)
from dragonbee.text import plain
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.page import MenuPage
from dragonbee.ui.records.dates import day_text, hour_text, moment_text
from dragonbee.ui.shell.keymap import Bindings, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, TitleBar
from dragonbee.ui.widgets.buttons import TAB_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.rows import Line, Row, Rows
from dragonbee.ui.widgets.text import Frame, Words

_GAUGE = 8
_STATES = {
    PLAYING: later("Saved automatically as you play."),
    ASIDE: later("Set aside for another game. Rename it to keep it for good."),
    LEFT: later("Left for a new game. Rename it to keep it for good."),
    FINISHED: later("Finished. Rename it to keep it for good."),
    NAMED: later("Stays as it is: play goes on in a copy."),
}


class SaveList(Rows, can_focus=False):
    # The pointer crosses other rows on its way to the buttons.
    follows_mouse = False


class SavesPage(MenuPage[None]):
    """Up and down choose a game, left and right choose what to do with it."""

    CSS_PATH = styles(__file__, "saves.tcss")
    BINDINGS: ClassVar[Bindings] = [
        *TAB_BINDINGS,
        bind("up", "step(-1)"),
        bind("down", "step(1)", later("Next game")),
        bind("fast_left", "leaf(-1)"),
        bind("fast_right", "leaf(1)"),
        Binding("delete", "delete"),
        Binding("f2", "rename"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[str] = []
        """The files' names. Only those that come into view are read."""
        self._read: dict[str, SavedGame | Problem] = {}
        self.list, self._facts = SaveList(), Static()
        self._details = Frame("", Drawing(self._draw_picture), self._facts, id="details")
        self._buttons = Buttons(
            (tr("Resume"), "open"), (tr("Rename"), "rename"), (tr("Delete"), "delete"), (tr("Back"), "back")
        )
        self._load()

    @property
    def current(self) -> SavedGame | Problem | None:
        return self._row(self.rows[self.list.highlighted or 0]) if self.rows else None

    def compose(self) -> ComposeResult:
        key = tr("Save as") if self.app.look.touch else self.app.keymap.label("save_as")
        yield TitleBar(tr("Saved games"), lambda: tr_count("{count} game", "{count} games", len(self.rows)))
        with Vertical(classes="body"):
            yield Horizontal(self.list, self._details, id="games")
            with Vertical(id="no-games"):
                yield Words(tr("No saved games yet.") + "\n", classes="accent centred")
                yield Words(
                    tr("Games are saved as you play, and {key} keeps one under a name.", key=key),
                    classes="centred",
                )
            yield self._buttons
        yield Footer(lambda: ["down", "right", "fire", "back"] if self.rows else ["back"], buttons=())

    def on_mount(self) -> None:
        self.app.follow_player()
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        if row := self.current:
            self._details.entitle(_heading(row))
            self._facts.update(_facts(row, with_file=not self.app.visitor), layout=False)
            finished = isinstance(row, SavedGame) and row.game.finished
            self._buttons.choices[0].label = tr_as("verb", "Replay") if finished else tr("Resume")

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        self.action_open()

    def action_back(self) -> None:
        self.close(None)

    def action_step(self, step: int) -> None:
        self.list.move(step)

    def action_leaf(self, step: int) -> None:
        self.list.move(step * max(self.list.size.height // 3, 1))

    def action_open(self) -> None:
        if isinstance(row := self.current, SavedGame):
            self.app.resume(row._replace(result_waits=False))
        elif row:
            self.app.notice(tr("This file cannot be opened."))

    def action_rename(self) -> None:
        if isinstance(row := self.current, SavedGame):
            dialog = TextDialog(
                tr("Rename"), tr("A name for this game:"), _heading(row), MAX_SAVE_NAME, needed=True
            )
            self.app.open(dialog, partial(self._rename, row))
        else:
            self.action_open()

    def _rename(self, saved: SavedGame, name: str | None, replace: bool = False) -> None:
        if not name:
            return
        try:
            self._load(self.app.player.rename_save(saved, name, replace).path)
        except NameTakenError:
            again = partial(self._rename, saved, name, True)
            self.app.ask(tr("Replace?"), tr("There is a save called {name}.", name=name), again)
        except DragonbeeError as error:
            self.app.notice(tr("Not renamed. {error}", error=error), trouble=True)

    def action_delete(self) -> None:
        if row := self.current:
            self.app.ask(
                tr("Delete?"),
                tr("{name} will be gone for good.", name=_heading(row)),
                partial(self._delete, row.path),
            )

    def _delete(self, path: Path) -> None:
        try:
            self.app.player.delete_save(path)
        except DragonbeeError as error:
            self.app.notice(tr("Not deleted. {error}", error=error), trouble=True)
        else:
            self._load(None)

    def _load(self, at: Path | None = None) -> None:
        self.rows, self._read = self.app.player.saves.names(), {}
        index = self.rows.index(at.name) if at and at.name in self.rows else self.list.highlighted or 0
        self.list.fill((Option(Row(partial(self._lines, name), 2)) for name in self.rows), index, spaced=True)
        self.set_class(not self.rows, "empty")
        *for_a_game, back = self._buttons.choices
        for choice in for_a_game:
            choice.display = bool(self.rows)
        if self.is_mounted:
            self.set_focus(for_a_game[0] if self.rows else back)
            self.redraw()

    def _row(self, name: str) -> SavedGame | Problem:
        if name not in self._read:
            self._read[name] = self.app.player.saves.look_at(name)
            self.call_later(self.app.follow_player)
        return self._read[name]

    def _lines(self, name: str, _: bool) -> list[Line]:
        return _lines(self._row(name))

    def _draw_picture(self, sheet: Sheet) -> None:
        sheet.fill(sheet.box, sheet.ui.panel)
        if isinstance(row := self.current, SavedGame):
            sheet.paste(
                0,
                0,
                self.app.previews_of(row.game.kind).picture(row.game, sheet.width, sheet.height, sheet.look),
            )
            sheet.spot(sheet.box, self.action_open)


def _heading(row: SavedGame | Problem) -> str:
    if isinstance(row, Problem):
        return plain(row.path.name)
    return row.name or f"{row.summary.title} {in_sentence(row.summary.label)}"


def _when(saved: SavedGame) -> str:
    """Saves of one deal have one heading, so the time of day and the state tell them apart."""
    tags = {
        # Translators: the game in play. At most 9 cells.
        PLAYING: tr_as("save", "playing"),
        # Translators: set aside for another game. At most 9 cells.
        ASIDE: tr_as("save", "aside"),
        # Translators: abandoned for a new game. At most 9 cells.
        LEFT: tr_as("save", "left"),
    }
    day = day_text(saved.date)
    return f"{tags.get(saved.state, '')} {hour_text(saved.date) if day == day_text(now()) else day}".strip()


def _lines(row: SavedGame | Problem) -> list[Line]:
    if isinstance(row, Problem):
        return [
            (Content(_heading(row)), Content()),
            (Content.styled(tr("Cannot be opened"), "$bad"), Content()),
        ]
    about, done = row.summary, filled(row.summary.fraction, _GAUGE)
    progress = Content.assemble(
        ("━" * done, "$good"), (f"{'─' * (_GAUGE - done)} {about.progress}", "$muted")
    )
    heading = Content.styled(_heading(row), "bold $accent" if row.name else "bold")
    return [
        (heading, Content.styled(_when(row), "$muted")),
        (progress, Content.styled(time_text(row.seconds, about.penalty), "$muted")),
    ]


def _facts(row: SavedGame | Problem, with_file: bool) -> Content:
    if isinstance(row, Problem):
        return Content.styled(
            tr("This file cannot be opened:\n{cause}.", cause=plain(row.error.cause)), "$bad"
        )
    notes = f"{tr(_STATES[row.state])}\n{plain(row.path.name) * with_file}"
    saved = tr("Saved {date}", date=moment_text(row.date))
    return Content.assemble(f"{row.summary.line}\n{saved}\n", (notes, "$muted"))
