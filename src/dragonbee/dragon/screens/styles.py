"""The style sheets of Dragon's pages and dialogs."""

from pathlib import Path

from dragonbee.ui.page import PAGE_STYLES
from dragonbee.ui.widgets import Styles

DRAGON_STYLES: Styles = [*PAGE_STYLES, Path(__file__).with_name("dragon.tcss")]
