"""The hourly sweep, which removes what is no longer needed. It has no commands."""

import logging
from collections.abc import Sequence

import discord
from discord.ext import tasks

from bot.chat.callers import now
from bot.chat.cog import Cog
from bot.play.loaded_game import SHELF_DAYS
from bot.store import Key, Records
from bot.store.retention import BATCH, Retention
from games.core import Refusal

log = logging.getLogger(__name__)

GRACE_SECONDS = 30 * 86400  # for a server that has removed the bot to change its mind


class Sweep(Cog):
    """A server's last sighting is stored, and not its leaving, because the bot may be removed while it is offline."""

    async def cog_load(self) -> None:
        self.retention = Retention(self.bot.database)
        self.sightings = Records(self.bot.database, "server-seen", float)  # named by the server's id

    async def cog_unload(self) -> None:
        self.hourly.cancel()

    @Cog.listener()
    async def on_ready(self) -> None:
        if not self.hourly.is_running():
            self.hourly.start()

    @Cog.listener("on_guild_join")
    @Cog.listener("on_guild_remove")
    async def on_guild_change(self, guild: discord.Guild) -> None:
        await self.note_seen([guild])

    async def note_seen(self, guilds: Sequence[discord.Guild]) -> None:
        keys = [Key(name=str(guild.id)) for guild in guilds]
        for at in range(0, len(keys), BATCH):
            await self.sightings.put_all(dict.fromkeys(keys[at : at + BATCH], now()))

    @tasks.loop(hours=1)
    async def hourly(self) -> None:
        try:
            await self.sweep()
        except Refusal:
            log.warning("The database is busy or full, so the sweep will be tried again in an hour")
        except Exception:
            log.exception("The sweep failed, and will be tried again in an hour")

    async def sweep(self) -> None:
        await self.note_seen(self.bot.guilds)
        for key, seen_at in (await self.sightings.all(server=0)).items():
            server = int(key.name)
            if seen_at + GRACE_SECONDS < now() and self.is_ours(server):
                await self.retention.drop_server(server)
                await self.sightings.put(key, None)
        await self.retention.sweep(now(), SHELF_DAYS)

    def is_ours(self, server: int) -> bool:
        """Another process's server may only look absent because that process is down."""
        return (server >> 22) % (self.bot.shard_count or 1) in self.bot.shards
