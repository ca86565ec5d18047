"""What the picker can do to a layout: open the editor on it, rename it or delete it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from dragonbee.dragon.layout import DRAGON, MAX_NAME
from dragonbee.dragon.layouts.editor.draft_store import rename_drafts
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.layouts.library import Entry, name_key
from dragonbee.dragon.layouts.saving import delete_layout, rename_layout
from dragonbee.dragon.records import table_for
from dragonbee.dragon.screens.editor import opening
from dragonbee.dragon.settings import LAYOUT
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.text import plain
from dragonbee.ui.app import DragonbeeApp
from dragonbee.ui.dialogs import MenuDialog, TextDialog
from dragonbee.ui.widgets.item import Item


class LayoutManager:
    def __init__(self, app: DragonbeeApp, changed: Callable[[str], object]) -> None:
        """`changed` is given the name of the layout to point at."""
        self._app, self._changed = app, changed

    def new(self) -> None:
        opening.new(self._app, self._changed)

    def edit(self, entry: Entry) -> None:
        found = entry.read()
        sound = found if isinstance(found, Design) else None
        draw = partial(opening.edit, self._app, sound, self._changed)
        if entry.built_in:
            draw()
            return
        words = tr("Delete {name}? Its hiscores and saved games stay.", name=entry.name)
        items = [
            Item(tr("Change its shape"), draw if sound else None),
            Item(tr("Rename"), partial(self._ask_name, entry, entry.name) if sound else None),
            Item(tr("Delete"), partial(self._app.ask, tr("Delete?"), words, partial(self._delete, entry))),
        ]
        self._app.open(MenuDialog(tr("Edit"), items, entry.name))

    def _ask_name(self, entry: Entry, suggestion: str, words: str = "") -> None:
        self._app.open(
            TextDialog(tr("Rename"), words or tr("A new name:"), suggestion, MAX_NAME, needed=True),
            partial(self._rename, entry),
        )

    def _rename(self, entry: Entry, name: str | None) -> None:
        if name:
            try:
                rename_layout(self._app.home, entry, name)
            except DragonbeeError as error:
                self._ask_name(entry, name, tr("Not renamed: {cause}.", cause=error.cause))
            else:
                name = plain(name, MAX_NAME)
                rename_drafts(self._app.home, entry.name, name)
                if isinstance(found := entry.read(), Design):
                    self._app.player.retitle(table_for(replace(found.layout, name=name)))
                self._replaced(entry, name)

    def _delete(self, entry: Entry) -> None:
        try:
            delete_layout(entry)
        except DragonbeeError as error:
            self._app.notice(tr("Not deleted: {error}", error=error), trouble=True)
        else:
            self._replaced(entry, "")

    def _replaced(self, entry: Entry, name: str) -> None:
        if name_key(self._app.settings[LAYOUT]) == name_key(entry.name):
            self._app.change_settings(layout=name or DRAGON.name)
        self._changed(name)
