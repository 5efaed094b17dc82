"""`/play`, `/help` and `/language`: finding one's way around."""

from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlencode

import discord
from discord import app_commands

from bot.chat.cog import Cog, Interaction
from bot.chat.layout import Layout
from bot.chat.options import language_option
from bot.chat.responder import SEND_ERRORS, Responder
from bot.i18n import NAMES, language_of, translator
from bot.play.start import StartRequest
from bot.screens import menu
from bot.store import Key
from games.core import Button, Game, Style, Text


class Menu(Cog):
    async def cog_load(self) -> None:
        for name, route in {"menu": self.page, "help": self.explain, "start": self.start, "host": self.host}.items():
            self.bot.router.add(name, route)

    @app_commands.command()
    async def play(self, interaction: Interaction) -> None:
        await self.page(Responder.of(interaction), "")

    @app_commands.command()
    async def help(self, interaction: Interaction) -> None:
        await self.explain(Responder.of(interaction), "")

    @app_commands.command()
    @language_option
    async def language(self, interaction: Interaction, language: str) -> None:
        responder, callers = Responder.of(interaction), self.bot.callers
        await callers.languages.put(Key(user=responder.caller.user), language if language in NAMES else None)
        responder.caller = await callers.with_settings(callers.from_interaction(interaction))
        await responder.send_private(Text("language-chosen", language=NAMES[responder.caller.language]))

    async def page(self, responder: Responder, name: str) -> None:
        if not name:
            await responder.edit_or_send_private(menu.menu(self.games_on(responder), responder.warnings))
            return
        cog = self.bot.game_named(name)
        starts = [
            Button(preset.label, f"host:{name}:{urlencode(preset.options)}", style=Style.GOOD)
            if preset.hosted
            else Button(preset.label, f"start:{name}:{urlencode(preset.options)}", style=Style.MAIN)
            for preset in await cog.presets(responder.caller)
            if not (preset.hosted and responder.caller.in_dm)
        ]
        await responder.edit_or_send_private(menu.game_page(cog.game, starts))

    async def explain(self, responder: Responder, _: str) -> None:
        await responder.edit_or_send_private(menu.help_page(self.games_on(responder), responder.warnings))

    async def start(self, responder: Responder, preset: str) -> None:
        name, _, options = preset.partition(":")
        game = self.bot.game_named(name).game
        update = await self.bot.service.start(name, StartRequest(responder.caller, dict(parse_qsl(options))))
        await self.bot.boards.show(responder, update, in_place=game.private)

    async def host(self, responder: Responder, preset: str) -> None:
        name, _, options = preset.partition(":")
        await self.bot.hosting.ask_secret(responder, self.bot.game_named(name).game.name, dict(parse_qsl(options)))

    def games_on(self, responder: Responder) -> list[Game[Any, Any]]:
        return [cog.game for name, cog in self.bot.games.items() if name not in responder.caller.settings.games_off]

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        """Say hello once, in the channel for such news if there is one, and only where it is allowed."""
        for channel in filter(None, (guild.system_channel, *guild.text_channels)):
            if guild.me and channel.permissions_for(guild.me).send_messages:
                screen = menu.welcome([cog.game for cog in self.bot.games.values()])
                with suppress(*SEND_ERRORS):
                    await channel.send(view=Layout(screen, translator(language_of(guild.preferred_locale.value))))
                return
