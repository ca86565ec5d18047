"""Which tune goes with the open pages, and which effect with an event."""

from dragonbee.moped.dealing import Change
from dragonbee.moped.events import Happened
from dragonbee.ui.app import DragonbeeApp

TITLE_TUNE = 0


def settle_music(app: DragonbeeApp) -> None:
    """Plays the `tune` of the topmost page that has one, or stops. A page calls it as it comes and goes.

    It waits for the next frame, so that a tune carries on from page to page and never delays one.
    """

    def settle() -> None:
        app.sound.music(next((page.tune for page in reversed(app.pages) if hasattr(page, "tune")), None))

    app.call_after_refresh(settle)


def effect_of(happened: Happened) -> str:
    event, before, after = happened.what, happened.before, happened.after
    if after.finished:
        return "finish"
    if after.full_rows > before.full_rows:
        return "full"
    return "change" if isinstance(event, Change) else event.shot.value
