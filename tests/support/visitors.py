"""A visitor's app in this process."""

from dragonbee.web.app import VisitorApp
from dragonbee.web.visitors import Visitors
from tests.support.app import playing


def visiting(*start, token="t"):
    return playing(
        *start, app_class=lambda host, _, look, opens: VisitorApp(Visitors(host), token, look, opens, 0)
    )
