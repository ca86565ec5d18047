"""The widgets that all screens share. Most are Textual's own, steered by the named actions."""

from pathlib import Path, PurePath

Styles = list[str | PurePath]

WIDGET_STYLES: Styles = [Path(__file__).with_name("widgets.tcss")]
