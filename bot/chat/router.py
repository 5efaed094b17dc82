"""Every command, press and form comes through here. No view is kept: a button's address says where it leads."""

import re
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, TypeAlias

import discord
from discord import app_commands

from bot.chat.callers import Callers
from bot.chat.responder import Responder
from games.core import Refusal, Text

if TYPE_CHECKING:
    from bot.chat.client import Parlour

Route: TypeAlias = Callable[[Responder, str], Awaitable[None]]
"""Gets what follows `NAME:` in the address of a button, a menu's choice or a form."""


def number(digits: str) -> int:
    """A number in an address."""
    if not re.fullmatch(r"[0-9]{1,19}", digits) or int(digits) >= 1 << 63:
        raise Refusal(Text("button-unknown"))
    return int(digits)


class Router:
    def __init__(self, callers: Callers) -> None:
        self._callers = callers
        self.routes: dict[str, Route] = {}

    def add(self, name: str, route: Route) -> None:
        assert name not in self.routes, f"two routes are named {name}"
        self.routes[name] = route

    async def receive(self, interaction: discord.Interaction[Any]) -> Responder | None:
        """Make the interaction's `Responder`. If even that fails, answer it and return None."""
        responder = Responder(interaction, self._callers.from_interaction(interaction))
        try:
            responder.caller = await self._callers.with_settings(responder.caller)
        except Exception as error:
            await responder.fail(error)
            return None
        return responder

    async def route(self, interaction: discord.Interaction[Any]) -> None:
        if interaction.type not in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            return
        data: Any = interaction.data
        name, _, rest = (data.get("values") or [data["custom_id"]])[0].partition(":")
        if responder := await self.receive(interaction):
            try:
                if name not in self.routes:
                    raise Refusal(Text("button-unknown"))
                await self.routes[name](responder, rest)
            except Exception as error:
                await responder.fail(error)


class Tree(app_commands.CommandTree["Parlour"]):
    """Gives slash commands the same `Responder` and error path."""

    async def interaction_check(self, interaction: discord.Interaction["Parlour"]) -> bool:
        responder = interaction.extras["responder"] = await self.client.router.receive(interaction)
        return responder is not None

    async def on_error(self, interaction: discord.Interaction["Parlour"], error: app_commands.AppCommandError) -> None:
        outdated = isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch)
        await Responder.of(interaction).fail(
            Refusal(Text("command-outdated")) if outdated else error.__cause__ or error
        )
