"""The editor's page: it joins actions to the draft, and keeps the draft on the disk and before the solver."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult

from dragonbee.core.actions import ACTIONS, PLAY
from dragonbee.dragon.layouts.editor.desk import Desk
from dragonbee.dragon.layouts.editor.draft import MIRRORS
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.editor.verdict import judge, playable
from dragonbee.dragon.screens.editor import bookmark, trial
from dragonbee.dragon.screens.editor.dialogs import EditorDialogs
from dragonbee.dragon.screens.editor.model import EditorModel
from dragonbee.dragon.screens.editor.status import Status
from dragonbee.dragon.screens.editor.table import Table
from dragonbee.drawing.chrome import draw_glossary, draw_paragraph
from dragonbee.errors import DragonbeeError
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
    "layer_up": ("climb(1)", "Up a layer"),
    "layer_down": ("climb(-1)", "Down a layer"),
    "backup": ("undo", "Undo"),
    "redo": ("redo", "Redo"),
    "mirror": ("mirror", "Next mirror"),
    "finish": ("grab", "Move the whole shape"),
    "new": ("new", "Start another"),
    "pause": ("play", "Play it"),
    "save_as": ("save", "Save"),
    "rules": ("help", "How to draw"),
}
"""By action: the method, and the words in the menu."""
_BUTTONS = {"layer_up": "Higher", "layer_down": "Lower", "backup": "Undo", "pause": "Play"}
_SECONDS_BEFORE_JUDGING = 0.25

_HOW = (
    "Draw a layer at a time; each tile shows the number of its layer. {} A layout needs an even number of "
    "tiles. Long rows and tall stacks make it hard. Your draft is kept when you leave."
)
_BY_MOUSE = "Click to place a tile or remove one, and drag for a row or a block."
_BY_TOUCH = "Tap a dot to place a tile, and a tile to remove it. Pinch and drag to look closer."
_HELP_KEYS = (
    ("left right up down", "Move by half a tile"),
    ("fire", "Place a tile, or remove one"),
    ("layer_up layer_down", "Go up or down a layer"),
    ("mirror", "Draw in a mirror: left-right, top-bottom or both"),
    ("finish", "Grab the whole shape, to move it"),
    ("backup redo", "Undo and redo"),
    ("new", "Start from nothing, or from any layout"),
    ("shuffle", "Generate a shape"),
    ("pause", "Play it, and come back"),
    ("save_as", "Save it among your layouts"),
    ("menu", "These commands, and the size of the table"),
)
_HELP_BUTTONS = (
    ("Higher", "Draw on the layer above"),
    ("Lower", "Draw on the layer below"),
    ("Undo", "Take back the last change"),
    ("Play", "Play it, and come back"),
    ("Menu", "Save it, draw in a mirror, place tiles between the dots, or start from another layout"),
)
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

    def __init__(self, editing: Editing, desk: Desk) -> None:
        super().__init__()
        self.editing, self.desk, self.model = editing, desk, EditorModel(editing)
        self.table, self.dialogs = Table(self.model), EditorDialogs(self.app, editing, desk, self.handled)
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
        self.desk.let_go()
        self._has_left = True
        self.app.warn("draft", "")
        bookmark.lift(self.app)

    def on_table_touched(self, touch: Table.Touched) -> None:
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
        self.model.message = f"Mirror: {names.get(self.editing.mirror, self.editing.mirror)}."

    def action_grab(self) -> None:
        self.editing.moving = not self.editing.moving

    def action_new(self) -> None:
        self.dialogs.offer_starts()

    def action_generate(self) -> None:
        self.dialogs.generate()

    def action_play(self) -> None:
        app, editing, desk = self.app, self.editing, self.desk
        with self._refusals("It cannot be played yet: "):
            trial.play(app, playable(editing.draft), lambda: app.go(EditorPage(editing, desk)))

    def action_save(self) -> None:
        with self._refusals("It is kept only as a draft for now: "):
            self.dialogs.ask_name()

    def action_help(self) -> None:
        self.app.open(help_page())

    def action_back(self) -> None:
        if self.editing.moving:
            self.editing.moving = False
        elif self._keeping_fails and self.editing.draft.unsaved:
            self.app.ask("Leave?", "Your draft could NOT be kept. Leave all the same?", self._leave)
        else:
            self._leave()

    def action_quit(self) -> None:
        fate = "could NOT be kept" if self._keeping_fails else "is kept"
        self.app.ask_to_quit(f"Your draft {fate}. Quit Dragonbee?")

    def action_menu(self) -> None:
        editing = self.editing
        where = "between" if self._on_dots else "only on"
        table = cycled(editing.tables, editing.table, 1)
        at_hand = _BUTTONS if self.app.look.touch and not self.app.joystick else {}
        commands = {key: words for key, (_, words) in _COMMANDS.items() if key not in at_hand}
        items = [
            Item("Back to the drawing", lambda: None, key="back"),
            *(Item(words, partial(self.app.act, key), key=key) for key, words in commands.items()),
            Item(f"A table of {table[0]} by {table[1]} tiles", partial(editing.use_table, table)),
            *[Item(f"Place tiles {where} the dots", self._change_aim)] * self.app.look.touch,
            Item("Leave the editor", partial(self.app.act, "back")),
        ]
        self.app.open(MenuDialog("Layout editor", items, passes=ACTIONS.keys() - PLAY))

    def _change_aim(self) -> None:
        self._on_dots = not self._on_dots
        self.model.message = "" if self._on_dots else "Tiles now go by half steps. Pinch to aim more easily."

    def _hints(self) -> list[Hint]:
        editing = self.editing
        fire = "Done" if editing.moving else "Remove" if editing.target else "Place"
        labels = {"fire": f"{fire:6}", "layer_up": "Up", "layer_down": "Down", "backup": "Undo"}
        labels |= {"mirror": "Mirror", "pause": "Play", "save_as": "Save", "rules": "Help"}
        return [*labels.items(), "menu"]

    def _buttons(self) -> list[Hint]:
        if self.editing.moving:
            return ["left", "up", "down", "right", ("fire", "Done")]
        return [*_BUTTONS.items(), "menu"]

    @contextmanager
    def _refusals(self, lead: str = "") -> Iterator[None]:
        try:
            yield
        except DragonbeeError as error:
            self.model.message = lead + error.cause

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
            self.desk.keep(self.editing.draft)
        except DragonbeeError as error:
            warning = f"The draft is not being kept: {error.reason}."
        self._keeping_fails = bool(warning)
        self.app.warn("draft", warning)

    async def _judge(self) -> None:
        draft = self.editing.draft
        if draft.tiles and len(draft.tiles) % 2 == 0:
            await asyncio.sleep(_SECONDS_BEFORE_JUDGING)
            with self._refusals("The solver cannot answer: "):
                self.model.verdict = await self.app.searcher.run(judge, draft)


def help_page() -> RulesPage:
    return RulesPage("How to draw a layout", {"Editor": _draw_help})


def _draw_help(sheet: Sheet) -> int:
    box = column_of(sheet)
    how = _HOW.format(_BY_TOUCH if sheet.look.touch else _BY_MOUSE)
    y = draw_paragraph(sheet, box.x, 0, box.width, how, sheet.ui.text) + 1
    if sheet.look.touch:
        return draw_glossary(sheet, box._replace(y=y), _HELP_BUTTONS, 8, sheet.look)
    keys = [(" ".join(map(sheet.keymap.label, actions.split())), words) for actions, words in _HELP_KEYS]
    keys += [("Joystick", "Start, or a hold of fire, opens the menu")] * sheet.joystick
    return draw_glossary(sheet, box._replace(y=y), keys, 20 if box.width > 60 else 8, sheet.look)
