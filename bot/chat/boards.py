"""Showing saved games, and keeping one up-to-date board for each."""

import asyncio
import logging
from contextlib import suppress
from typing import TYPE_CHECKING

import discord
from msgspec.structs import replace

from bot.chat.layout import Layout
from bot.chat.responder import API_TIMEOUT, NO_PINGS, SEND_ERRORS, Responder, safe_error_text
from bot.chat.router import number
from bot.i18n import translator
from bot.play.board_screen import addressed_form, addressed_row, board, with_custom_ids
from bot.play.caller import Caller
from bot.play.loaded_game import LoadedGame
from bot.play.service import Update
from bot.store import Session, Status
from games.core import Form, Refusal, Screen, Text, TextList

if TYPE_CHECKING:
    from bot.chat.client import Parlour

log = logging.getLogger(__name__)

UNKNOWN_MESSAGE = 10008


class Boards:
    def __init__(self, bot: "Parlour") -> None:
        self._bot, self._service = bot, bot.service
        bot.router.add("move", self._pressed)
        bot.router.add("claim", self._claimed)
        bot.router.add("resume", self._resumed)

    async def _pressed(self, responder: Responder, rest: str) -> None:
        id, revision, action = [*rest.split(":", 2), "", ""][:3]
        session = await self._service.by_id(responder.caller, number(id))
        action = " ".join([action, *responder.form_values])
        await self.move(responder, session, action, number(revision) if revision else None)

    async def _claimed(self, responder: Responder, id: str) -> None:
        session = await self._service.by_id(responder.caller, number(id))
        await self.show(
            responder, await self._service.manage(responder.caller, session, LoadedGame.claim), in_place=True
        )

    async def _resumed(self, responder: Responder, id: str) -> None:
        await self.show(responder, await self._service.resume(responder.caller, number(id)))

    async def move(self, responder: Responder, session: Session, action: str, revision: int | None = None) -> None:
        """Make a typed or pressed move, and show what came of it."""
        try:
            update = await self._service.move(responder.caller, session, action, revision)
        except Refusal as refusal:
            raise Refusal(refusal.reason, *(addressed_row(row, session) for row in refusal.rows)) from None
        in_place = responder.pressed_message_is(private=session.private)
        if not (update.changed or in_place or session.private):  # nothing has happened that the channel should see
            update = replace(update, board=False)
        await self.show(responder, update, in_place=in_place)

    async def show(self, responder: Responder, update: Update, *, in_place: bool = False) -> None:
        session = update.session
        if update.board:
            try:
                await self._show_board(responder, update, in_place)
            except Exception as error:
                if not update.changed:
                    raise
                truth = await self._recover(responder.caller, session, error)
                raise Refusal(TextList((truth, *responder.warnings), "\n")) from None
        if isinstance(update.private_reply, Form):
            await responder.open_form(addressed_form(update.private_reply, session))
        elif update.private_reply and (update.board or session.private):
            await responder.send_private(with_custom_ids(update.private_reply, session))
        elif update.private_reply:
            await responder.edit_or_send_private(with_custom_ids(update.private_reply, session))

    def screen(self, caller: Caller, session: Session, news: Text | None = None) -> Screen:
        return board(self._service.open(session, caller), news)

    async def _recover(self, caller: Caller, session: Session, error: Exception) -> Text:
        """Try another way to show a game that was saved, and say how things stand."""
        if isinstance(error, SEND_ERRORS):
            log.warning("Discord did not take the board of game %d: %s", session.id, safe_error_text(error))
            if await self._post_in_channel(caller, session):
                return Text("saved-shown")
        else:
            log.error("The board of game %d could not be shown", session.id, exc_info=error)
        if session.private:
            return Text("saved-unshown-private")
        return Text("saved-unshown" if session.status is Status.OPEN else "saved-unshown-ended")

    async def _show_board(self, responder: Responder, update: Update, in_place: bool) -> None:
        caller, session, private = responder.caller, update.session, update.session.private
        screen = self.screen(caller, session, update.news)
        try:
            if in_place:
                message = await responder.replace(screen, private=private)
            else:
                message = await responder.send(screen, private=private, ping=update.invited)
        except discord.NotFound as error:
            if not in_place or error.code != UNKNOWN_MESSAGE:
                raise
            message = await responder.send(screen, private=private)
        if not private and not await self.keep_newest_board(caller, update, message):
            return
        # Answers can land out of order, so whoever lands last has to show the latest.
        with suppress(*SEND_ERRORS, Refusal):
            while (latest := await self._service.store.get(session.id)) and latest.revision != session.revision:
                if private and latest.status is Status.SHELVED:  # its message may show the card that replaced it
                    return
                session = latest
                await responder.redraw(message, self.screen(caller, session), private=private)

    async def keep_newest_board(self, caller: Caller, update: Update, message: int) -> bool:
        """Make `message` a shared game's only board. If a newer one has been posted, that one stays instead."""
        session = update.session
        if update.replaced and update.replaced.board:  # it becomes the card from which that game can be resumed
            await self._post_in_channel(caller, update.replaced)
        if message == session.board:
            return True
        outdated = None
        with suppress(Refusal):  # the database is busy; the next move will try again
            outdated = await self._service.store.set_board_if_newer(session.id, message)
        await self._remove(caller, outdated)
        if outdated == message:
            await self._post_in_channel(caller, session)
        return outdated != message

    async def _remove(self, caller: Caller, message: int | None) -> None:
        if message and caller.bot_sees_channel:
            with suppress(*SEND_ERRORS):
                async with asyncio.timeout(API_TIMEOUT):
                    await self._bot.get_partial_messageable(caller.channel).get_partial_message(message).delete()

    async def _post_in_channel(self, caller: Caller, shown: Session) -> bool:
        """Bring a shared game's board up to date without the interaction, where the bot is allowed to."""
        if shown.private or not caller.bot_sees_channel:
            return False
        channel = self._bot.get_partial_messageable(caller.channel)
        with suppress(*SEND_ERRORS, Refusal):
            session = await self._service.by_id(caller, shown.id)
            layout = Layout(self.screen(caller, session), translator(caller.shared_language))
            async with asyncio.timeout(API_TIMEOUT):
                if session.board:
                    message = channel.get_partial_message(session.board)
                    await message.edit(view=layout, attachments=layout.files, allowed_mentions=NO_PINGS)
                else:
                    posted = await channel.send(view=layout, files=layout.files)
                    await self._service.store.set_board_if_newer(session.id, posted.id)
            return True
        return False
