"""Notes that a visitor is in the editor or its trial, so that a dropped connection can lead back there."""

from contextlib import suppress
from pathlib import Path

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import read_text, write_text
from dragonbee.ui.app import DragonbeeApp

EDITOR, TRIAL = "editor", "trial"


def place(app: DragonbeeApp, page: str) -> None:
    if app.visitor:
        with suppress(DragonbeeError):
            write_text(_file(app), page)


def lift(app: DragonbeeApp) -> None:
    """For a page that is closing. If the whole visit is, the bookmark stays."""
    if app.visitor and not app.wound_up:
        with suppress(OSError):
            _file(app).unlink()


def read(app: DragonbeeApp) -> str:
    try:
        return read_text(_file(app))
    except DragonbeeError:
        return ""


def _file(app: DragonbeeApp) -> Path:
    return app.home.layouts.with_name(".editing")
