"""The bot: it owns every shared resource, and loads the cogs."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.boards import Boards
from bot.chat.callers import Callers
from bot.chat.cog import Cog, GameCog
from bot.chat.hosting import Hosting
from bot.chat.registration import register
from bot.chat.responder import NO_PINGS, PERMISSIONS
from bot.chat.router import Router, Tree
from bot.config import Config
from bot.play.service import GameService
from bot.play.workers import WorkerPool
from bot.store import Database, Results, SessionStore
from games.core import Refusal, Text


def invite_link(application: int) -> str:
    return discord.utils.oauth_url(application, permissions=PERMISSIONS)


class Parlour(commands.AutoShardedBot):
    def __init__(self, config: Config) -> None:
        shards: dict[str, Any] = {"shard_count": config.shard_count, "shard_ids": config.shard_ids}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            allowed_mentions=NO_PINGS,
            max_messages=None,
            **shards,
        )
        self.config = config
        self.database = Database(config.database)
        self.results = Results(self.database)
        self.workers = WorkerPool()
        self.games: dict[str, GameCog] = {}
        self.service = GameService(SessionStore(self.database), self.workers, self.games)
        self.callers = Callers(self.database)
        self.router = Router(self.callers)
        self.boards = Boards(self)
        self.hosting = Hosting(self)

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.load_cogs()
        await register(self, self.database)

    async def load_cogs(self) -> None:
        modules = pkgutil.walk_packages(importlib.import_module("cogs").__path__, "cogs.")
        kinds = [
            kind
            for module in modules
            for kind in vars(importlib.import_module(module.name)).values()
            if isinstance(kind, type) and issubclass(kind, Cog) and kind.__module__ == module.name
        ]
        for kind in sorted(kinds, key=lambda kind: not issubclass(kind, GameCog)):  # the others list the games
            await self.load_cog(kind)

    async def load_cog(self, kind: type[Cog]) -> None:
        cog = kind(self)
        await self.add_cog(cog)
        if isinstance(cog, GameCog):
            self.games[cog.game.name] = cog

    def game_named(self, name: str) -> GameCog:
        """The game that a button names, which may have been removed since."""
        if name not in self.games:
            raise Refusal(Text("button-unknown"))
        return self.games[name]

    async def on_ready(self) -> None:
        print(f"Connected as {self.user}.", flush=True)
        if not self.guilds and self.application_id:
            print(f"It is in no server yet. Add it to one: {invite_link(self.application_id)}", flush=True)

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            await self.hosting.read_dm(message)

    async def close(self) -> None:
        await super().close()
        self.workers.close()
        await self.database.close()


@asynccontextmanager
async def offline_bot(config: Config) -> AsyncIterator[Parlour]:
    """The bot with its database and cogs, but no Discord."""
    async with Parlour(config) as bot:
        await bot.database.open()
        await bot.load_cogs()
        yield bot
