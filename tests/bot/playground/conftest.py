import pytest
from aiohttp.test_utils import TestClient, TestServer

from bot.playground.server import Playground
from tests.support.browser import Tab, chromium


@pytest.fixture(scope="module")
def browser():
    """Not for the session: Playwright's event loop would be in the way of every later async test."""
    with chromium() as browser:
        yield browser


@pytest.fixture
def open_tab(browser):
    """Opens tabs, none of which may throw an error or load anything from elsewhere."""
    tabs = []

    def open_tab(address, **how):
        tabs.append((address, tab := Tab(browser, address, **how)))
        return tab

    yield open_tab
    for address, tab in tabs:
        tab.page.close()
        assert tab.errors == []
        assert [url for url in tab.requested if not url.startswith(address.partition("?")[0].partition("#")[0])] == []


@pytest.fixture
def botless(tmp_path):
    return Playground(tmp_path)


@pytest.fixture
async def client(botless):
    async with TestClient(TestServer(botless.application())) as client:
        botless.listen_on(client.port)
        yield client
