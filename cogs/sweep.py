"""The hourly sweep, which removes what is no longer needed. It has no commands."""

import logging

import discord
from discord.ext import tasks

from bot.chat.callers import now
from bot.chat.cog import Cog
from bot.store import StoreUnavailable

log = logging.getLogger(__name__)


class Sweep(Cog):
    async def cog_unload(self) -> None:
        self.hourly.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self.hourly.is_running():
            self.hourly.start()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_guild_change(self, guild: discord.Guild) -> None:
        await self.engine.sweeper.note_servers([guild.id], now())

    @tasks.loop(hours=1)
    async def hourly(self) -> None:
        try:
            await self.sweep()
        except StoreUnavailable:
            log.warning("The database is busy or full, so the sweep will be tried again in an hour")
        except Exception:
            log.exception("The sweep failed, and will be tried again in an hour")

    async def sweep(self) -> None:
        await self.engine.sweeper.note_servers([guild.id for guild in self.bot.guilds], now())
        await self.engine.sweeper.sweep(self.bot.own_shards, now())
        if self.bot.own_shards.has(0):  # one process does it
            await self.engine.personal_data.vacuum_if_due(now())
