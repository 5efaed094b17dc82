"""The bot. It builds the engine and the services that talk to Discord, and passes Discord's events on."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands

from bot import progress
from bot.chat.access import ChannelAccess
from bot.chat.boards import Boards
from bot.chat.callers import Callers, now
from bot.chat.channels import NO_PINGS, Channels
from bot.chat.match_buttons import MatchButtons
from bot.chat.permissions import invite_link
from bot.chat.ping_sender import PingSender
from bot.chat.publisher import Publisher
from bot.chat.registration import register
from bot.chat.responder import Responder
from bot.chat.router import Router
from bot.chat.schedule_posts import SchedulePosts
from bot.chat.secrets import Secrets
from bot.chat.starter import Starter
from bot.chat.typed_input import TypedInput
from bot.config import Config
from bot.play import schedules
from bot.play.custom_ids import Route
from bot.play.engine import Engine
from bot.play.pings import REMOVAL, PingKind
from bot.play.start import GameProvider
from bot.store import Database
from bot.store.deadlines import Shards
from games.core import Refusal, Text

log = logging.getLogger(__name__)

SILENCE_SECONDS = 55  # then the connection counts as lost; Discord answers a heartbeat every 41
SPARE_LOGINS = 10  # for other processes, which may read the same count


class Parlour(commands.AutoShardedBot):
    def __init__(
        self,
        config: Config,
        cogs: Sequence[Callable[["Parlour"], commands.Cog]],
        **client_options: Any,
    ) -> None:
        shards: dict[str, Any] = {"shard_count": config.shard_count, "shard_ids": config.shard_ids}
        super().__init__(
            commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True, dm_messages=True),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            allowed_mentions=NO_PINGS,
            max_messages=None,
            heartbeat_timeout=SILENCE_SECONDS,
            **shards,
            **client_options,
        )
        self.config = config
        self.is_out_of_logins = False
        self._cog_classes = cogs
        engine = self.engine = Engine(Database(config.database), now)
        access = ChannelAccess(engine.database, engine.sessions)
        channels = self.channels = Channels(self, access, self.own_shards.share)
        self.callers = Callers(engine.database, engine.places, access)
        ping_sender = PingSender(engine, channels)
        publisher = self.publisher = Publisher(engine, channels, ping_sender)
        self.boards = Boards(engine, publisher)
        self.starter = Starter(engine, self.boards, publisher, channels, ping_sender)
        self.secrets = Secrets(engine, self.starter, self.boards, publisher, channels, self.callers)
        self.typed_input = TypedInput(engine, self.callers, self.boards, self.secrets, publisher, channels)

        self.router = Router(self.callers, channels, engine.sweeper)
        self.router.add(Route.MOVE, self.boards.pressed)
        self.router.add(Route.GO_ON, self.boards.go_on_pressed)
        self.router.add(Route.HAND, self.boards.hand_pressed)
        self.router.add(Route.WHICH, self.typed_input.answered)
        self.router.add(Route.SECRET, self.secrets.host_by_form)
        self.router.add(Route.MATCH, MatchButtons(engine, self.boards, publisher, self.starter, self.secrets).pressed)
        posts = SchedulePosts(engine, publisher, ping_sender, channels)
        engine.deadlines.add(schedules.OPEN, engine.schedules.open_due_in, posts.opened)
        engine.deadlines.add(schedules.POST, engine.schedules.post_due_in, posts.show)
        for kind in PingKind:
            engine.deadlines.add(kind, engine.pings.due_in, ping_sender.send)
        engine.deadlines.add(REMOVAL, engine.pings.remove_in, ping_sender.remove)

    @property
    def own_shards(self) -> Shards:
        total = self.shard_count or 1
        return Shards(total, self.shard_ids or range(total))

    def game_named(self, name: str) -> GameProvider:
        """The game that a button names, which may have been removed since."""
        if name not in self.engine.games:
            raise Refusal(Text("button-unknown"))
        return self.engine.games[name]

    async def open(self) -> None:
        """Open the database, and load the cogs."""
        await self.engine.database.open()
        for cog_class in self._cog_classes:
            await self.add_cog(cog_class(self))
        with progress.shown("Working out ratings and badges"):
            await self.engine.scoring.rebuild_if_asked()
        await self.engine.personal_data.forget_again(now())

    async def setup_hook(self) -> None:
        await self.open()
        self.engine.watch(self.publisher.show)
        await register(self, self.engine.database)

    async def wait_for_logins(self, needed: int) -> None:
        """Discord resets the token of a bot that uses all of a day's logins, as one that keeps restarting would."""
        while (logins := await self.fetch_session_start_limits()).remaining < needed + SPARE_LOGINS:
            self.is_out_of_logins = True
            seconds = logins.reset_after / 1000 + 1
            log.warning(
                "Only %d of today's logins to Discord are left. Waiting %.0f minutes for more, to keep the token safe.",
                *(logins.remaining, seconds / 60),
            )
            await asyncio.sleep(seconds)
        self.is_out_of_logins = False

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await super().before_identify_hook(shard_id, initial=initial)
        if not initial:
            await self.wait_for_logins(1)

    async def on_ready(self) -> None:
        self.engine.deadlines.start(self.own_shards)
        print(f"Connected as {self.user}.", flush=True)
        if not self.guilds and self.application_id:
            print(f"It is in no server yet. Add it to one: {invite_link(self.application_id)}", flush=True)

    async def on_connect(self) -> None:
        self.engine.deadlines.start(self.own_shards)  # a large bot is ready minutes later

    async def on_interaction(self, interaction: discord.Interaction[Any]) -> None:
        await self.router.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        if message.guild is None and not message.author.bot:
            self.router.track_current_task()
            await self.typed_input.direct_message(message)

    async def on_thread_join(self, thread: discord.Thread) -> None:
        await self.channels.access.try_again(thread.guild.id, thread.id)

    async def on_guild_channel_update(self, _: object, channel: discord.abc.GuildChannel) -> None:
        await self.channels.access.try_again(channel.guild.id, channel.id)

    async def close(self) -> None:
        await self.engine.deadlines.stop()
        await super().close()
        await self.engine.close()


class Tree(app_commands.CommandTree[Parlour]):
    """Gives slash commands the same `Responder` and error path as presses."""

    async def interaction_check(self, interaction: discord.Interaction[Parlour]) -> bool:
        responder = interaction.extras["responder"] = await self.client.router.receive(interaction)
        return responder is not None

    async def on_error(self, interaction: discord.Interaction[Parlour], error: app_commands.AppCommandError) -> None:
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        cause = Refusal(Text("command-outdated")) if outdated else error.__cause__ or error
        await Responder.of(interaction).fail(cause)
