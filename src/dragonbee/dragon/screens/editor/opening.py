"""The ways into the editor. Each begins with the draft that was left there."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial

from dragonbee.commands.output import complain
from dragonbee.dragon.layouts.editor.draft import Draft
from dragonbee.dragon.layouts.editor.draft_store import DraftStore
from dragonbee.dragon.layouts.editor.editing import Editing
from dragonbee.dragon.layouts.finding import first_design
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.dragon.screens.editor.page import EditorPage
from dragonbee.dragon.screens.editor.trial import TrialPage
from dragonbee.dragon.session import DragonSession
from dragonbee.storage.home import Home
from dragonbee.ui.app import DragonbeeApp, Start


def first_page(args: Namespace, home: Home) -> Start:
    return partial(edit, design=None if args.file is None else first_design(home, args.file, complain))


def edit(
    app: DragonbeeApp, design: Design | None = None, then: Callable[[str], object] | None = None
) -> None:
    """Without a design, it goes on with the draft."""
    store = DraftStore(app.home)
    left = store.take_latest()
    for words in store.troubles:
        app.notice(words, trouble=True)
    wanted = Draft.of(design) if design else left
    page = EditorPage(Editing(left if left.unsaved else wanted), store)
    app.open(page, then)
    # Unsaved changes to this very layout are what the player has come back for.
    if left.unsaved and (left.name, left.origin) != (wanted.name, wanted.origin):
        page.dialogs.start(wanted)


def new(app: DragonbeeApp, then: Callable[[str], object]) -> None:
    edit(app, then=then)
    app.act("new")


def trial_page(session: DragonSession) -> TrialPage:
    """For a trial that is resumed."""

    def back() -> None:
        app = page.app
        app.close_all()
        edit(app)

    page = TrialPage(session, back)
    return page
