"""What NAME|FILE means to the `layouts` commands."""

from collections.abc import Callable
from pathlib import Path

from dragonbee.dragon.layouts.entries import NoSuchLayoutError, find_entry
from dragonbee.dragon.layouts.files import read_layout_file, warning_of
from dragonbee.dragon.layouts.formats.design import Design
from dragonbee.errors import DragonbeeError
from dragonbee.storage.home import Home
from dragonbee.storage.paths import is_file, looks_like_file
from dragonbee.text import quoted


def designs_in(home: Home, wanted: str, prove: bool = True) -> list[Design | DragonbeeError]:
    """A file comes before a name: xmahjongg's files have no extension, and may be called `dragon`."""
    if not is_file(wanted):
        try:
            entry = find_entry(home, wanted)
        except NoSuchLayoutError:
            if not looks_like_file(wanted):
                raise
        else:
            if prove:
                entry.playable()
            return [entry.read()]
    return list(read_layout_file(Path(wanted), prove))


def first_design(home: Home, wanted: str, warn: Callable[[DragonbeeError], object]) -> Design:
    """Even one that no deal can clear, which is worth opening to mend."""
    found = designs_in(home, wanted, prove=False)
    design = next((each for each in found if isinstance(each, Design)), found[0])
    if not isinstance(design, Design):
        raise design
    if design.warning:
        warn(warning_of(design, wanted))
    if len(found) > 1:
        warn(DragonbeeError(f"of {len(found)} layouts, this is {quoted(design.layout.name)}", wanted))
    return design
