"""The widgets that all screens share. Most are Textual's own, steered by the named actions."""

from pathlib import Path, PurePath

Styles = list[str | PurePath]

MENU_STYLES: Styles = [Path(__file__).with_name("widgets.tcss")]
WIDGET_STYLES: Styles = [*MENU_STYLES, Path(__file__).with_name("controls.tcss")]


def styles(module: str, name: str, shared: Styles = WIDGET_STYLES) -> Styles:
    """A page's `CSS_PATH`: the widgets' sheets, and its own, which lies beside its module."""
    return [*shared, Path(module).with_name(name)]
