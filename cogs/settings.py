"""`/settings`: what an admin can shape. Discord can be told to offer it to anyone, so it checks for itself too."""

import asyncio
import re
from collections.abc import Callable, Iterator
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.chat.callers import person
from bot.chat.client import Parlour
from bot.chat.cog import Choices, GroupCog, Interaction, game_cogs
from bot.chat.list_browser import ListBrowser
from bot.chat.list_uploads import ListUploads
from bot.chat.options import language_option, read_game, suggest, suggest_game
from bot.chat.responder import Responder
from bot.chat.uploads import NAME_LIMIT, UploadStore
from bot.i18n import NAMES, content_language, language_of
from bot.play import time_zones
from bot.play.custom_ids import Route, custom_id, parse_fields, parse_id
from bot.play.list_verdict import Intake
from bot.play.place import TURN_SECONDS, Settings
from bot.play.times import DAY
from bot.screens import settings as screens
from bot.store.reset import reset_scores
from games.core import Button, Message, PlayerName, Refusal, Screen, Style, Text, TextList
from games.core.drawing.colours import BAD, SLATE
from games.core.folding import fold
from games.core.screen import MENU_LIMIT

MOST_CHANNELS = 20
LISTS_SHOWN = 20
FILTER_LETTERS = 1000  # in all of a server's own words
EVERYONE, CANCEL = "everyone", "cancel"  # in place of a user's id, in the answers to `reset-scores`


class ChannelId(app_commands.Transformer[Parlour]):
    """A channel that can be played in. discord.py's own option fails for one that is not in its cache."""

    type = discord.AppCommandOptionType.channel
    channel_types = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]  # noqa: RUF012

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel) -> int:
        return value.id


class TextChannelId(ChannelId):
    """A channel that can be posted in."""

    channel_types = [discord.ChannelType.text, discord.ChannelType.news]  # noqa: RUF012


