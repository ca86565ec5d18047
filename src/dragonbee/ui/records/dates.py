"""When a game was played, as Records and the saves show it."""

from datetime import datetime

from dragonbee.language import dated
from dragonbee.storage.document import local


def day_text(when: datetime) -> str:
    return dated(local(when).date(), "%Y-%m-%d", "yMd")


def hour_text(when: datetime) -> str:
    return f"{local(when):%H:%M}"


def moment_text(when: datetime) -> str:
    return f"{day_text(when)} {hour_text(when)}"
