"""The draft in hand, with its history, the cursor and the tools. A refusal is raised, as a sentence."""

from dataclasses import replace
from itertools import product

from dragonbee.dragon.layout import MAX_LAYERS, Layout, Slot
from dragonbee.dragon.layouts.editor.draft import MIDDLE, TABLES, Draft, Extent, images, is_on, overlapping
from dragonbee.errors import DragonbeeError
from dragonbee.language import tr

_Moment = tuple[Draft, Slot]


class Editing:
    draft: Draft
    cursor: Slot
    table: Extent

    def __init__(self, draft: Draft) -> None:
        self.mirror = "off"
        self.moving = False
        """Steps and drags move the whole shape."""
        self._past: list[_Moment] = []
        self._future: list[_Moment] = []
        self._stroke: _Moment | None = None
        self._open(draft)

    @property
    def tables(self) -> list[Extent]:
        """Those that hold the draft."""
        return [table for table in TABLES if all(is_on(table, corner) for corner in self.draft.bounds)]

    @property
    def target(self) -> Slot | None:
        """The tile that a press would remove."""
        return self.cursor if self.cursor in self.draft.tiles else None

    def start(self, draft: Draft) -> None:
        self._change(draft)
        self._open(draft)

    def turn_to(self, draft: Draft) -> None:
        """For a draft with a file of its own, which undo must not write over."""
        self._past, self._future = [], []
        self._open(draft)

    def use_table(self, table: Extent) -> None:
        self.table = table
        self.aim(*self.cursor[:2])

    def aim(self, x: int, y: int) -> None:
        """Takes the cursor there, or to the nearest edge."""
        across, down = self.table
        self.cursor = Slot(min(max(x, -across), across - 2), min(max(y, -down), down - 2), self.cursor.z)

    def point(self, x: float, y: float, on_dots: bool = False) -> None:
        """As `aim`, for a pointer: it goes to the tile that is there, or else to the nearest gap.

        `on_dots` prefers the table's own places, which are whole tiles apart, to those between them.
        """
        self.aim(round(x), round(y))
        near = [slot for slot in overlapping(self.cursor) if max(abs(slot.x - x), abs(slot.y - y)) <= 1]
        near.sort(key=lambda slot: abs(slot.x - x) + abs(slot.y - y))
        tiles = [slot for slot in near if slot in self.draft.tiles]
        gaps = [slot for slot in near if is_on(self.table, slot) and not self.draft.tile_at(slot)]
        across, down = self.table
        dots = [slot for slot in gaps if on_dots and (slot.x + across) % 2 == (slot.y + down) % 2 == 0]
        self.cursor = (tiles or dots or gaps or [self.cursor])[0]

    def step(self, across: int, down: int) -> None:
        before = self.cursor
        if self.moving:
            self._change(self._moved(self.draft, across, down))
        self.aim(before.x + across, before.y + down)
        if self.cursor == before and not self.moving:
            raise self._off_the_table()

    def climb(self, layers: int) -> None:
        if not 0 <= (z := self.cursor.z + layers) < MAX_LAYERS:
            raise DragonbeeError(
                tr("This is the lowest layer.")
                if z < 0
                else tr("The limit is {limit} layers.", limit=MAX_LAYERS)
            )
        self.cursor = self.cursor._replace(z=z)

    def press(self) -> None:
        """Places or removes the tile at the cursor, and begins a stroke that `drag` can lengthen."""
        self._stroke = self.draft, self.cursor
        if not self.moving:
            slots = images(self.cursor, self.mirror)
            self._change(self.draft.removing(slots) if self.target else self.draft.adding(slots))

    def drag(self, x: float, y: float) -> None:
        """Does as the press did, to the row or block from there to here. It is all one step to undo."""
        if self._stroke is None:
            return
        draft, start = self._stroke
        self.aim(round(x), round(y))
        across, down, refusal = self.cursor.x - start.x, self.cursor.y - start.y, None
        if self.moving:
            drawn = self._moved(draft, across, down)
        else:
            drawn = draft
            for column, row in product(_run(start.x, across), _run(start.y, down)):
                self.cursor = Slot(column, row, start.z)
                slots = images(self.cursor, self.mirror)
                try:
                    drawn = drawn.removing(slots) if start in draft.tiles else drawn.adding(slots)
                except DragonbeeError as error:
                    refusal = error
        if self.draft is not draft:
            self.draft = self._past.pop()[0]
        self._change(drawn)
        if refusal:
            raise refusal

    def release(self) -> None:
        self._stroke = None

    def undo(self) -> None:
        self._travel(self._past, self._future, tr("There is nothing to undo."))

    def redo(self) -> None:
        self._travel(self._future, self._past, tr("There is nothing to redo."))

    def saved_as(self, layout: Layout) -> None:
        """The earlier and later steps of this draft take its new name too."""
        before = self.draft.name, self.draft.origin

        def named(draft: Draft) -> Draft:
            same = (draft.name, draft.origin) == before
            return replace(draft, name=layout.name, origin=layout.shape) if same else draft

        self.draft, self._stroke = named(self.draft), None
        for moments in (self._past, self._future):
            moments[:] = [(named(draft), cursor) for draft, cursor in moments]

    def _open(self, draft: Draft) -> None:
        self.draft, self._stroke, self.moving = draft, None, False
        self.table = self.tables[0]
        # On the top layer, all of it is in sight.
        self.cursor = min(draft.tiles, key=lambda slot: (-slot.z, slot), default=MIDDLE._replace(y=-2))

    def _change(self, draft: Draft) -> None:
        if draft != self.draft:
            self._past.append((self.draft, self.cursor))
            self.draft, self._future = draft, []

    def _travel(self, source: list[_Moment], destination: list[_Moment], refusal: str) -> None:
        if not source:
            raise DragonbeeError(refusal)
        draft, self.cursor = source.pop()
        destination.append((self.draft, self.cursor))
        self.draft, self._stroke = draft, None
        self.use_table(max(self.table, self.tables[0]))

    def _moved(self, draft: Draft, across: int, down: int) -> Draft:
        moved = draft.moved(across, down)
        if not all(is_on(self.table, corner) for corner in moved.bounds):
            raise self._off_the_table()
        return moved

    def _off_the_table(self) -> DragonbeeError:
        if self.table == TABLES[-1]:
            return DragonbeeError(tr("The limit is {limit} tiles each way.", limit=self.table[0]))
        return DragonbeeError(tr("That is the edge of the table. The menu has a larger one."))


def _run(start: int, distance: int) -> range:
    """Whole tiles, side by side."""
    return range(start, start + distance + 1, 2) if distance >= 0 else range(start, start + distance - 1, -2)