@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
class ServerSettings(GroupCog, name="settings"):
    async def cog_load(self) -> None:
        self.bot.router.add(Route.RESET_SCORES, self.answer_reset)
        self.browser = ListBrowser(self.engine)
        self.uploads = ListUploads(self.engine, Route.ADD_WORDS, Intake(), admit_manager)
        self.bot.router.add(Route.LISTS, self.browse)
        self.bot.router.add(Route.ADD_WORDS, self.uploads.pressed)
        assert self.app_command
        for cog in game_cogs(self.bot):
            for command in library_commands(cog.library) if cog.library else ():
                self.app_command.add_command(command)

    @app_commands.command()
    async def show(self, interaction: Interaction) -> None:
        responder = manager(interaction)
        await self.summarise(responder, responder.caller.settings)

    @app_commands.command()
    @language_option
    async def language(self, interaction: Interaction, language: str) -> None:
        await self.change(interaction, lambda old: replace(old, language=language if language in NAMES else None))

    @app_commands.command()
    @app_commands.autocomplete(game=suggest_game)
    async def game(self, interaction: Interaction, game: str, on: bool) -> None:
        chosen = {read_game(interaction, game).name}
        await self.change(
            interaction, lambda old: replace(old, games_off=old.games_off - chosen if on else old.games_off | chosen)
        )

    @app_commands.command()
    @app_commands.autocomplete(game=suggest_game)
    async def channels(
        self,
        interaction: Interaction,
        game: str | None = None,
        add: app_commands.Transform[int, ChannelId] | None = None,
        remove: app_commands.Transform[int, ChannelId] | None = None,
        everywhere: bool = False,
    ) -> None:
        if not (add or remove or everywhere):
            raise Refusal(Text("settings-channels-how"))
        names = list(self.engine.games) if game is None else [read_game(interaction, game).name]

        def change(old: Settings) -> Settings:
            channels = dict(old.channels)
            if not (add or everywhere or channels.keys() & names):
                raise Refusal(Text("settings-channels-unlisted", game=Text(f"{names[0]}-name")))
            for name in names:
                kept = channels.get(name, frozenset()) | ({add} if add else set())
                channels[name] = frozenset() if everywhere else kept - ({remove} if remove else set())
                if len(channels[name]) > MOST_CHANNELS:
                    raise Refusal(Text("settings-channels-full", most=MOST_CHANNELS))
            return replace(old, channels={name: kept for name, kept in channels.items() if kept})

        await self.change(interaction, change)

    @app_commands.command(name="turn-time")
    async def turn_time(
        self, interaction: Interaction, seconds: app_commands.Range[int, 10, DAY] = TURN_SECONDS
    ) -> None:
        await self.change(interaction, lambda old: replace(old, turn_seconds=seconds))

    @app_commands.command(name="teacher-role")
    async def teacher_role(self, interaction: Interaction, role: discord.Role | None = None) -> None:
        if role and role.id == interaction.guild_id:
            raise Refusal(Text("settings-role-everyone"))
        await self.change(interaction, lambda old: replace(old, teacher_role=role.id if role else None))

    @app_commands.command(name="filter")
    async def word_filter(
        self, interaction: Interaction, on: bool | None = None, add: str = "", remove: str = ""
    ) -> None:
        if on is None and not add and not remove:
            responder = manager(interaction)
            words = TextList(tuple(sorted(responder.caller.settings.filter_words)), ", ")
            listed = [Text("settings-filter-words", words=words)] if words.items else []
            await responder.send_private(Screen([Text("settings-filter-how"), *listed], accent=SLATE))
            return

        def change(old: Settings) -> Settings:
            words = (old.filter_words | split_words(add)) - split_words(remove)
            if sum(map(len, words)) > FILTER_LETTERS:
                raise Refusal(Text("settings-filter-full", most=FILTER_LETTERS))
            return replace(old, filter_on=old.filter_on if on is None else on, filter_words=words)

        await self.change(interaction, change)

    @app_commands.command(name="time-zone")
    async def time_zone(self, interaction: Interaction, zone: app_commands.Range[str, 1, 60]) -> None:
        name = await asyncio.to_thread(time_zones.read, zone)
        await self.change(interaction, lambda old: replace(old, time_zone=name))

    @time_zone.autocomplete("zone")
    async def suggest_zone(self, interaction: Interaction, typed: str) -> Choices:
        found = await asyncio.to_thread(time_zones.search, typed[:60])  # the first search reads all the names
        return [app_commands.Choice(name=str(each), value=time_zones.label(each.zone)) for each in found[:MENU_LIMIT]]

    @app_commands.command(name="daily-post")
    async def daily_post(
        self,
        interaction: Interaction,
        channel: app_commands.Transform[int, TextChannelId] | None = None,
        hour: app_commands.Range[int, 0, 23] | None = None,
    ) -> None:
        responder = manager(interaction)
        caller = responder.caller
        if channel is None and hour is None:
            await self.engine.daily_posts.turn_off(caller)
        else:
            place = replace(caller, shared_language=language_of((interaction.guild_locale or interaction.locale).value))
            await self.engine.daily_posts.turn_on(place, channel, hour)
        await self.summarise(responder, caller.settings, Text("settings-saved"))

    @app_commands.command(name="add-words")
    async def add_words(
        self,
        interaction: Interaction,
        file: discord.Attachment | None = None,
        name: app_commands.Range[str, 1, NAME_LIMIT] = "",
    ) -> None:
        responder = Responder.of(interaction)
        await self.uploads.begin(responder, file, name, content_language(responder.caller.shared_language).code)

    @app_commands.command(name="remove-words")
    async def remove_words(self, interaction: Interaction, name: str) -> None:
        await self.browser.remove(manager(interaction), name)

    @remove_words.autocomplete("name")
    async def suggest_list(self, interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return suggest(
            responder, typed, {name: name for name in await self.engine.lists.names(responder.caller.server)}
        )

    @app_commands.command()
    async def lists(self, interaction: Interaction) -> None:
        await self.browser.show_all(manager(interaction))

    async def browse(self, responder: Responder, address: str) -> None:
        check_manager(responder)
        await self.browser.pressed(responder, *parse_fields(address, 2))

    @app_commands.command(name="reset-scores")
    async def reset_scores(self, interaction: Interaction, player: discord.User | None = None) -> None:
        whose = Text("reset-player", who=PlayerName(person(player).name)) if player else Text("reset-everyone")
        answers = [
            Button(
                Text("reset-confirm"), custom_id(Route.RESET_SCORES, player.id if player else EVERYONE), style=Style.BAD
            ),
            Button(Text("reset-cancel"), custom_id(Route.RESET_SCORES, CANCEL)),
        ]
        await manager(interaction).send_private(Screen([whose, Text("reset-about")], rows=[answers], accent=BAD))

    async def answer_reset(self, responder: Responder, whose: str) -> None:
        check_manager(responder)
        if whose != CANCEL:
            await reset_scores(
                self.engine.database, responder.caller.server, None if whose == EVERYONE else parse_id(whose)
            )
        news = Text("reset-cancelled" if whose == CANCEL else "reset-done")
        await responder.edit_or_send_private(Screen([news], accent=SLATE))

    async def change(self, interaction: Interaction, change: Callable[[Settings], Settings]) -> None:
        responder = manager(interaction)
        settings = await self.engine.change_settings(responder.caller, change)
        await self.summarise(responder, settings, Text("settings-saved"))

    async def summarise(self, responder: Responder, settings: Settings, *news: Message) -> None:
        caller = responder.caller
        post = await self.engine.daily_posts.of(caller.server)
        has_threads = responder.interaction.app_permissions.create_public_threads
        lines = [*news, *screens.general_lines(settings, post, caller.now, has_threads=has_threads)]
        for cog in game_cogs(self.bot):
            uploads = await cog.library.names(caller.server) if cog.library else ()
            lines += screens.game_lines(settings, cog.game, uploads)
        if names := await self.engine.lists.names(caller.server):
            lines.append(Text("list-in-settings", names=TextList.at_most(LISTS_SHOWN, names)))
        for page in screens.pages([*lines, *responder.warnings], responder.translator):
            await responder.send_private(page)


def split_words(typed: str) -> set[str]:
    return {fold(word) for word in re.split(r"[,;]", typed)} - {""}


def library_commands(library: UploadStore[Any]) -> Iterator[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name=f"add-{library.noun}")
    async def add(
        interaction: Interaction, file: discord.Attachment, name: app_commands.Range[str, 1, NAME_LIMIT] | None = None
    ) -> None:
        await library.add(manager(interaction), interaction.client.engine.workers, file, name)

    @app_commands.command(name=f"remove-{library.noun}")
    async def remove(interaction: Interaction, name: str) -> None:
        await library.remove(manager(interaction), name)

    @remove.autocomplete("name")
    async def suggest_name(interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return responder.suggest(typed, [Button(name, name) for name in await library.names(responder.caller.server)])

    yield from (add, remove)


def manager(interaction: Interaction) -> Responder:
    responder = Responder.of(interaction)
    check_manager(responder)
    return responder


def check_manager(responder: Responder) -> None:
    if not responder.caller.manager:
        raise Refusal(Text("settings-forbidden"))


async def admit_manager(responder: Responder) -> None:
    check_manager(responder)
