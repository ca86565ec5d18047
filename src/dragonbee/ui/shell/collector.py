"""When garbage is collected. Nearly all that the start makes lives to the end, so searching it is time lost.

This is imported before Textual is.
"""

import gc


def hold_off() -> None:
    """Call it before the heavy imports, and `resume` after the first frame, or once they are done."""
    gc.disable()


def resume() -> None:
    """What was made meanwhile is left out of every later collection."""
    if not gc.isenabled():
        gc.freeze()
        gc.enable()


def collect_if_quick() -> None:
    """A full collection is quick only once `resume` has set aside what the start made."""
    if gc.get_freeze_count():
        gc.collect()
