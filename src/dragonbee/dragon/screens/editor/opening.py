"""The ways into the editor. Each begins with the draft that was left there."""

import os
from argparse import Namespace
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from dragonbee.commands.output import complain
from dragonbee.dragon.layouts.editor.draft import Draft, draft_file, read_draft
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.finding import first_design
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.screens.editor.page import EditorPage
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.storage.rescue import rescue
from dragonbee.ui.app import DragonbeeApp, Start


def first_page(args: Namespace, home: Home) -> Start:
    return partial(edit, design=None if args.file is None else first_design(home, args.file, complain))


def edit(
    app: DragonbeeApp, design: Design | None = None, then: Callable[[str], object] | None = None
) -> None:
    """Without a design, it goes on with the draft."""
    left = _left_draft(app)
    wanted = Draft.of(design) if design else left
    page = EditorPage(Editing(left if left.unsaved else wanted))
    app.open(page, then)
    # Unsaved changes to this very layout are what the player has come back for.
    if left.unsaved and (left.name, left.origin) != (wanted.name, wanted.origin):
        page.dialogs.start(wanted)


def new(app: DragonbeeApp, then: Callable[[str], object]) -> None:
    edit(app, then=then)
    app.act("new")


def _left_draft(app: DragonbeeApp) -> Draft:
    path = draft_file(app.home)
    try:
        return read_draft(path) if os.path.lexists(path) else Draft()
    except DragonbeeError as error:
        words = str(error)
        with suppress(DragonbeeError):
            words = rescue(path, error, read_draft)
        app.notice(words, trouble=True)
        return Draft()
