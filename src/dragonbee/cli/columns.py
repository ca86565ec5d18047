"""Tables as plain lines. Importing Rich's own tables would double the time of these commands."""

from collections.abc import Collection, Sequence

from dragonbee.art.canvas import width_of


def columns(rows: Sequence[Sequence[str]], right: Collection[int] = ()) -> str:
    """Aligned by the cells that a terminal gives each character. `right` numbers the columns of figures."""
    widths = [max(map(width_of, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        gap = " " * (widths[column] - width_of(text))
        return gap + text if column in right else text + gap

    return "\n".join("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
