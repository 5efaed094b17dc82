"""`/settings`: what an admin can shape. Discord can be told to offer it to anyone, so it checks for itself too."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

import discord
from discord import app_commands
from msgspec.structs import replace

from bot.chat.client import Parlour
from bot.chat.cog import Choices, GroupCog, Interaction, game_cogs
from bot.chat.options import language_option, read_game, suggest_game
from bot.chat.responder import Responder
from bot.chat.uploads import NAME_LIMIT, UploadStore
from bot.i18n import NAMES, Translator
from bot.play.place import channel_list
from bot.play.settings import TURN_SECONDS, Settings
from bot.play.times import duration
from bot.store import Key
from games.core import Button, Message, Refusal, Screen, Text, TextList
from games.core.drawing.colours import SLATE
from games.core.folding import fold

MOST_CHANNELS = 20
FILTER_LETTERS = 1000  # in all of a server's own words
PAGE = 3000  # characters. A message takes 4000, and an emoji may count as two


class ChannelId(app_commands.Transformer[Parlour]):
    """A channel that can be played in. discord.py's own option fails for one that is not in its cache."""

    type = discord.AppCommandOptionType.channel
    channel_types = [discord.ChannelType[kind] for kind in ("text", "news", "voice", "forum")]  # noqa: RUF012

    async def transform(self, interaction: Interaction, value: app_commands.AppCommandChannel) -> int:
        return value.id


@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
class ServerSettings(GroupCog, name="settings"):
    async def cog_load(self) -> None:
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
        names = list(self.bot.games) if game is None else [read_game(interaction, game).name]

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
        self, interaction: Interaction, seconds: app_commands.Range[int, 10, 86400] = TURN_SECONDS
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

    async def change(self, interaction: Interaction, change: Callable[[Settings], Settings]) -> None:
        responder = manager(interaction)
        settings = await self.bot.places.settings.update(
            Key(responder.caller.server), lambda old: change(old or Settings())
        )
        await self.summarise(responder, settings, Text("settings-saved"))

    async def summarise(self, responder: Responder, settings: Settings, *news: Message) -> None:
        language = NAMES.get(settings.language or "") or Text("language-auto")
        role = (
            Text("settings-role", id=str(settings.teacher_role)) if settings.teacher_role else Text("settings-no-role")
        )
        threads = responder.interaction.app_permissions.create_public_threads
        lines = [
            *news,
            Text("settings-summary", language=language, turn=duration(settings.turn_seconds), role=role),
            Text("settings-filter-on" if settings.filter_on else "settings-filter-off", own=len(settings.filter_words)),
            Text("settings-threads-on" if threads else "settings-threads-off"),
            Text("settings-games"),
        ]
        for cog in game_cogs(self.bot):
            name = cog.game.name
            where: Message = (
                channel_list(settings.channels[name]) if name in settings.channels else Text("settings-everywhere")
            )
            where = Text("settings-off") if name in settings.games_off else where
            lines.append(Text("settings-game", emoji=cog.game.emoji, game=Text(f"{name}-name"), where=where))
            if cog.library and (own := await cog.library.names(responder.caller.server)):
                lines.append(Text("settings-library", names=TextList(tuple(own))))
        for page in pages([*lines, *responder.warnings], responder.translator):
            await responder.send_private(Screen(page, accent=SLATE))


def split_words(typed: str) -> set[str]:
    return {fold(word) for word in re.split(r"[,;]", typed)} - {""}


def pages(lines: Iterable[Message], translator: Translator) -> Iterator[list[Message]]:
    """With many channels and uploads, the settings do not fit in one message."""
    page: list[Message] = []
    room = PAGE
    for line in lines:
        length = len(translator.markdown(line)) + 1
        if page and length > room:
            yield page
            page, room = [], PAGE
        page.append(line)
        room -= length
    yield page


def library_commands(library: UploadStore[Any]) -> Iterator[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name=f"add-{library.noun}")
    async def add(
        interaction: Interaction, file: discord.Attachment, name: app_commands.Range[str, 1, NAME_LIMIT] | None = None
    ) -> None:
        await library.add(manager(interaction), interaction.client.workers, file, name)

    @app_commands.command(name=f"remove-{library.noun}")
    async def remove(interaction: Interaction, name: str) -> None:
        await library.remove(manager(interaction), name)

    @remove.autocomplete("name")
    async def suggest(interaction: Interaction, typed: str) -> Choices:
        responder = Responder.of(interaction)
        return responder.suggest(typed, [Button(name, name) for name in await library.names(responder.caller.server)])

    yield from (add, remove)


def manager(interaction: Interaction) -> Responder:
    responder = Responder.of(interaction)
    if not responder.caller.manager:
        raise Refusal(Text("settings-forbidden"))
    return responder
