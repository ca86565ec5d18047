"""What the commands print: tables as plain lines, and complaints on standard error."""

import errno
import shutil
import sys
from collections.abc import Collection, Sequence


def complain(*problems: object) -> None:
    for problem in problems:
        print(f"dragonbee: {problem}", file=sys.stderr, flush=True)


def reader_has_left(error: OSError) -> bool:
    """As `head` does when it has all it wants. Windows calls writing to such a pipe an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def misused(command: str, message: str) -> int:
    """For bad usage that the grammar cannot see. Complains as the parser would, and gives its exit code."""
    asked = f"dragonbee {command}".rstrip()
    complain(f"{message}\nTry '{asked} --help'.")
    return 2


_GAP = "  "
_RUN_ON = "    "


def columns(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> str:
    """Aligned by the cells that a terminal gives each character. `right` numbers the columns of figures.

    In a terminal, the columns that do not fit run on in a line of their own.
    """
    # This brings in Rich, which only a command that prints a table should pay for.
    from dragonbee.drawing.canvas import width_of

    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    gaps, used = [""], widths[0]
    for width in widths[1:]:
        fits = used + len(_GAP) + width <= room
        gaps.append(_GAP if fits else f"\n{_RUN_ON}")
        used = (used + len(_GAP) if fits else len(_RUN_ON)) + width

    def padded(column: int, text: str) -> str:
        space = " " * (widths[column] - width_of(text))
        return gaps[column] + (space + text if column in right else text + space)

    lines = (line for row in rows for line in "".join(padded(*cell) for cell in enumerate(row)).split("\n"))
    return "\n".join(line.rstrip() for line in lines if line.strip())
