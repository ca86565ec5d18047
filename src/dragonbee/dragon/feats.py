"""Dragon's own figures in Records."""

from dragonbee.dragon.built_in_shapes import BUILT_IN_SHAPES
from dragonbee.language import tr
from dragonbee.session.records import Earned, Feat
from dragonbee.storage.statistics import Tally


def feats(earned: Earned) -> list[Feat]:
    cleared = sum(earned.tallies.get(f"dragon-{shape}", Tally()).won > 0 for shape in BUILT_IN_SHAPES)
    own = [Feat("layouts_cleared", tr("Layouts cleared"), cleared, len(BUILT_IN_SHAPES))]
    if tour := earned.progress.get("tour"):
        own.append(Feat("tour_stars", tr("Tour stars"), tour.stars, tour.most_stars))
    return own
