"""The layout picker: a list to search, and a picture of the layout under the cursor."""

import random
from collections.abc import Callable
from functools import partial
from typing import ClassVar, Protocol

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widgets import Input, OptionList
from textual.widgets.option_list import Option

from dragonbee.core.clock import clock_text
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.drawing.previews import layout_preview
from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.dragon.layouts.finding import matching
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import Entry, name_key, open_library
from dragonbee.dragon.records import table_for
from dragonbee.dragon.screens.wording import size_of
from dragonbee.drawing.canvas import fitted, width_of
from dragonbee.drawing.chrome import draw_paragraph
from dragonbee.errors import DragonbeeError
from dragonbee.language import later, sentences, tr, tr_as, tr_count, with_commas
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import TextDialog
from dragonbee.ui.page import MenuPage
from dragonbee.ui.shell.keymap import Bindings, Press, bind
from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import InFocus
from dragonbee.ui.widgets import styles
from dragonbee.ui.widgets.bars import Footer, Hint, TitleBar
from dragonbee.ui.widgets.buttons import TAB_BINDINGS, Buttons
from dragonbee.ui.widgets.drawing import Drawing
from dragonbee.ui.widgets.field import Field
from dragonbee.ui.widgets.rows import Line, Row, Rows


class LayoutList(Rows, inherit_bindings=False):
    BINDINGS: ClassVar[Bindings] = [
        *(bind(action, "page_up", later("Page up")) for action in ("left", "fast_left")),
        *(bind(action, "page_down", later("Page down")) for action in ("right", "fast_right")),
        *Rows.SELECTING,
    ]

    def render_lines(self, crop: Region) -> list[Strip]:
        # Left alone, the first frame would show the top of the list, and parse those layouts too.
        if not self.virtual_size:
            self.scroll_to_highlight()
        return super().render_lines(crop)


class Manager(Protocol):
    """Makes and changes layouts. It is handed in, because the editor opens this picker too."""

    def new(self) -> None: ...

    def edit(self, entry: Entry) -> None: ...


