"""Answering an interaction with a game's board."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.errors import SEND_ERRORS, UNKNOWN_MESSAGE, safe_error_text
from bot.chat.publisher import Publisher, Shown
from bot.chat.responder import Responder
from bot.play.custom_ids import (
    Route,
    move_id,
    parse_fields,
    parse_id,
    parse_move,
    row_with_custom_ids,
    split_route,
    with_custom_ids,
)
from bot.play.engine import Engine
from bot.play.place import Caller
from bot.play.update import Change, Update
from bot.screens.boards import board_screen
from bot.store import Session, Status
from games.core import Form, Menu, Refusal, Screen, Text, TextList

log = logging.getLogger(__name__)

DOUBLE_CLICK_SECONDS = 2


class Boards:
    def __init__(self, engine: Engine, publisher: Publisher) -> None:
        self._engine = engine
        self._publisher = publisher

    async def pressed(self, responder: Responder, rest: str) -> None:
        """The route `move`."""
        move = parse_move(rest)
        session = await self._engine.find.by_id(responder.caller, move.session)
        await self.move(responder, session, move.action, move.revision, typed=responder.typed)

    async def go_on_pressed(self, responder: Responder, rest: str) -> None:
        id, step = parse_fields(rest, 2)
        session = await self._engine.find.by_id(responder.caller, parse_id(id))
        await self.show(responder, await self._engine.go_on(responder.caller, session, step), in_place=True)

    async def hand_pressed(self, responder: Responder, id: str) -> None:
        session = await self._engine.find.by_id(responder.caller, parse_id(id))
        await self.show(responder, self._engine.hand(responder.caller, session))

    async def move(
        self,
        responder: Responder,
        session: Session,
        action: str,
        revision: int | None = None,
        *,
        typed: Sequence[str] | None,
    ) -> None:
        """Make a typed or pressed move, and show what came of it. `typed` is as in `Engine.move`."""
        caller = responder.caller
        is_on_board = split_route(responder.custom_id)[0] == Route.MOVE
        in_place = is_on_board and responder.pressed_message_is(private=session.private)
        try:
            update = await self._engine.move(
                caller, session, action, revision, fields=responder.form_values, typed=typed
            )
        except Refusal as refusal:
            latest = await self._engine.find.by_id(caller, session.id)
            is_double_click = in_place and self._is_double_click(responder, latest)
            if is_double_click or (in_place and self._is_outdated(responder, latest)):
                await self.show(responder, Update(latest, Change.NONE), in_place=True)
            if is_double_click:
                return
            raise Refusal(refusal.reason, *(row_with_custom_ids(row, session) for row in refusal.rows)) from None
        if update.change is Change.NONE and not in_place and not session.private:
            update = replace(update, change=Change.LOOK)  # nothing has happened that the channel should see
        await self.show(responder, update, in_place=in_place)

    def _is_outdated(self, responder: Responder, session: Session) -> bool:
        """Whether the game has left the pressed board behind, as it does if the bot is killed before it answers."""
        screen = board_screen(self._engine, responder.caller, self._engine.shown_on(session))
        return not responder.pressed_message_shows(screen, private=session.private)

    def _is_double_click(self, responder: Responder, session: Session) -> bool:
        """Whether the caller has just moved, and the button has gone from the board."""
        caller = responder.caller
        has_just_moved = caller.now - session.active_at.get(caller.user, 0) < DOUBLE_CLICK_SECONDS
        if responder.form_values or not has_just_moved or session.status is not Status.OPEN:
            return False
        rows = board_screen(self._engine, caller, self._engine.shown_on(session)).rows
        buttons = [button for row in rows for button in (row.choices if isinstance(row, Menu) else row)]
        return not any(button.enabled and button.action == responder.custom_id for button in buttons)

    async def show(self, responder: Responder, update: Update, *, in_place: bool = False) -> None:
        """Show the board: in place of the message that was pressed, or as a new one. Then give any private reply."""
        try:
            if in_place and self._is_one_of_many(update):
                await self._show_with_others(responder, update)
            elif update.change is not Change.LOOK:
                await self._show_board(responder, update, in_place)
        except Exception as error:
            if update.change is Change.NONE:
                raise
            truth = await self._recover(responder.caller, update.session, error)
            with suppress(*SEND_ERRORS):  # it may be a hint, which has been paid for
                await self._reply_privately(responder, update)
            raise Refusal(TextList((truth, *responder.warnings), "\n")) from None
        await self._reply_privately(responder, update)

    async def _reply_privately(self, responder: Responder, update: Update) -> None:
        reply, session = update.private_reply, update.session
        if isinstance(reply, Form):
            await responder.open_form(replace(reply, action=move_id(reply, session)))
        elif reply and update.change is Change.LOOK and not session.private:
            await responder.edit_or_send_private(with_custom_ids(reply, session))
        elif reply:
            await responder.send_private(with_custom_ids(reply, session))

    async def show_aside(self, responder: Responder, update: Update) -> None:
        """For a change whose answer is its private reply. The board is changed where it is, or posted if it is new."""
        if not responder.caller.can_post and responder.pressed_message_is(private=False):
            await self.show(responder, update, in_place=True)  # the bot can reach the board only through this press
            return
        if isinstance(update.private_reply, Screen):
            await responder.edit_or_send_private(with_custom_ids(update.private_reply, update.session))
        await self._publisher.show(update, responder.caller)

    def _is_one_of_many(self, update: Update) -> bool:
        """Whether this is a move in a shared game without turns, where a crowd may press at once."""
        session = update.session
        return update.change is Change.SAVED and session.table.turn is None and not (session.private or update.news)

    async def _show_with_others(self, responder: Responder, update: Update) -> None:
        """One press edits the board at a time. Edits that race each other cost more, and can land out of order."""
        caller, id = responder.caller, update.session.parent or update.session.id
        if self._publisher.is_editing(id):
            await responder.finish()
            await self._publisher.refresh(caller, id)
            return
        async with self._publisher.editing(caller, id):
            await self._show_board(responder, update, in_place=True)

    async def _show_board(self, responder: Responder, update: Update, in_place: bool) -> None:
        caller = responder.caller
        session = self._engine.shown_on(update.session)
        if session.clock_held:
            session = await self._engine.set_clock(session.id, caller, running=True)
        private = session.private
        screen = board_screen(self._engine, caller, session, update.news)
        try:
            message = await (responder.replace if in_place else responder.send)(screen, private=private)
        except discord.NotFound as error:
            if not in_place or error.code != UNKNOWN_MESSAGE:
                raise
            message = await responder.send(screen, private=private)
        if responder.forced_private:
            return
        shown = Shown(session, message, partial(responder.redraw, message, private=private))
        if private:
            await self._publisher.refresh(caller, session.id, shown)
        else:
            await self._publisher.adopt(caller, shown, token=responder.token, replaced=update.replaced)

    async def _recover(self, caller: Caller, session: Session, error: Exception) -> Text:
        """Try another way to show a game that was saved, and say how things stand."""
        if isinstance(error, SEND_ERRORS):
            log.warning("Discord did not take the board of game %d: %s", session.id, safe_error_text(error))
            if not session.private and await self._publisher.refresh(caller, session.parent or session.id):
                return Text("saved-shown")
        else:
            log.error("The board of game %d could not be shown", session.id, exc_info=error)
        if session.private:
            return Text("saved-unshown-private")
        return Text("saved-unshown" if session.status is Status.OPEN or session.parent else "saved-unshown-ended")
