"""The draft's own file, which is written after every change."""

from pathlib import Path

import tomli_w

from dragonbee.core.record import Record
from dragonbee.dragon.layout import MAX_LAYERS, MAX_NAME, Slot
from dragonbee.dragon.layouts.editor.draft import TABLES, Draft, is_on
from dragonbee.dragon.layouts.formats.design import MAX_NOTE
from dragonbee.errors import blaming
from dragonbee.storage.files import FORMAT, check_format, read_toml, write_text
from dragonbee.storage.home import Home


def draft_file(home: Home) -> Path:
    return home.layouts.with_name("layout-draft.toml")


def write_draft(home: Home, draft: Draft) -> None:
    notes = {"name": draft.name, "author": draft.author, "about": draft.about, "origin": draft.origin}
    tiles = "".join(f"[{x},{y},{z}],\n" for x, y, z in draft.tiles)
    write_text(draft_file(home), f"{tomli_w.dumps({'format': FORMAT, **notes})}tiles = [\n{tiles}]\n")


def read_draft(path: Path) -> Draft:
    with blaming(path):
        record = Record(read_toml(path))
        check_format(record)
        tiles = record.list_of("tiles", list)
        for tile in tiles:
            numbers = list(map(type, tile)) == [int] * 3
            if not (numbers and is_on(TABLES[-1], Slot(*tile)) and 0 <= tile[2] < MAX_LAYERS):
                raise record.error("tiles", "must each be an x, y and z on the table")
        notes = (record.name(key, MAX_NOTE, "") for key in ("author", "about", "origin"))
        return Draft(frozenset(), record.name("name", MAX_NAME, ""), *notes).adding(Slot(*t) for t in tiles)
