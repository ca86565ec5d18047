"""The style sheets of Moped's pages and dialogs."""

from pathlib import Path

from dragonbee.ui.page import PAGE_STYLES
from dragonbee.ui.widgets import Styles

MOPED_STYLES: Styles = [*PAGE_STYLES, Path(__file__).with_name("moped.tcss")]
