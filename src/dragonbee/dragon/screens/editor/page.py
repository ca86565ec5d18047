"""The editor's page: it joins actions to the draft, and keeps the draft on the disk and before the solver."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.core.actions import ACTIONS, PLAY
from dragonbee.dragon.layouts.editor.draft import MIRRORS
from dragonbee.dragon.layouts.editor.draft_store import DraftStore
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.editor.verdict import judge, playable
from dragonbee.dragon.screens.editor import bookmark, trial
from dragonbee.dragon.screens.editor.dialogs import EditorDialogs
from dragonbee.dragon.screens.editor.model import EditorModel
from dragonbee.dragon.screens.editor.status import Status
from dragonbee.dragon.screens.editor.table import DraftTable
from dragonbee.drawing.canvas import width_of
from dragonbee.drawing.chrome import draw_glossary, draw_paragraph
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, tr, tr_as
from dragonbee.ui import routes
from dragonbee.ui.dialogs import MenuDialog
from dragonbee.ui.page import AppPage
from dragonbee.ui.rules import RulesPage, column_of
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.page import FOLDED_SIZE
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.widgets.bars import Footer, Hint
from dragonbee.ui.widgets.item import Item, cycled

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_STEPS |= {"fast_left": (-4, 0), "fast_right": (4, 0)}
_COMMANDS = {
    "layer_up": ("climb(1)", later("Up a layer")),
    "layer_down": ("climb(-1)", later("Down a layer")),
    "backup": ("undo", later("Undo")),
    "redo": ("redo", later("Redo")),
    "mirror": ("mirror", later("Next mirror")),
    "finish": ("grab", later("Move the whole shape")),
    "new": ("new", later("Start another")),
    "pause": ("play", later("Play it")),
    "save_as": ("save", later("Save")),
    "rules": ("help", later("How to draw")),
}
"""By action: the method, and the words in the menu."""
_BUTTONS = {
    # Translators: buttons for the layer above and below, to undo and to play. At most 7 cells each.
    "layer_up": later("Higher"),
    "layer_down": later("Lower"),
    "backup": later("Undo"),
    "pause": later("Play"),
}
_SECONDS_BEFORE_JUDGING = 0.25

_HOW = later(
    "Draw a layer at a time; each tile shows the number of its layer. {how} A layout needs an even number "
    "of tiles. Long rows and tall stacks make it hard. Your draft is kept when you leave."
)
_BY_MOUSE = later("Click to place a tile or remove one, and drag for a row or a block.")
_BY_TOUCH = later("Tap a dot to place a tile, and a tile to remove it. Pinch and drag to look closer.")
_HELP_KEYS = (
    ("left right up down", later("Move by half a tile")),
    ("fire", later("Place a tile, or remove one")),
    ("layer_up layer_down", later("Go up or down a layer")),
    ("mirror", later("Draw in a mirror: left-right, top-bottom or both")),
    ("finish", later("Grab the whole shape, to move it")),
    ("backup redo", later("Undo and redo")),
    ("new", later("Start from nothing, or from any layout")),
    ("shuffle", later("Generate a shape")),
    ("pause", later("Play it, and come back")),
    ("save_as", later("Save it among your layouts")),
    ("menu", later("These commands, and the size of the table")),
)
_HELP_BUTTONS = (
    (later("Higher"), later("Draw on the layer above")),
    (later("Lower"), later("Draw on the layer below")),
    (later("Undo"), later("Take back the last change")),
    (later("Play"), later("Play it, and come back")),
    (
        later("Menu"),
        later("Save it, draw in a mirror, place tiles between the dots, or start from another layout"),
    ),
)
_MIRROR_WORDS = {
    "off": later("Mirror: off."),
    "left-right": later("Mirror: left-right."),
    "top-bottom": later("Mirror: top-bottom."),
    "both": later("Mirror: both."),
}
_TURNED_MIRRORS = {"left-right": "top-bottom", "top-bottom": "left-right"}


class EditorPage(AppPage[str]):
    """Closes with the name of the draft."""

    DEFAULT_CLASSES = "notices-above"
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, f"step{step}") for action, step in _STEPS.items()),
        *(bind(action, method) for action, (method, _) in _COMMANDS.items()),
        bind("shuffle", "generate"),
        bind("next", "climb(1)"),
        bind("previous", "climb(-1)"),
        *map(bind, ("fire", "menu", "back")),
    ]

    least_size = FOLDED_SIZE

    def __init__(self, editing: Editing, store: DraftStore) -> None:
        super().__init__()
        self.editing, self.store, self.model = editing, store, EditorModel(editing)
        self.table, self.dialogs = (
            DraftTable(self.model),
            EditorDialogs(self.app, editing, store, self.handled),
        )
        self._keeping_fails = self._has_left = False
        self._on_dots = True
        self._kept: object = None
        self._judged: object = None

    def compose(self) -> ComposeResult:
        yield from (self.table, Status(self.model), Footer(self._hints, self._buttons))

    def on_mount(self) -> None:
        bookmark.place(self.app, bookmark.EDITOR)
        self.call_after_refresh(self.handled)

    def intercept(self, press: Press) -> bool:
        self.model.message, self.table.follows_cursor = "", True
        self.table.cursor_shown |= press.action in PLAY and (bool(press.key) or press.pad is not None)
        self.editing.release()
        return False

    def handled(self) -> None:
        self._keep()
        tiles = self.editing.draft.tiles
        if tiles is not self._judged and self.is_running:
            self._judged, self.model.verdict = tiles, None
            self.run_worker(self._judge, exclusive=True)  # type: ignore[arg-type]
        self.redraw()

    def leaving(self) -> None:
        self._keep()
        self.store.let_go()
        self._has_left = True
        self.app.warn("draft", "")
        bookmark.lift(self.app)

    def on_draft_table_touched(self, touch: DraftTable.Touched) -> None:
        editing, self.table.follows_cursor = self.editing, False
        before = editing.cursor
        with self._refusals():
            if touch.held:
                self.model.message = ""
                editing.drag(touch.x, touch.y)
                return
            editing.point(touch.x, touch.y, touch.tapped and self._on_dots)
            if touch.pressed or editing.cursor != before:
                self.model.message = ""
            if touch.pressed:
                editing.press()

    def on_mouse_up(self) -> None:
        self.editing.release()

    def action_step(self, across: int, down: int) -> None:
        with self._refusals():
            self.editing.step(*((down, -across) if self.table.turned else (across, down)))

    def action_climb(self, layers: int) -> None:
        with self._refusals():
            self.editing.climb(layers)

    def action_fire(self) -> None:
        with self._refusals():
            self.editing.press()
        self.editing.release()
        self.editing.moving = False

    def action_undo(self) -> None:
        with self._refusals():
            self.editing.undo()

    def action_redo(self) -> None:
        with self._refusals():
            self.editing.redo()

    def action_mirror(self) -> None:
        self.editing.mirror = cycled(list(MIRRORS), self.editing.mirror, 1)
        names = _TURNED_MIRRORS if self.table.turned else {}
        self.model.message = tr(_MIRROR_WORDS[names.get(self.editing.mirror, self.editing.mirror)])

    def action_grab(self) -> None:
        self.editing.moving = not self.editing.moving

    def action_new(self) -> None:
        self.dialogs.offer_starts()

    def action_generate(self) -> None:
        self.dialogs.generate()

    def action_play(self) -> None:
        app, editing, store = self.app, self.editing, self.store
        with self._refusals(later("It cannot be played yet: {cause}")):
            trial.play(app, playable(editing.draft), lambda: app.go(EditorPage(editing, store)))

    def action_save(self) -> None:
        with self._refusals(later("It is kept only as a draft for now: {cause}")):
            self.dialogs.ask_name()

    def action_help(self) -> None:
        self.app.open(help_page())

    def action_back(self) -> None:
        if self.editing.moving:
            self.editing.moving = False
        elif self._keeping_fails and self.editing.draft.unsaved:
            self.app.ask(tr("Leave?"), tr("Your draft could NOT be kept. Leave all the same?"), self._leave)
        else:
            self._leave()

    def action_quit(self) -> None:
        self.app.ask_to_quit(
            tr("Your draft could NOT be kept. Quit Dragonbee?")
            if self._keeping_fails
            else tr("Your draft is kept. Quit Dragonbee?")
        )

    def action_menu(self) -> None:
        editing = self.editing
        aim = tr("Place tiles between the dots") if self._on_dots else tr("Place tiles only on the dots")
        table = cycled(editing.tables, editing.table, 1)
        at_hand = _BUTTONS if self.app.look.touch and not self.app.joystick else {}
        commands = {key: tr(words) for key, (_, words) in _COMMANDS.items() if key not in at_hand}
        items = [
            Item(tr("Back to the drawing"), lambda: None, key="back"),
            *(Item(words, partial(self.app.act, key), key=key) for key, words in commands.items()),
            Item(
                tr("A table of {width} by {height} tiles", width=table[0], height=table[1]),
                partial(editing.use_table, table),
            ),
            *[Item(aim, self._change_aim)] * self.app.look.touch,
            Item(tr("Leave the editor"), partial(self.app.act, "back")),
        ]
        self.app.open(MenuDialog(tr("Layout editor"), items, passes=ACTIONS.keys() - PLAY))

    def _change_aim(self) -> None:
        self._on_dots = not self._on_dots
        self.model.message = (
            "" if self._on_dots else tr("Tiles now go by half steps. Pinch to aim more easily.")
        )

    def _hints(self) -> list[Hint]:
        editing = self.editing
        # Translators: hints for a key, in the layout editor. At most 8 cells each.
        done, remove, place = tr("Done"), tr("Remove"), tr_as("a tile", "Place")
        fire = done if editing.moving else remove if editing.target else place
        # The other hints keep still while this one changes.
        fire += " " * (max(map(width_of, (done, remove, place))) - width_of(fire))
        labels = {
            "fire": fire,
            "layer_up": tr_as("a layer", "Up"),
            "layer_down": tr_as("a layer", "Down"),
            "backup": tr("Undo"),
        }
        labels |= {
            "mirror": tr("Mirror"),
            "pause": tr("Play"),
            "save_as": tr("Save"),
            "rules": tr_as("instructions", "Help"),
        }
        return [*labels.items(), "menu"]

    def _buttons(self) -> list[Hint]:
        if self.editing.moving:
            return ["left", "up", "down", "right", ("fire", tr("Done"))]
        return [*((action, tr(words)) for action, words in _BUTTONS.items()), "menu"]

    @contextmanager
    def _refusals(self, words: str = "") -> Iterator[None]:
        try:
            yield
        except DragonbeeError as error:
            self.model.message = tr(words, cause=error.cause) or error.cause

    def _leave(self) -> None:
        if self.app.pages[0] is self:
            routes.home(self.app)
        else:
            self.close(self.editing.draft.name)

    def _keep(self) -> None:
        if self._has_left or (self.editing.draft is self._kept and not self._keeping_fails):
            return
        self._kept, warning = self.editing.draft, ""
        try:
            self.store.keep(self.editing.draft)
        except DragonbeeError as error:
            warning = tr("The draft is not being kept: {cause}.", cause=error.reason)
        self._keeping_fails = bool(warning)
        self.app.warn("draft", warning)

    async def _judge(self) -> None:
        draft = self.editing.draft
        if draft.tiles and len(draft.tiles) % 2 == 0:
            await asyncio.sleep(_SECONDS_BEFORE_JUDGING)
            with self._refusals(later("The solver cannot answer: {cause}")):
                self.model.verdict = await self.app.searcher.run(judge, draft)


def help_page() -> RulesPage:
    return RulesPage(tr("How to draw a layout"), {tr("Editor"): _draw_help})


def _draw_help(sheet: Sheet) -> int:
    box = column_of(sheet)
    how = tr(_HOW, how=tr(_BY_TOUCH if sheet.look.touch else _BY_MOUSE))
    y = draw_paragraph(sheet, box.x, 0, box.width, how, sheet.ui.text) + 1
    if sheet.look.touch:
        buttons = [(tr(button), tr(words)) for button, words in _HELP_BUTTONS]
        return draw_glossary(sheet, box._replace(y=y), buttons, 8, sheet.look)
    keys = [(" ".join(map(sheet.keymap.label, actions.split())), tr(words)) for actions, words in _HELP_KEYS]
    keys += [(tr("Joystick"), tr("Start, or a hold of fire, opens the menu"))] * sheet.joystick
    return draw_glossary(sheet, box._replace(y=y), keys, 20 if box.width > 60 else 8, sheet.look)
