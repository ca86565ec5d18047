"""Dragon's own lines in Records."""

from collections.abc import Mapping

from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.session.records import Feat
from dragonbee.storage.home import Home
from dragonbee.storage.statistics import Tally


def feats(home: Home, tallies: Mapping[str, Tally]) -> list[Feat]:
    cleared = sum(tallies.get(f"dragon-{shape}", Tally()).won > 0 for shape in BUILT_IN_SHAPES)
    return [Feat("layouts_cleared", "Layouts cleared", cleared, len(BUILT_IN_SHAPES))]
