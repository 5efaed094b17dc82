"""Games whose secret comes from a player, by DM or through a form."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.chat.callers import now
from bot.chat.layout import Layout
from bot.chat.responder import API_TIMEOUT, SEND_ERRORS, Responder, error_screen, safe_error_text
from bot.i18n import translator
from bot.play.caller import Caller
from bot.play.loaded_game import relative_time
from bot.play.service import Update
from bot.play.start import StartRequest
from bot.store import Key, Records
from games.core import Button, Code, Refusal, Screen, Style, Text
from games.core.languages import ENGLISH

if TYPE_CHECKING:
    from bot.chat.client import Parlour

log = logging.getLogger(__name__)

WAIT_SECONDS = 10 * 60  # within the 15 minutes that an interaction's token lasts


class PendingSecret(Struct, frozen=True):
    """A person's latest request to host. It is stored, because their DM may reach another process, or a later one."""

    interaction: int
    token: str  # posts the board even where the bot may not send messages
    game: str
    caller: Caller
    options: dict[str, str]
    clue: str

    @property
    def ends_at(self) -> float:
        return self.caller.now + WAIT_SECONDS


class Hosting:
    def __init__(self, bot: "Parlour") -> None:
        self._bot = bot
        self._waits = Records(bot.database, "secret-wait", PendingSecret)
        bot.router.add("secret", self._form)

    async def ask_secret(self, responder: Responder, game: str, options: Mapping[str, str], clue: str = "") -> None:
        """Ask the caller for a secret."""
        caller, interaction = responder.caller, responder.interaction
        if caller.in_dm:
            raise Refusal(Text("host-needs-company"))
        caller.check_allowed(game)
        await self._bot.service.check_channel_free(caller)
        wait = PendingSecret(interaction.id, interaction.token, game, caller, dict(options), clue)
        await self._waits.put(Key(user=caller.user), wait, expires_at=wait.ends_at)
        buttons = [_form_button(wait), Button(Text("open-dm"), await self._dm_link(interaction.user), style=Style.LINK)]
        cog = self._bot.games[game]
        lines = [cog.secret_prompt(StartRequest(caller, options)), Text("host-until", ends=relative_time(wait.ends_at))]
        await responder.send_private(Screen(lines, rows=[buttons], accent=cog.game.accent))

    async def _dm_link(self, user: discord.User | discord.Member) -> str:
        try:
            async with asyncio.timeout(API_TIMEOUT):
                return f"https://discord.com/channels/@me/{(await user.create_dm()).id}"
        except SEND_ERRORS:
            return f"https://discord.com/users/{self._bot.application_id}"

    async def _form(self, responder: Responder, interaction: str) -> None:
        wait = await self._waits.get(Key(user=responder.caller.user))
        if wait is None or str(wait.interaction) != interaction or responder.caller.now > wait.ends_at:
            raise Refusal(Text("wait-over"))
        if not responder.form_values:
            form = self._bot.games[wait.game].secret_form(StartRequest(wait.caller, wait.options, clue=wait.clue))
            await responder.open_form(replace(form, action=f"secret:{interaction}"))
            return
        secret, clue = [*responder.form_values, wait.clue][:2]
        try:
            _, update = await self._start(wait, responder.caller, secret, clue)
        except Refusal as refusal:
            raise Refusal(refusal.reason, *refusal.rows, [_form_button(wait)]) from None
        await self._bot.boards.show(responder, update)

    async def read_dm(self, message: discord.Message) -> None:
        key, language = Key(user=message.author.id), None
        try:
            wait = await self._waits.get(key)
            language = await self._bot.callers.languages.get(key) or (wait.caller.language if wait else None)
            reply = await self._take_secret(wait, message.content)
        except Exception as error:
            reply = error_screen(error)
        with suppress(*SEND_ERRORS):
            await message.channel.send(view=Layout(reply, translator(language or ENGLISH)))

    async def _take_secret(self, wait: PendingSecret | None, typed: str) -> Screen:
        if wait is None or now() > wait.ends_at:
            return Screen([Text("wait-over" if wait else "dm-help")])
        caller = await self._bot.callers.with_settings(replace(wait.caller, now=now()))
        try:
            secret, update = await self._start(wait, caller, typed, wait.clue)
        except Refusal as refusal:
            return Screen([refusal.reason, Text("still-waiting", ends=relative_time(wait.ends_at))], rows=refusal.rows)
        board = await self._post(wait, caller, update)
        return Screen(
            [Text("secret-taken" if board else "secret-taken-unshown", secret=Code(secret))],
            rows=[[Button(Text("go-to-game"), caller.link(board), style=Style.LINK)]],
        )

    async def _start(self, wait: PendingSecret, caller: Caller, typed: str, clue: str) -> tuple[str, Update]:
        request = StartRequest(caller, wait.options, clue=clue)
        secret = self._bot.games[wait.game].read_secret(request, typed)
        update = await self._bot.service.start(wait.game, replace(request, secret=secret))
        with suppress(Refusal):  # the game has begun, whether or not this can be saved
            await self._waits.put(Key(user=caller.user), None)
        return secret, update

    async def _post(self, wait: PendingSecret, caller: Caller, update: Update) -> int | None:
        webhook = discord.Webhook.partial(self._bot.application_id or 0, wait.token, client=self._bot)
        layout = Layout(self._bot.boards.screen(caller, update.session), translator(caller.shared_language))
        try:
            async with asyncio.timeout(API_TIMEOUT):
                message = await webhook.send(view=layout, files=layout.files, wait=True)
        except SEND_ERRORS as error:
            log.warning("Discord did not take the board of game %d: %s", update.session.id, safe_error_text(error))
            return None
        await self._bot.boards.keep_newest_board(caller, update, message.id)
        return message.id


def _form_button(wait: PendingSecret) -> Button:
    return Button(Text(f"{wait.game}-enter-secret"), f"secret:{wait.interaction}", style=Style.MAIN)
