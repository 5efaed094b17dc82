"""Running the bot as a process: logs, signals, and one clear line when it cannot start."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord

from bot import app, network, signals
from bot.chat import preflight
from bot.chat.client import Parlour
from bot.config import Config
from bot.errors import Fatal
from bot.i18n.catalogue import NAMES, bundle
from bot.operate.monitor import Monitor
from bot.store import StoreUnavailable, lifeline, shard_locks
from games.core.languages import ENGLISH

log = logging.getLogger(__name__)

GRACE_SECONDS = 8  # for moves in flight; Docker kills after 10
NETWORK_ERRORS = (OSError, aiohttp.ClientError, discord.ConnectionClosed, discord.HTTPException)


def run(config: Config) -> None:
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(name)s: %(message)s", force=True)
    logging.getLogger("discord").setLevel(logging.WARNING)
    for name in ("discord.shard", "discord.app_commands.tree"):
        logging.getLogger(name).addFilter(_without_network_traceback)
    preflight.set_up_library(config)
    monitor = Monitor(config)
    trace = monitor.metrics.http_trace() if config.metrics else None
    with shard_locks.hold(config), monitor.running(), _explained(config), asyncio.Runner() as runner:
        # This checks the database before any login: Discord counts every start.
        bot = app.build(config, connector=network.connector(runner.get_loop()), http_trace=trace)
        with lifeline.held(config.database) as line:
            runner.run(_serve(bot, monitor, line))


def _without_network_traceback(record: logging.LogRecord) -> bool:
    """A gateway that is away, or an autocomplete that came too late, is no bug."""
    if record.exc_info and isinstance(record.exc_info[1], NETWORK_ERRORS):
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


@contextmanager
def _explained(config: Config) -> Iterator[None]:
    try:
        yield
    except discord.LoginFailure:
        raise preflight.Rejected from None
    except discord.ConnectionClosed as error:
        raise Fatal(f"Discord closed the connection (code {error.code}). Check the token and the shards.") from None
    except discord.HTTPException as error:
        raise Fatal(f"Discord refused a request: {' '.join(str(error).split())[:300]}") from None
    except (aiohttp.ClientError, discord.GatewayNotFound, TimeoutError) as error:
        raise preflight.unreachable(error) from None
    except StoreUnavailable:
        raise Fatal(f"Cannot write to {config.database}: the disk is full, or another program holds it.") from None


async def _serve(bot: Parlour, monitor: Monitor, line: lifeline.Lifeline) -> None:
    loop = asyncio.get_running_loop()
    serving = asyncio.create_task(_start(bot, monitor))
    signals.on_stop(lambda *_: loop.call_soon_threadsafe(_insist_on_stopping, serving))
    async with bot:
        await asyncio.wait([serving, asyncio.create_task(line.until_cut())], return_when=asyncio.FIRST_COMPLETED)
        _insist_on_stopping(serving)
        await asyncio.wait([serving])
        signals.on_stop(signal.SIG_IGN)
        await _finish_moves(bot)
    if not serving.cancelled():
        serving.result()


def _insist_on_stopping(serving: asyncio.Task[None]) -> None:
    """discord.py swallows a cancellation that comes while it reconnects."""
    if serving.cancel():
        serving.get_loop().call_later(1, _insist_on_stopping, serving)


async def _start(bot: Parlour, monitor: Monitor) -> None:
    await preflight.application(bot.config)
    await preflight.try_gateway(bot.config)
    await bot.login(bot.config.token)
    # Left to count the shards itself, discord.py would ignore DISCORD_GATEWAY_URL.
    bot.shard_count = bot.shard_count or (await bot.http.get_bot_gateway())[0]
    bundle(ENGLISH)  # read now, or the first player would wait for it
    tune_interpreter()
    bot.loop.run_in_executor(None, _read_other_languages)
    with monitor.watching(bot):
        await bot.wait_for_logins(len(bot.own_shards.own))
        await bot.connect()


def _read_other_languages() -> None:
    for language in NAMES:
        bundle(language)
    gc.freeze()


def tune_interpreter() -> None:
    # A thread that is thinking holds the interpreter for this long each time the event loop wants it back.
    sys.setswitchinterval(0.0005)
    gc.freeze()  # what is loaded by now stays
    # A move makes thousands of short-lived objects, so collect young ones seldom. An answered request is a cycle that
    # holds its picture, and is often old by then, so collect old ones soon.
    gc.set_threshold(10_000, 1, 1)


async def _finish_moves(bot: Parlour) -> None:
    """Take no more requests, and answer those that have come. One that is cut short is saved whole or not at all."""
    await asyncio.gather(*(shard.disconnect() for shard in bot.shards.values()), return_exceptions=True)
    if moves := list(bot.router.in_flight):
        _, late = await asyncio.wait(moves, timeout=GRACE_SECONDS)
        if late:
            log.warning("Stopping with requests unanswered: %d", len(late))
        for move in late:
            move.cancel()
        await asyncio.wait(moves)