class LayoutPicker(MenuPage[Layout | None]):
    """Letters search. Past either end of the list are the buttons, so a joystick can do everything."""

    CSS_PATH = styles(__file__, "dragon.tcss")
    AUTO_FOCUS = "LayoutList"
    BINDINGS: ClassVar[Bindings] = [
        *TAB_BINDINGS,
        bind("up", "step(-1)"),
        bind("down", "step(1)"),
        bind("menu", "edit"),
    ]

    def __init__(
        self,
        current: str = "",
        manager: "Callable[[DragonbeeApp, Callable[[str], object]], Manager] | None" = None,
    ) -> None:
        """A `manager` adds the buttons New and Edit."""
        super().__init__()
        self.entries: list[Entry] = []
        self.found: list[Entry] = []
        self._bests = self.app.player.scores.bests()
        self._refusals: dict[Entry, DragonbeeError] = {}
        self.list, self.field = LayoutList(), Field("", MAX_NAME, placeholder=tr("Type to search"))
        self.list.follows_mouse = not self.list.touch
        self.field.select_on_focus = False
        own = ((tr_as("layout", "New"), "new"), (tr("Edit"), "edit")) if manager else ()
        # Search is for a joystick. A finger has the field itself.
        search = () if self.list.touch else ((tr("Search"), "search"),)
        self._buttons = Buttons(*search, (tr("Random"), "random"), *own, (tr("Back"), "leave"))
        self._manager = manager(self.app, self._reload) if manager else None
        self._load(current)

    @property
    def current(self) -> Entry | None:
        return self.found[self.list.highlighted or 0] if self.found else None

    def compose(self) -> ComposeResult:
        yield TitleBar(tr("Choose a layout"), self._count)
        with Container(classes="body"):
            yield Vertical(self.field, Drawing(self._draw_headings, id="headings"), self.list, id="names")
            yield Vertical(self._buttons, Drawing(self._draw_details), id="details")
        yield Footer(self._hints, buttons=())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._manager is not None or action != "edit"

    def intercept(self, press: Press) -> bool:
        # Space is fire until there is a word for it to follow.
        types = bool(press.text.strip() or (press.text and self.field.value))
        if types:
            self.typed(press.text)
        elif press.key == "backspace" or (press.pad is not None and self.focused is self.field):
            self.set_focus(self.list if press.pad is not None else self.field)
        return types

    def typed(self, text: str) -> None:
        self.set_focus(self.field)
        self.field.typed(text)

    def on_input_changed(self, _: Input.Changed) -> None:
        before, self.found = self.current, matching(self.entries, self.field.value)
        self._fill(self.found.index(before) if before and not self.field.value.strip() else 0)
        if not self.field.value:
            self.set_focus(self.list)

    def on_input_submitted(self, _: Input.Submitted) -> None:
        self.action_choose()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        self.action_choose()

    def action_choose(self) -> None:
        if entry := self.current:
            try:
                layout = entry.playable()
            except DragonbeeError as error:
                self._refusals[entry] = error
            else:
                self.close(layout)

    def action_back(self) -> None:
        if self.field.value:
            self.field.clear()
        else:
            self.action_leave()

    def action_leave(self) -> None:
        self.close(None)

    def action_step(self, step: int) -> None:
        index, last = self.list.highlighted or 0, len(self.found) - 1
        if last >= 0 and self.focused in self._buttons.choices:
            self._point_at(0 if step > 0 else last)
        elif 0 <= index + step <= last:
            self._point_at(index + step)
        else:
            self._buttons.take_focus()

    def action_search(self) -> None:
        def given(query: str | None) -> None:
            if query is not None:
                self.field.replace(query, 0, MAX_NAME)
                self.set_focus(self.list)

        self.app.open(TextDialog(tr("Search"), tr("Part of a layout's name"), "", MAX_NAME), given)

    def action_random(self) -> None:
        if others := [n for n in range(len(self.found)) if n != self.list.highlighted]:
            self._point_at(random.choice(others))

    def action_new(self) -> None:
        if self._manager:
            self._manager.new()

    def action_edit(self) -> None:
        if self._manager and self.current:
            self._manager.edit(self.current)

    def _load(self, name: str, otherwise: int = 0) -> None:
        self.entries = self.found = open_library(self.app.home).entries
        key, last = name_key(name), len(self.entries) - 1
        named = (n for n, entry in enumerate(self.entries) if name_key(entry.name) == key)
        self._fill(next(named, min(otherwise, last)))

    def _reload(self, name: str) -> None:
        index = self.entries.index(self.current) if self.current else 0
        self.field.clear()
        self._load(name, index)
        self.set_focus(self.list)

    def _point_at(self, index: int) -> None:
        self.list.highlighted = index
        self.set_focus(self.list)

    def _fill(self, index: int) -> None:
        self.list.fill((Option(Row(partial(self._lines, entry))) for entry in self.found), index)
        self.redraw()

    def in_focus(self) -> InFocus:
        """While a name is typed, a listener hears the layout that Enter would choose."""
        focus, words = super().in_focus(), self._spoken_layout()
        return focus._replace(words=words) if self.focused is self.list else focus._replace(details=(words,))

    def _spoken_layout(self) -> str:
        if self.list.highlighted is None:
            return tr("No layout has that name.")
        entry = self.found[self.list.highlighted]
        if not isinstance(found := entry.read(), Design):
            return tr("{name}, faulty", name=entry.name)
        best = self._bests.get(table_for(found.layout).key)
        words = tr_count(
            "{name}, {count} tile",
            "{name}, {count} tiles",
            len(found.layout.slots),
            name=title_of(entry.name),
        )
        return (
            words if best is None else tr("{layout}. Best time {time}", layout=words, time=clock_text(best))
        )

    def _count(self) -> str:
        total = len(self.entries)
        if self.field.value:
            return tr_count(
                "{found} of {count} layout", "{found} of {count} layouts", total, found=len(self.found)
            )
        return tr_count("{count} layout", "{count} layouts", total)

    def _hints(self) -> list[Hint]:
        paging: list[Hint] = ["left", "right"] if self.focused is self.list else []
        return ["fire", *paging, ("back", tr_as("search", "Clear") if self.field.value else tr("Back"))]

    def _lines(self, entry: Entry, _: bool) -> list[Line]:
        found = entry.read()
        if not isinstance(found, Design):
            # Translators: said of a layout that cannot be played. At most 11 cells.
            return [(Content(title_of(entry.name)), Content.styled(tr("faulty"), "$bad"))]
        best = self._bests.get(table_for(found.layout).key)
        time = "-" if best is None else clock_text(best)
        return [
            (
                Content(title_of(entry.name)),
                Content.assemble(f"{len(found.layout.slots):3}", (f"{time:>8}", "$accent")),
            )
        ]

    def _draw_headings(self, sheet: Sheet) -> None:
        width = self.list.scrollable_content_region.width
        sheet.text(
            2, 0, tr_as("layout", "Name") if self.found else tr("No layout has that name."), sheet.ui.muted
        )
        if self.found:
            # Translators: "Best" heads a column of best times. At most 7 cells each.
            tiles, best = tr("Tiles"), fitted(tr("Best"), 7)
            sheet.text(max(width, 20) - 9 - width_of(tiles), 0, tiles, sheet.ui.muted)
            sheet.text(max(width, 20) - 1 - width_of(best), 0, best, sheet.ui.muted)

    def _draw_details(self, sheet: Sheet) -> None:
        if (entry := self.current) is None:
            return
        found = self._refusals.get(entry) or entry.read()
        if isinstance(found, DragonbeeError):
            words = tr("This layout cannot be played.")
            draw_paragraph(sheet, 0, 1, sheet.width, f"{words}\n\n{found}", sheet.ui.bad)
            return
        layout, author, about, _ = found
        y = max(sheet.height - 3, 1)
        sheet.paste(0, 0, layout_preview(layout, sheet.width, y, sheet.look))
        sheet.spot(sheet.box._replace(height=y), self.action_choose)
        facts = with_commas(*size_of(layout))
        sheet.text(
            0, y, fitted(title_of(layout.name), sheet.width - width_of(facts) - 2), sheet.ui.accent, bold=True
        )
        sheet.text(sheet.width - width_of(facts), y, facts, sheet.ui.text)
        about, credit = tr(about) if entry.built_in else about, author and tr("By {author}.", author=author)
        draw_paragraph(sheet, 0, y + 1, sheet.width, sentences(about, credit), sheet.ui.muted)
