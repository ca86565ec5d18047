"""The tour's stages, as `stages.toml` gives them. Saves and stars know a stage by its number."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from dragonbee.dragon.board import Board
from dragonbee.dragon.fair.deals import fair_deal
from dragonbee.dragon.game import Deal
from dragonbee.dragon.layout import Layout, Slot, in_order
from dragonbee.dragon.layouts.library import built_in_layout
from dragonbee.dragon.tour.game import TourGame, is_puzzle

FILE = Path(__file__).with_name("stages.toml")


@dataclass(frozen=True)
class Stage:
    number: int
    layout_name: str
    lesson: str = ""
    """Which of the lessons it teaches, if any."""
    layers: tuple[str, ...] = ()
    """A puzzle's pictures, from the table up. A character is half a tile, so a face's token is a tile."""
    deal: int = 0
    """A whole board's number among its layout's fair deals."""

    @property
    def puzzle(self) -> bool:
        return is_puzzle(self.number)

    @cached_property
    def layout(self) -> Layout:
        """A puzzle has a shape of its own."""
        return (
            drawn_board(self.layout_name, self.layers).layout
            if self.puzzle
            else built_in_layout(self.layout_name)
        )

    def begin(self) -> TourGame:
        if self.puzzle:
            deal = Deal(drawn_board(self.layout_name, self.layers), self.number)
        else:
            deal = fair_deal(self.layout, self.deal)
        return TourGame(deal, (), (deal.board,), 0, stage=self.number)


@cache
def stages() -> tuple[Stage, ...]:
    tables = tomllib.loads(FILE.read_text(encoding="utf-8"))["stage"]
    return tuple(
        Stage(
            number, each["layout"], each.get("lesson", ""), tuple(each.get("layers", ())), each.get("deal", 0)
        )
        for number, each in enumerate(tables, 1)
    )


def stage(number: int) -> Stage:
    return stages()[number - 1]


def drawn_board(name: str, layers: tuple[str, ...]) -> Board:
    faces = {
        Slot(token.start(), 2 * row, z): token[0]
        for z, picture in enumerate(layers)
        for row, line in enumerate(picture.split())
        for token in re.finditer(r"\w\w", line)
    }
    return Board.parse(Layout.of(name, faces), " ".join(faces[slot] for slot in in_order(faces)))
