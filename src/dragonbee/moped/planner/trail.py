"""The presses that led to a position, as a linked list that a search's branches share."""

Trail = tuple["Trail", int] | None


def fires_along(trail: Trail) -> tuple[int, ...]:
    fires = []
    while trail:
        trail, row = trail
        fires.append(row)
    return tuple(reversed(fires))
