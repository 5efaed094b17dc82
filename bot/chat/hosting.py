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
from bot.chat.visit import CALL_SECONDS, UNDELIVERED, Visit, describe, explain
from bot.play.caller import Caller
from bot.play.offer import Request
from bot.play.sessions import Answer
from bot.play.sitting import moment
from bot.store import Key, Records
from bot.words import voice
from games.core import Button, Code, Refusal, Screen, Style, Text
from games.core.languages import ENGLISH

if TYPE_CHECKING:
    from bot.chat.client import Parlour

log = logging.getLogger(__name__)

WAIT_SECONDS = 10 * 60  # within the 15 minutes that an interaction's token lasts


class Wait(Struct, frozen=True):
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
        self._waits = Records(bot.database, "secret-wait", Wait)
        bot.router.add("secret", self._form)

    async def ask_secret(self, visit: Visit, game: str, options: Mapping[str, str], clue: str = "") -> None:
        """Ask the caller for a secret."""
        caller, interaction = visit.caller, visit.interaction
        if caller.in_dm:
            raise Refusal(Text("host-needs-company"))
        caller.check_allowed(game)
        await self._bot.sessions.vacancy(caller)
        wait = Wait(interaction.id, interaction.token, game, caller, dict(options), clue)
        await self._waits.put(Key(user=caller.user), wait, expires_at=wait.ends_at)
        buttons = [_form_button(wait), Button(Text("open-dm"), await self._dm_link(interaction.user), style=Style.LINK)]
        cog = self._bot.games[game]
        lines = [cog.secret_prompt(Request(caller, options)), Text("host-until", ends=moment(wait.ends_at))]
        await visit.tell(Screen(lines, rows=[buttons], accent=cog.game.accent))

    async def _dm_link(self, user: discord.User | discord.Member) -> str:
        try:
            async with asyncio.timeout(CALL_SECONDS):
                return f"https://discord.com/channels/@me/{(await user.create_dm()).id}"
        except UNDELIVERED:
            return f"https://discord.com/users/{self._bot.application_id}"

    async def _form(self, visit: Visit, interaction: str) -> None:
        wait = await self._waits.get(Key(user=visit.caller.user))
        if wait is None or str(wait.interaction) != interaction or visit.caller.now > wait.ends_at:
            raise Refusal(Text("wait-over"))
        if not visit.answers:
            form = self._bot.games[wait.game].secret_form(Request(wait.caller, wait.options, clue=wait.clue))
            await visit.ask(replace(form, action=f"secret:{interaction}"))
            return
        secret, clue = [*visit.answers, wait.clue][:2]
        try:
            _, answer = await self._start(wait, visit.caller, secret, clue)
        except Refusal as refusal:
            raise Refusal(refusal.reason, *refusal.rows, [_form_button(wait)]) from None
        await self._bot.boards.show(visit, answer)

    async def read_dm(self, message: discord.Message) -> None:
        key, language = Key(user=message.author.id), None
        try:
            wait = await self._waits.get(key)
            language = await self._bot.callers.languages.get(key) or (wait.caller.language if wait else None)
            reply = await self._take_secret(wait, message.content)
        except Exception as error:
            reply = explain(error)
        with suppress(*UNDELIVERED):
            await message.channel.send(view=Layout(reply, voice(language or ENGLISH)))

    async def _take_secret(self, wait: Wait | None, typed: str) -> Screen:
        if wait is None or now() > wait.ends_at:
            return Screen([Text("wait-over" if wait else "dm-help")])
        caller = await self._bot.callers.with_settings(replace(wait.caller, now=now()))
        try:
            secret, answer = await self._start(wait, caller, typed, wait.clue)
        except Refusal as refusal:
            return Screen([refusal.reason, Text("still-waiting", ends=moment(wait.ends_at))], rows=refusal.rows)
        board = await self._post(wait, caller, answer)
        return Screen(
            [Text("secret-taken" if board else "secret-taken-unshown", secret=Code(secret))],
            rows=[[Button(Text("go-to-game"), caller.link(board), style=Style.LINK)]],
        )

    async def _start(self, wait: Wait, caller: Caller, typed: str, clue: str) -> tuple[str, Answer]:
        request = Request(caller, wait.options, clue=clue)
        secret = self._bot.games[wait.game].read_secret(request, typed)
        answer = await self._bot.sessions.start(wait.game, replace(request, secret=secret))
        with suppress(Refusal):  # the game has begun, whether or not this can be saved
            await self._waits.put(Key(user=caller.user), None)
        return secret, answer

    async def _post(self, wait: Wait, caller: Caller, answer: Answer) -> int | None:
        webhook = discord.Webhook.partial(self._bot.application_id or 0, wait.token, client=self._bot)
        layout = Layout(self._bot.boards.screen(caller, answer.session), voice(caller.shared_language))
        try:
            async with asyncio.timeout(CALL_SECONDS):
                message = await webhook.send(view=layout, files=layout.files, wait=True)
        except UNDELIVERED as error:
            log.warning("Discord did not take the board of game %d: %s", answer.session.id, describe(error))
            return None
        await self._bot.boards.settle(caller, answer, message.id)
        return message.id


def _form_button(wait: Wait) -> Button:
    return Button(Text(f"{wait.game}-enter-secret"), f"secret:{wait.interaction}", style=Style.MAIN)
