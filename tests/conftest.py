import logging
from random import Random, SystemRandom

import pytest
from hypothesis import settings

from bot.app import build, offline_bot
from bot.config import Config
from games.core import Refusal
from tests.support.discord import Server

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=100, database=None)
settings.load_profile("quick")

# A test is slow if it is marked so, uses one of these fixtures, or has a path that begins with one of these.
SLOW_FIXTURES = {"discord", "server"}
SLOW_PATHS = (
    "tests/bot/play/test_deadlines.py::test_kills",
    "tests/bot/playground/",
    "tests/bot/test_backups.py",
    "tests/bot/test_faults.py",
    "tests/bot/test_process.py",
    "tests/bot/test_soak.py",
    "tests/games/adventure/test_worlds.py",
    "tests/games/musketeers/test_computer.py",
    "tests/test_conformance.py",
    "tests/test_docs.py::test_the_tutorials_game",
    "tests/test_releases.py",
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")
    parser.addoption("--seed", default="0", help="give the games in this process other secrets and orders")


@pytest.hookimpl(tryfirst=True)  # so that `-m slow` sees the marks
def pytest_collection_modifyitems(config, items):
    for item in items:
        if item.nodeid.startswith(SLOW_PATHS) or SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    if config.getoption("quick"):
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot catches and logs its own faults, so a logged error fails the test, unless it is marked `faulty`."""
    yield
    if not request.node.get_closest_marker("faulty"):
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture(autouse=True)
def seeded_chance(request, monkeypatch):
    """The bot draws from `SystemRandom`. Seeded, it gives a test the same secrets and orders each time."""
    chance = Random(request.config.getoption("seed") + request.node.nodeid)
    monkeypatch.setattr(SystemRandom, "random", chance.random)
    monkeypatch.setattr(SystemRandom, "getrandbits", chance.getrandbits)


@pytest.fixture
def config(tmp_path):
    return Config(data=tmp_path, shard_count=1, random_org_url="")


@pytest.fixture
async def bot(config):
    """The bot with its database and cogs, but no Discord."""
    async with offline_bot(config) as bot:
        yield bot


@pytest.fixture
def simcord_bot(config):
    return build(config)


@pytest.fixture
async def server(simcord_env, config, request):
    """A server in a simulated Discord, with the bot in it."""
    simcord_env.settle_timeout = 60  # a large upload takes seconds on a busy machine
    await simcord_env.bot.engine.deadlines.stop()  # `Server.wait` serves them, by the simulated clock
    yield Server(simcord_env, config)
    await simcord_env.bot.close()
    faults = [error for error in simcord_env.errors if not isinstance(error.__cause__, Refusal)]
    assert not faults or request.node.get_closest_marker("faulty")


@pytest.fixture
def ann(server):
    return server.member("Ann")


@pytest.fixture
def bob(server):
    return server.member("Bob")


@pytest.fixture
def cy(server):
    return server.member("Cy")


@pytest.fixture
def admin(server):
    return server.member("Ada", admin=True)
