"""Views that are given their drawing as a function."""

from collections.abc import Callable

from textual.geometry import Size

from dragonbee.ui.shell.sheet import Sheet
from dragonbee.ui.shell.view import View


class Drawing(View):
    def __init__(
        self, draw: Callable[[Sheet], object], rows: int | None = None, id: str | None = None
    ) -> None:
        super().__init__(rows)
        self._draw = draw
        if id:
            self.id = id

    def draw(self, sheet: Sheet) -> None:
        self._draw(sheet)


class Backdrop(Drawing):
    """Fills the page, behind its other widgets."""

    in_the_open = False


class Flow(View):
    """As tall as its drawing comes out at the width that it is given. `draw` returns that height."""

    in_the_open = False

    def __init__(self, draw: Callable[[Sheet], int]) -> None:
        super().__init__()
        self._draw = draw
        self.prose: list[str] = []

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        host = self.host
        sheet = Sheet(width, 0, host.look, host.keymap, host.joystick)
        self.prose = sheet.prose
        return self._draw(sheet) if host.has_room(viewport) else 1

    def draw(self, sheet: Sheet) -> None:
        self._draw(sheet)
