"""The editor's dialogs: what to start from, and saving. Neither loses anything unasked."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.layout import MAX_NAME, Layout
from dragonbee.dragon.layouts.editor.draft import Draft
from dragonbee.dragon.layouts.editor.draft_store import DraftStore
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.editor.generating import generate
from dragonbee.dragon.layouts.editor.verdict import playable
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import find_entry
from dragonbee.dragon.layouts.saving import NameTakenError, save_layout
from dragonbee.dragon.records import table_for
from dragonbee.dragon.screens.picker import LayoutPicker
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr, tr_count, with_commas
from dragonbee.session.chance import random_number
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import MenuDialog, TextDialog
from dragonbee.ui.widgets.item import Item


class EditorDialogs:
    def __init__(
        self, app: DragonbeeApp, editing: Editing, store: DraftStore, changed: Callable[[], object]
    ) -> None:
        self._app, self._editing, self._store, self._changed = app, editing, store, changed

    def offer_starts(self) -> None:
        others = [
            Item(_about(draft), partial(self._take, path))
            for path, draft in self._store.unheld().items()
            if draft.unsaved and path != self._store.path
        ]
        items = [
            Item(tr("An empty table"), partial(self.start, Draft())),
            Item(tr("A generated shape"), self.generate),
            Item(tr("Another layout"), self._pick),
            *others,
            Item(
                tr("Go on with this draft") if self._editing.draft.tiles else tr("Back"),
                lambda: None,
                key="back",
            ),
        ]
        self._app.open(MenuDialog(tr("Start from"), items))

    def generate(self) -> None:
        self.start(Draft.of(Design(generate(random_number()))))

    def start(self, draft: Draft) -> None:
        def go() -> None:
            self._editing.start(draft)
            self._changed()

        if self._editing.draft.unsaved:
            self._app.ask(tr("Start another?"), tr("This draft is not saved as a layout. Give it up?"), go)
        else:
            go()

    def ask_name(self, suggestion: str = "", words: str = "") -> None:
        """Raises unless the draft is a layout that can be played."""
        draft = self._editing.draft
        playable(draft)
        words = words or tr("A name for this layout:")
        suggestion = suggestion or _suggestion(self._app, draft)
        self._app.open(
            TextDialog(tr("Save the layout"), words, suggestion, MAX_NAME, needed=True), self._save
        )

    def _take(self, path: Path) -> None:
        try:
            self._store.keep(self._editing.draft)
        except DragonbeeError as error:
            self._app.notice(tr("This draft could not be kept: {error}", error=error), trouble=True)
        else:
            self._editing.turn_to(self._store.take(path))
            self._changed()

    def _pick(self) -> None:
        def picked(layout: Layout | None) -> None:
            if layout and isinstance(found := picker.current and picker.current.read(), Design):
                self.start(Draft.of(found))

        self._app.open(picker := LayoutPicker(), picked)

    def _save(self, name: str | None, agreed: bool = False) -> None:
        app, draft = self._app, self._editing.draft
        if not name:
            return
        design = replace(draft, name=name).design()
        try:
            save_layout(app.home, design, draft.origin if name == draft.name else "", agreed)
        except NameTakenError:
            app.ask(
                tr("Replace?"),
                tr("You have another layout called {name}.", name=name),
                partial(self._save, name, True),
            )
        except DragonbeeError as error:
            self.ask_name(name, tr("Not saved: {cause}.", cause=error.cause))
        else:
            self._editing.saved_as(design.layout)
            app.player.retitle(table_for(design.layout))
            self._changed()
            app.notice(tr("Saved as {name}. It is in the list of layouts.", name=design.layout.name))


def _about(draft: Draft) -> str:
    name, tiles = (
        title_of(draft.name) or tr("A draft"),
        tr_count("{count} tile", "{count} tiles", len(draft.tiles)),
    )
    return with_commas(name, tiles)


def _suggestion(app: DragonbeeApp, draft: Draft) -> str:
    try:
        return (
            draft.name
            if find_entry(app.home, draft.name).can_be_rewritten
            # Translators: the name suggested for a player's copy of a layout.
            else tr("My {layout}", layout=title_of(draft.name))
        )
    except DragonbeeError:
        return draft.name or tr("My layout")
