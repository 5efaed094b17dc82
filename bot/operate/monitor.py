"""Watches the running bot, and tells the log, the health report, the metrics and systemd. It starts the backups."""

import asyncio
import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

import discord

from bot.chat.client import Parlour
from bot.config import Config
from bot.operate import health, systemd
from bot.operate.backups import DailyBackups
from bot.operate.metrics import Metrics
from bot.operate.version import version

log = logging.getLogger(__name__)

TICK_SECONDS = 1


class Monitor(logging.Handler):
    """As a handler of the log, it counts each error there as a fault."""

    def __init__(self, config: Config) -> None:
        super().__init__(logging.ERROR)
        self.metrics = Metrics(config)
        self._config = config
        self._report = health.Report(version(), time.time(), shard_count=config.shard_count, shard_ids=config.shard_ids)
        self._path = health.report_paths(config)[0]
        self._backups = DailyBackups(config)
        self._is_connected: dict[int, bool] = {}  # by shard, from its first connection on
        self._is_stopping = False
        self._has_connected = asyncio.Event()  # it is reported at once, for a script that starts the bot and asks

    def emit(self, record: logging.LogRecord) -> None:
        self._report.count_fault()
        self.metrics.faults.inc()

    @contextmanager
    def running(self) -> Iterator[None]:
        """For as long as the process holds its shards' locks."""
        log.info("Starting Parlour %s on %s", self._report.version, self._config.data.absolute())
        with suppress(OSError):
            for path in health.report_paths(self._config):
                if earlier := health.read(path):
                    self._report.faults |= earlier.recent_faults()
                    path.unlink()
        self._write()
        logging.getLogger().addHandler(self)
        try:
            with self.metrics.served(*self._config.metrics) if self._config.metrics else nullcontext():
                yield
        finally:
            self._backups.stop()
            logging.getLogger().removeHandler(self)
            self._report.problem = "it is stopping"
            self._write()
            log.info("Stopped")

    @contextmanager
    def watching(self, bot: Parlour) -> Iterator[None]:
        """For as long as the bot is logged in."""
        for listener in (self.on_shard_connect, self.on_shard_disconnect, self.on_guild_join, self.on_guild_remove):
            bot.add_listener(listener)
        bot.add_listener(self.on_shard_connect, "on_shard_resumed")
        tasks = [asyncio.create_task(self._keep_reporting(bot))]
        if self._config.metrics:
            tasks.append(asyncio.create_task(self.metrics.follow(bot)))
        systemd.notify("READY=1")
        try:
            yield
        finally:
            self._is_stopping = True
            systemd.notify("STOPPING=1")
            for task in tasks:
                task.cancel()

    async def on_shard_connect(self, shard: int) -> None:
        self._is_connected[shard] = True
        self._has_connected.set()
        log.info("Shard %d is connected to Discord", shard)
        if shard == 0:  # of several processes, one makes the backups
            self._backups.start()

    async def on_shard_disconnect(self, shard: int) -> None:
        if self._is_connected.get(shard) and not self._is_stopping:
            self._is_connected[shard] = False
            log.info("Shard %d has lost its connection, and is reconnecting", shard)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        log.info("Joined server %d", guild.id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        log.info("Left server %d", guild.id)

    async def _keep_reporting(self, bot: Parlour) -> None:
        """It runs on the event loop, so the reports end if that is stuck."""
        report, last_news, last_at = self._report, None, 0.0
        while True:
            self._has_connected.clear()
            report.problem, report.servers = self._problem(bot), len(bot.guilds)
            report.backup_problem = self._backups.problem
            news = (report.problem, report.servers, report.backup_problem, report.faults)
            if news != last_news or time.monotonic() - last_at >= health.REPORT_SECONDS:
                last_news, last_at = news, time.monotonic()
                systemd.notify("WATCHDOG=1", f"STATUS={report.problem or 'connected to Discord'}")
                await asyncio.to_thread(self._write)
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._has_connected.wait()

    def _problem(self, bot: Parlour) -> str:
        if bot.is_out_of_logins:
            return "it has used nearly all of today's logins to Discord, and is waiting for more"
        for shard in bot.own_shards.own:
            if shard not in self._is_connected:
                return "it is starting"
            if not self._is_connected[shard]:
                return f"it has lost its connection to Discord (shard {shard}), and is reconnecting"
        return ""

    def _write(self) -> None:
        with suppress(OSError):  # on a full disk the report grows old, and `parlour status` says so
            health.write(self._path, self._report)
