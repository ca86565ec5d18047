"""The entry point. It imports nothing until Ctrl+C can be caught."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def main(argv: "Sequence[str] | None" = None) -> int:
    try:
        from dragonbee.ui.shell import collector

        collector.hold_off()
        from dragonbee.cli.dispatch import dispatch

        return dispatch(argv)
    except KeyboardInterrupt:
        return 130
    except RuntimeError as error:
        # Python 3.11 wraps an interrupt that comes while a class is being made.
        if isinstance(error.__cause__, KeyboardInterrupt):
            return 130
        raise
