import pytest

from dragonbee.devices.joystick.hub import Hub
from tests.support.pads import Heard


@pytest.fixture
def heard():
    return Heard()


@pytest.fixture
async def hub(heard):
    """Fails the test if a callback raised, which the loop would only log."""
    hub = Hub(heard)
    crashes = []
    hub.loop.set_exception_handler(lambda _, context: crashes.append(context))
    yield hub
    hub.close()
    assert not crashes
