"""Showing saved games, and keeping one up-to-date board for each."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import discord
from msgspec.structs import replace

from bot.chat.layout import Layout
from bot.chat.router import number
from bot.chat.visit import CALL_SECONDS, NO_PINGS, UNDELIVERED, Visit, describe
from bot.play.board import addressed, addressed_form, addressed_row, board
from bot.play.caller import Caller
from bot.play.sessions import Answer
from bot.play.sitting import Sitting
from bot.store import Session, Status
from bot.words import voice
from games.core import Form, Refusal, Screen, Series, Text

if TYPE_CHECKING:
    from bot.chat.client import Parlour

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE = 10008


class Boards:
    def __init__(self, bot: "Parlour") -> None:
        self._bot, self._sessions = bot, bot.sessions
        bot.router.add("move", self._pressed)
        bot.router.add("claim", self._claimed)
        bot.router.add("resume", self._resumed)

    async def _pressed(self, visit: Visit, rest: str) -> None:
        id, revision, action = [*rest.split(":", 2), "", ""][:3]
        session = await self._sessions.by_id(visit.caller, number(id))
        action = " ".join([action, *visit.answers])
        await self.move(visit, session, action, number(revision) if revision else None)

    async def _claimed(self, visit: Visit, id: str) -> None:
        session = await self._sessions.by_id(visit.caller, number(id))
        await self.show(visit, await self._sessions.manage(visit.caller, session, Sitting.claim), in_place=True)

    async def _resumed(self, visit: Visit, id: str) -> None:
        await self.show(visit, await self._sessions.resume(visit.caller, number(id)))

    async def move(self, visit: Visit, session: Session, action: str, revision: int | None = None) -> None:
        """Make a typed or pressed move, and show what came of it."""
        try:
            answer = await self._sessions.move(visit.caller, session, action, revision)
        except Refusal as refusal:
            raise Refusal(refusal.reason, *(addressed_row(row, session) for row in refusal.rows)) from None
        in_place = visit.is_on(private=session.private)
        if not (answer.changed or in_place or session.private):  # nothing has happened that the channel should see
            answer = replace(answer, board=False)
        await self.show(visit, answer, in_place=in_place)

    async def show(self, visit: Visit, answer: Answer, *, in_place: bool = False) -> None:
        session = answer.session
        if answer.board:
            try:
                await self._show_board(visit, answer, in_place)
            except Exception as error:
                if not answer.changed:
                    raise
                truth = await self._recover(visit.caller, session, error)
                raise Refusal(Series((truth, *visit.warnings), "\n")) from None
        if isinstance(answer.aside, Form):
            await visit.ask(addressed_form(answer.aside, session))
        elif answer.aside and (answer.board or session.private):
            await visit.tell(addressed(answer.aside, session))
        elif answer.aside:
            await visit.turn_to(addressed(answer.aside, session))

    def screen(self, caller: Caller, session: Session, news: Text | None = None) -> Screen:
        return board(self._sessions.open(session, caller), news)

    async def _recover(self, caller: Caller, session: Session, error: Exception) -> Text:
        """Try another way to show a game that was saved, and say how things stand."""
        if isinstance(error, UNDELIVERED):
            log.warning("Discord did not take the board of game %d: %s", session.id, describe(error))
            if await self._post_in_channel(caller, session):
                return Text("saved-shown")
        else:
            log.error("The board of game %d could not be shown", session.id, exc_info=error)
        if session.private:
            return Text("saved-unshown-private")
        return Text("saved-unshown" if session.status is Status.OPEN else "saved-unshown-ended")

    async def _show_board(self, visit: Visit, answer: Answer, in_place: bool) -> None:
        caller, session, private = visit.caller, answer.session, answer.session.private
        screen = self.screen(caller, session, answer.news)
        try:
            if in_place:
                message = await visit.replace(screen, private=private)
            else:
                message = await visit.send(screen, private=private, ping=answer.invited)
        except discord.NotFound as error:
            if not in_place or error.code != UNKNOWN_MESSAGE:
                raise
            message = await visit.send(screen, private=private)
        if not private and not await self.settle(caller, answer, message):
            return
        # Answers can land out of order, so whoever lands last has to show the latest.
        with suppress(*UNDELIVERED, Refusal):
            while (latest := await self._sessions.store.get(session.id)) and latest.revision != session.revision:
                if private and latest.status is Status.SHELVED:  # its message may show the card that replaced it
                    return
                session = latest
                await visit.redraw(message, self.screen(caller, session), private=private)

    async def settle(self, caller: Caller, answer: Answer, message: int) -> bool:
        """Make `message` a shared game's only board. If a newer one has been posted, that one stays instead."""
        session = answer.session
        if answer.replaced and answer.replaced.board:  # it becomes the card from which that game can be resumed
            await self._post_in_channel(caller, answer.replaced)
        if message == session.board:
            return True
        outdated = None
        with suppress(Refusal):  # the database is busy; the next move will try again
            outdated = await self._sessions.store.adopt_board(session.id, message)
        await self._remove(caller, outdated)
        if outdated == message:
            await self._post_in_channel(caller, session)
        return outdated != message

    async def _remove(self, caller: Caller, message: int | None) -> None:
        if message and caller.bot_sees_channel:
            with suppress(*UNDELIVERED):
                async with asyncio.timeout(CALL_SECONDS):
                    await self._bot.get_partial_messageable(caller.channel).get_partial_message(message).delete()

    async def _post_in_channel(self, caller: Caller, shown: Session) -> bool:
        """Bring a shared game's board up to date without the interaction, where the bot is allowed to."""
        if shown.private or not caller.bot_sees_channel:
            return False
        channel = self._bot.get_partial_messageable(caller.channel)
        with suppress(*UNDELIVERED, Refusal):
            session = await self._sessions.by_id(caller, shown.id)
            layout = Layout(self.screen(caller, session), voice(caller.shared_language))
            async with asyncio.timeout(CALL_SECONDS):
                if session.board:
                    message = channel.get_partial_message(session.board)
                    await message.edit(view=layout, attachments=layout.files, allowed_mentions=NO_PINGS)
                else:
                    posted = await channel.send(view=layout, files=layout.files)
                    await self._sessions.store.adopt_board(session.id, posted.id)
            return True
        return False
