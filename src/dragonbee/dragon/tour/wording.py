"""What the tour says of a stage, on the screen and in plain play alike."""

from typing import NamedTuple

from dragonbee.core.stars import Progress
from dragonbee.dragon.tour.game import TourGame
from dragonbee.dragon.tour.stages import Stage

STARS = "A stage has three stars: for winning, for no help, and for no Backup."
SOLVER_WON = "The solver cleared it. Play it again for its stars."


class Lesson(NamedTuple):
    title: str
    words: str


LESSONS = {
    "free": Lesson(
        "Free tiles",
        "Clear the table, two matching tiles at a time. Both must be free: nothing lies on them, and "
        "their left or right side is open.",
    ),
    "three": Lesson(
        "Three of a kind",
        "Three twins are free, and only two can go. The third must wait for the fourth, so be sure to "
        "take the one that holds the fourth in.",
    ),
    "whole": Lesson("A whole board", "The same rules, on the whole duck. Take the top tiles early."),
    "twin": Lesson(
        "Under its twin",
        "A tile can never pair with the one that it lies on, so those two must not be the last two. From "
        "now on only one first move wins: which partner lets the buried twin out?",
    ),
    "crossed": Lesson(
        "Blocking each other",
        "In a row that goes A B A B, each kind holds the other in, and only a twin from elsewhere can "
        "open it. So do not spend those twins on each other.",
    ),
    "last two": Lesson("The last two", "The last two of a kind are always safe. So are four that are free."),
    "all four": Lesson(
        "All four",
        "When you can see how all four of a kind will go, they are safe to take. Find the pair that frees "
        "its own twins.",
    ),
    "flowers": Lesson(
        "Flowers and seasons",
        "Any two flowers match, even if their pictures differ. So do any two seasons, but a flower never "
        "matches a season.",
    ),
    "hidden": Lesson("No guessing", "A twin is hidden? Leave that kind, and take one that you can see."),
    "together": Lesson(
        "Two kinds together",
        "No kind can go by itself here. Find two kinds that free each other, turn about, until all of both "
        "have gone.",
    ),
}
_PUZZLE = "Every tile is in sight, and only one first move wins."
_WHOLE = "A fair board: it can be won from what you see, with no guess."


def lesson_of(stage: Stage) -> Lesson:
    usual = Lesson("A puzzle", _PUZZLE) if stage.puzzle else Lesson("A whole board", _WHOLE)
    return LESSONS.get(stage.lesson, usual)


def star_lines(game: TourGame) -> list[tuple[bool, str]]:
    """For a stage that is won: whether each star was earned, and what for."""
    return [
        (True, "You won"),
        (game.without_help, "No help" if game.without_help else "You had help"),
        (game.without_backup, "No Backup" if game.without_backup else "You took a move back"),
    ]


def standing(game: TourGame, progress: Progress) -> str:
    """How the tour stands after a win."""
    if progress.won == progress.stages:
        return f"The tour is complete, with {progress.stars} of {progress.most_stars} stars!"
    if (best := progress.stars_of(game.stage)) > game.stars:
        return f"You keep your {best} stars from before."
    return f"{progress.words}."
