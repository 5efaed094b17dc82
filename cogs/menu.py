"""`/play`, `/help` and `/language`: finding one's way around."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

import discord
from discord import app_commands

from bot.chat.cog import Cog, Interaction
from bot.chat.layout import Layout
from bot.chat.pickers import language_option
from bot.chat.visit import UNDELIVERED, Visit
from bot.play.offer import Request
from bot.screens import menu
from bot.store import Key
from bot.words import NAMES, language_of, voice
from games.core import Button, Game, Style, Text


class Menu(Cog):
    async def cog_load(self) -> None:
        for name, route in {"menu": self.page, "help": self.explain, "start": self.start, "host": self.host}.items():
            self.bot.router.add(name, route)

    @app_commands.command()
    async def play(self, interaction: Interaction) -> None:
        await self.page(Visit.of(interaction), "")

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self.explain(Visit.of(interaction), "")

    @app_commands.command()
    @language_option
    async def language(self, interaction: Interaction, language: str) -> None:
        visit, callers = Visit.of(interaction), self.bot.callers
        await callers.languages.put(Key(user=visit.caller.user), language if language in NAMES else None)
        visit.caller = await callers.with_settings(callers.at_a_glance(interaction))
        await visit.tell(Text("language-chosen", language=NAMES[visit.caller.language]))

    async def page(self, visit: Visit, name: str) -> None:
        if not name:
            await visit.turn_to(menu.menu(self.games_on(visit), visit.warnings))
            return
        cog = self.bot.game_named(name)
        starts = [
            Button(preset.label, f"host:{name}:{urlencode(preset.options)}", style=Style.GOOD)
            if preset.hosted
            else Button(preset.label, f"start:{name}:{urlencode(preset.options)}", style=Style.MAIN)
            for preset in await cog.presets(visit.caller)
            if not (preset.hosted and visit.caller.in_dm)
        ]
        await visit.turn_to(menu.game_page(cog.game, starts))

    async def explain(self, visit: Visit, _: str) -> None:
        await visit.turn_to(menu.help_page(self.games_on(visit), visit.warnings))

    async def start(self, visit: Visit, preset: str) -> None:
        name, _, options = preset.partition(":")
        game = self.bot.game_named(name).game
        answer = await self.bot.sessions.start(name, Request(visit.caller, dict(parse_qsl(options))))
        await self.bot.boards.show(visit, answer, in_place=game.private)

    async def host(self, visit: Visit, preset: str) -> None:
        name, _, options = preset.partition(":")
        await self.bot.hosting.ask_secret(visit, self.bot.game_named(name).game.name, dict(parse_qsl(options)))

    def games_on(self, visit: Visit) -> list[Game[Any, Any]]:
        return [cog.game for name, cog in self.bot.games.items() if name not in visit.caller.settings.games_off]

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Say hello once, in the channel for such news if there is one, and only where it is allowed."""
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if guild.me and channel.permissions_for(guild.me).send_messages:
                screen = menu.welcome([cog.game for cog in self.bot.games.values()])
                with suppress(*UNDELIVERED):
                    await channel.send(view=Layout(screen, voice(language_of(guild.preferred_locale.value))))
                return
