"""Removing what is no longer needed: old games, and the data of places that the bot no longer sees."""

from collections.abc import Sequence
from contextlib import suppress

from bot.play.place import Place
from bot.play.times import DAY
from bot.store import Database, Key, Records, StoreUnavailable
from bot.store.deadlines import Shards
from bot.store.retention import BATCH, Retention

SERVER_DAYS = 30  # for a server that has removed the bot to change its mind
WITHOUT_BOT_DAYS = 365  # for a group DM, or a server that lacks the bot; only a long silence tells that it is done


class Sweeper:
    """A place's last sighting is stored, and not its leaving, because the bot may be removed while it is offline."""

    def __init__(self, database: Database) -> None:
        self.servers = Records(database, "server-seen", float)  # with the bot in it; named by the server's id
        self._commands = Records(database, "group-dm-seen", float)  # when any place last sent one
        self._retention = Retention(database)

    async def note_servers(self, servers: Sequence[int], now: float) -> None:
        keys = [Key(name=str(server)) for server in servers]
        for at in range(0, len(keys), BATCH):
            await self.servers.put_all(dict.fromkeys(keys[at : at + BATCH], now))

    async def note_interaction(self, place: Place) -> None:
        """Commands can come from where the bot is no member. One sighting a day is stored."""
        if place.in_dm:
            return
        key = Key(name=str(place.server))
        with suppress(StoreUnavailable):
            if (await self._commands.get(key) or 0) + DAY < place.now:
                await self._commands.put(key, place.now)

    async def sweep(self, shards: Shards, now: float) -> None:
        servers, commands = await self.servers.all(server=0), await self._commands.all(server=0)
        for key in {*servers, *commands}:
            member_at, used_at = servers.get(key, 0), commands.get(key, 0)
            plays_without_bot = used_at > member_at + DAY
            ends_at = used_at + WITHOUT_BOT_DAYS * DAY if plays_without_bot else member_at + SERVER_DAYS * DAY
            if ends_at < now and shards.has(int(key.name)):  # another process's server may only look absent
                await self._retention.drop_server(int(key.name))
                await self.servers.put(key, None)
                await self._commands.put(key, None)
        await self._retention.sweep(now)
