"""What a player must be told as the program ends."""

import traceback

from dragonbee.errors import DragonbeeError
from dragonbee.storage.files import write_text
from dragonbee.storage.home import Home
from dragonbee.storage.saves import SaveStore


def check_ending(home: Home, saves: SaveStore, failure: Exception | None) -> None:
    """Raises after a fault of ours, or if a game is not on the disk."""
    saved = saves.retry()
    fate = "Your games are saved" if saved else "Your last moves could not be saved"
    if failure is not None:
        raise DragonbeeError(_report(failure, fate, home))
    if not saved:
        raise DragonbeeError(fate.lower(), home.saves)


def _report(error: Exception, fate: str, home: Home) -> str:
    words = f"stopped by a fault of its own ({type(error).__name__}: {error}). {fate}"
    log = home.saves.parent / "crash.log"
    try:
        write_text(log, "".join(traceback.format_exception(error)))
    except DragonbeeError:
        return words
    return f"{words}, and the details are in {log}"
