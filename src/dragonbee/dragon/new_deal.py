"""Chooses the deal for a new game, from what was asked for and the player's settings."""

from contextlib import suppress

from dragonbee.core.settings import Settings
from dragonbee.dragon import dealing
from dragonbee.dragon.built_in_shapes import title_of
from dragonbee.dragon.fair.deals import fair_deal, fair_deal_of_grade, fair_grades
from dragonbee.dragon.game import GRADES, Deal
from dragonbee.dragon.layout import DRAGON, Layout
from dragonbee.dragon.layouts.finding import named_layout
from dragonbee.dragon.settings import DEAL_KIND, DIFFICULTY, LAYOUT
from dragonbee.dragon.solver.structure import Stop, never
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr
from dragonbee.session.chance import random_number
from dragonbee.session.scores import Scores
from dragonbee.session.services import Notice, Services


def choose_deal(
    services: Services,
    layout: Layout | None = None,
    number: int | None = None,
    difficulty: str | None = None,
    deal_kind: str | None = None,
) -> Deal:
    """Whatever is not given follows the settings. A notice says where the deal differs from that."""
    settings = services.settings
    if number is None:
        deal_kind = deal_kind or usual_kind(settings, difficulty)
        difficulty = difficulty or usual_difficulty(settings, services.results)
    try:
        layout = layout or named_layout(services.home, settings[LAYOUT])
        dealing.check_clearable(layout)
    except DragonbeeError as error:
        services.notices.append(
            Notice(tr("Playing the dragon layout instead: {error}", error=error), trouble=True)
        )
        layout = DRAGON
    grade, number = difficulty if difficulty in GRADES else None, number or random_number()
    if deal_kind == "unchecked":
        return dealing.unchecked_deal(layout, number)
    if deal_kind == "fair" and (deal := _fair(layout, number, grade, services.notices)):
        return deal
    if grade and dealing.gives(layout, grade):
        return dealing.deal_of_grade(layout, grade, number)
    return dealing.deal(layout, number)


def usual_kind(settings: Settings, difficulty: object = None) -> str:
    """An unchecked shuffle has no grade, so it gives way to a difficulty that is asked for."""
    return "shuffled" if difficulty and settings[DEAL_KIND] == "unchecked" else settings[DEAL_KIND]


def usual_difficulty(settings: Settings, scores: Scores) -> str:
    """Someone who has not chosen gets easy deals until they win one."""
    return settings[DIFFICULTY] or (
        "any" if any(key.startswith("dragon-") for key in scores.bests()) else "easy"
    )


def grades_by_kind(layout: Layout, stop: Stop = never) -> dict[str, list[str]]:
    return {"fair": fair_grades(layout, stop), "shuffled": dealing.grades_of(layout, stop)}


def _fair(layout: Layout, number: int, grade: str | None, notices: list[Notice]) -> Deal | None:
    """Failing that, the hardest that the layout has."""
    grades = fair_grades(layout)
    if grade in grades:
        return fair_deal_of_grade(layout, grade, number)
    if not grade:
        with suppress(DragonbeeError):
            return fair_deal(layout, number)
    if not grades:
        notices.append(
            Notice(
                tr(
                    "The {layout} layout has no fair deals, so this one is shuffled.",
                    layout=title_of(layout.name),
                )
            )
        )
        return None
    if grade:
        notices.append(
            Notice(
                # Translators: {grade} and {other} are "easy", "normal" or "hard", uninflected.
                tr(
                    "The {layout} layout has no {grade} fair deals, so this one is {other}.",
                    layout=title_of(layout.name),
                    grade=tr(grade),
                    other=tr(grades[-1]),
                )
            )
        )
    return fair_deal_of_grade(layout, grades[-1], number)
