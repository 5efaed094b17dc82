"""One interaction: who is asking, and the ways to answer them."""

import asyncio
import logging
import secrets
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import aiohttp
import discord
from discord import app_commands

from bot.chat.layout import Layout, modal
from bot.i18n import Translator, translator
from bot.play.caller import Caller
from games.core import Button, Form, Message, Refusal, Screen, Text, TextList
from games.core.folding import fold, shorten
from games.core.screen import MENU_LIMIT

log = logging.getLogger(__name__)

DEFER_AFTER = 1.5  # seconds of Discord's 3 after which an unanswered interaction is deferred
API_TIMEOUT = 12
SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError)  # TimeoutError is an OSError
NO_PINGS = discord.AllowedMentions.none()
PERMISSIONS = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
)


def error_screen(error: BaseException) -> Screen:
    """The one error path: a refusal's reason, or else an apology with a reference that is also in the log."""
    if isinstance(error, Refusal):
        return Screen([error.reason], rows=error.rows)
    reference = secrets.token_hex(4)
    log.error("Fault %s", reference, exc_info=error)
    return Screen([Text("fault", reference=reference)])


def safe_error_text(error: BaseException) -> str:
    """A failed call, for the log. The error's own text may hold the address, and so an interaction's token."""
    return f"{error.status}, code {error.code}" if isinstance(error, discord.HTTPException) else type(error).__name__


class Responder:
    """An answer that is slow to come is deferred by itself, and privately, since it may yet be a refusal."""

    def __init__(self, interaction: discord.Interaction[Any], caller: Caller) -> None:
        self.interaction, self.caller = interaction, caller
        self._original: int | None = None  # the message that Discord calls this interaction's own
        self._thinking = False
        self._deferral: asyncio.Task[None] | None = None
        self._defer_timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._begin_deferring)
        if interaction.type is discord.InteractionType.autocomplete:
            self._defer_timer.cancel()

    @staticmethod
    def of(interaction: discord.Interaction[Any]) -> "Responder":
        responder: Responder = interaction.extras["responder"]
        return responder

    @property
    def translator(self) -> Translator:
        return translator(self.caller.language)

    @property
    def form_values(self) -> list[str]:
        """What was typed into each field of a form. It is empty for a press."""
        data: Any = self.interaction.data
        return [label["component"].get("value") or "" for label in data.get("components", ())]

    @property
    def warnings(self) -> list[Text]:
        """One that names the permissions that the bot was invited with and lacks in this channel, if there are any."""
        held = self.interaction.app_permissions
        missing = tuple(
            Text(f"permission-{name}") for name, wanted in PERMISSIONS if wanted and not getattr(held, name)
        )
        return [Text("permissions-missing", permissions=TextList(missing))] if missing and not self.caller.in_dm else []

    def pressed_message_is(self, *, private: bool) -> bool:
        """Whether this is a press on a private message, or on a public one."""
        message = self.interaction.message
        return message is not None and message.flags.ephemeral == private

    def suggest(self, typed: str, buttons: Iterable[Button]) -> list[app_commands.Choice[str]]:
        """Autocomplete: the actions whose labels hold every word typed so far."""
        words = fold(typed[:100]).split()
        named = ((shorten(self.translator.plain(button.label), 100), button.action) for button in buttons)
        fitting = (pair for pair in named if all(word in fold(" ".join(pair)) for word in words))
        return [app_commands.Choice(name=name, value=action) for name, action in list(fitting)[:MENU_LIMIT]]

    async def send_private(self, message: Screen | Message) -> None:
        """Answer privately, with a new message."""
        await self.send(message if isinstance(message, Screen) else Screen([message]), private=True)

    async def edit_or_send_private(self, screen: Screen) -> None:
        """Answer privately: in place of the private message that was pressed, or else with a new one."""
        await (
            self.replace(screen, private=True) if self.pressed_message_is(private=True) else self.send_private(screen)
        )

    async def send(self, screen: Screen, *, private: bool, ping: Iterable[int] = ()) -> int:
        """Answer with a new message, and return its id. Of the users that it mentions, it pings those in `ping`."""
        interaction, layout = self.interaction, self._layout(screen, private)
        pings = discord.AllowedMentions(users=[discord.Object(user) for user in ping], everyone=False, roles=False)
        parts: dict[str, Any] = {"view": layout, "files": layout.files, "ephemeral": private, "allowed_mentions": pings}
        async with asyncio.timeout(API_TIMEOUT):
            if await self._is_first_answer():
                sent = await interaction.response.send_message(**parts)
                self._original = sent.message_id or (await interaction.original_response()).id
                return self._original
            if self._thinking:
                self._thinking = False
                if private:
                    self._original = (
                        await interaction.edit_original_response(view=layout, attachments=layout.files)
                    ).id
                    return self._original
                await interaction.delete_original_response()  # or the follow-up would take its place, and be private
            return (await interaction.followup.send(**parts, wait=True)).id

    async def replace(self, screen: Screen, *, private: bool) -> int:
        """Answer by changing the message that was pressed, and return its id."""
        assert self.interaction.message
        self._original = self.interaction.message.id
        if await self._is_first_answer():
            layout = self._layout(screen, private)
            async with asyncio.timeout(API_TIMEOUT):
                await self.interaction.response.edit_message(view=layout, attachments=layout.files)
        else:
            await self.redraw(self._original, screen, private=private)
        return self._original

    async def redraw(self, message: int, screen: Screen, *, private: bool) -> None:
        """Change a message that this responder has sent or replaced."""
        layout = self._layout(screen, private)
        async with asyncio.timeout(API_TIMEOUT):
            if message == self._original:
                await self.interaction.edit_original_response(view=layout, attachments=layout.files)
            else:
                await self.interaction.followup.edit_message(message, view=layout, attachments=layout.files)

    async def open_form(self, form: Form) -> None:
        """Open a form. Its action is an address, whose route gets the `answers`."""
        if self.interaction.type is not discord.InteractionType.modal_submit and await self._is_first_answer():
            await self.interaction.response.send_modal(modal(form, self.translator))
        else:  # Discord takes a form only as the first answer, and never to another form
            await self.send_private(Text("form-too-late"))

    async def fail(self, error: BaseException) -> None:
        """Tell the caller what went wrong, if they can still be reached."""
        if isinstance(error, discord.HTTPException | aiohttp.ClientError | TimeoutError | ConnectionError):
            log.warning("Discord did not take an answer: %s", safe_error_text(error))
            error = Refusal(Text("undelivered"))
        with suppress(*SEND_ERRORS):
            await self.send_private(error_screen(error))

    def _layout(self, screen: Screen, private: bool) -> Layout:
        return Layout(screen, translator(self.caller.language if private else self.caller.shared_language))

    async def _is_first_answer(self) -> bool:
        self._defer_timer.cancel()
        if self._deferral:
            await self._deferral
        return not self.interaction.response.is_done()

    def _begin_deferring(self) -> None:
        self._deferral = asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        thinking = self.interaction.message is None
        with suppress(*SEND_ERRORS):  # the answer itself will meet the same fault, and report it
            async with asyncio.timeout(API_TIMEOUT):
                await self.interaction.response.defer(ephemeral=True, thinking=thinking)
            self._thinking = thinking
