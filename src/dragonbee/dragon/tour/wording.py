"""What the tour says of a stage, on the screen and in plain play alike."""

from typing import NamedTuple

from dragonbee.core.stars import Progress
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.stages import Stage
from dragonbee.language import later, tr, with_full_stop

STARS = later("A stage has three stars: for winning, for no help, and for no Backup.")
SOLVER_WON = later("The solver cleared it. Play it again for its stars.")


class Lesson(NamedTuple):
    title: str
    words: str
    when_turned: str = ""
    """Its words for a board that lies on its side, if they differ."""


LESSONS = {
    "free": Lesson(
        later("Free tiles"),
        later(
            "Clear the table, two matching tiles at a time. Both must be free: nothing lies on them, and "
            "their left or right side is open."
        ),
    ),
    "three": Lesson(
        later("Three of a kind"),
        later(
            "Three twins are free, and only two can go. The third must wait for the fourth, so be sure to "
            "take the one that is in the fourth's way."
        ),
    ),
    "whole": Lesson(
        later("A whole board"),
        later("The same rules, on the whole duck. Take the top tiles early."),
        # Translators: at most 76 cells.
        later("The duck lies on its side, so a free tile is open at the top or bottom."),
    ),
    "twin": Lesson(
        later("Under its twin"),
        later(
            "A tile can never pair with the one that it lies on, so those two must not be the last two. From "
            "now on only one first move wins: which partner lets the buried twin out?"
        ),
    ),
    "crossed": Lesson(
        later("Blocking each other"),
        later(
            "In a row that goes A B A B, each kind holds the other in, and only a twin from elsewhere can "
            "open it. So do not spend those twins on each other."
        ),
    ),
    "last two": Lesson(
        later("The last two"), later("The last two of a kind are always safe. So are four that are free.")
    ),
    "all four": Lesson(
        later("All four"),
        later(
            "When you can see how all four of a kind will go, they are safe to take. Find the pair that "
            "frees its own twins."
        ),
    ),
    "flowers": Lesson(
        later("Flowers and seasons"),
        later(
            "Any two flowers match, even if their pictures differ. So do any two seasons, but a flower never "
            "matches a season."
        ),
    ),
    "hidden": Lesson(
        later("No guessing"), later("A twin is hidden? Leave that kind, and take one that you can see.")
    ),
    "together": Lesson(
        later("Two kinds together"),
        later(
            "No kind can go by itself here. Find two kinds that free each other in turn, until all of "
            "both have gone."
        ),
    ),
}
_PUZZLE = Lesson(later("A puzzle"), later("Every tile is in sight, and only one first move wins."))
_WHOLE = Lesson(
    later("A whole board"), later("A fair board: it can be won from what you see, with no guess.")
)


def lesson_of(stage: Stage) -> Lesson:
    """In the player's language."""
    lesson = LESSONS.get(stage.lesson, _PUZZLE if stage.puzzle else _WHOLE)
    return Lesson(*(words and tr(words) for words in lesson))


def star_lines(game: TourGame) -> list[tuple[bool, str]]:
    """For a stage that is won: whether each star was earned, and what for."""
    return [
        (True, tr("You won")),
        (game.without_help, tr("No help") if game.without_help else tr("You had help")),
        (game.without_backup, tr("No Backup") if game.without_backup else tr("You took a move back")),
    ]


def standing(game: TourGame, progress: Progress) -> str:
    """How the tour stands after a win."""
    if progress.won == progress.stages:
        return tr(
            "The tour is complete, with {stars} of {most} stars!",
            stars=progress.stars,
            most=progress.most_stars,
        )
    if (best := progress.stars_of(game.stage)) > game.stars:
        return tr("You keep your {stars} stars from before.", stars=best)
    return with_full_stop(progress.words)
