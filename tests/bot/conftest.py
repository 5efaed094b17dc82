import pytest

from tests.support.wire import Discord


@pytest.fixture
async def discord():
    """A Discord on loopback, for a real process."""
    async with Discord() as discord:
        yield discord
