"""Keeping one up-to-date message for each game."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import NamedTuple

import discord
from msgspec import Struct

from bot.chat.callers import now
from bot.chat.channels import Channels
from bot.chat.errors import SEND_ERRORS, THREAD_ARCHIVED, UNKNOWN_MESSAGE, safe_error_text
from bot.chat.permissions import refusal_warning
from bot.chat.ping_sender import PingSender
from bot.play.engine import Engine
from bot.play.place import Place
from bot.play.update import Update
from bot.screens.boards import board_screen
from bot.store import Execute, Key, Records, Session, Status, StoreUnavailable
from games.core import Refusal, Screen

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60  # Discord gives 15 minutes
SPARE_TOKEN_SECONDS = 3 * 60  # how old one may grow while the bot expects to need none


class BoardToken(Struct, frozen=True):
    """The latest interaction that reaches a board, for when the bot itself cannot."""

    token: str
    message: int
    expires_at: float


class Shown(NamedTuple):
    """What has just been put on a message."""

    session: Session
    message: int
    redraw: Callable[[Screen], Awaitable[None]] | None = None  # through the interaction that put it there


class Publisher:
    """None of these methods raises if Discord refuses, and none tries twice."""

    def __init__(self, engine: Engine, channels: Channels, ping_sender: PingSender) -> None:
        self._engine = engine
        self._channels = channels
        self._ping_sender = ping_sender
        self._tokens = Records(engine.database, "secret-board-token", BoardToken)
        self._refreshing: dict[int, bool] = {}  # by session: whether it must be drawn once more
        self._new_steps: set[int] = set()  # sessions with a clock that runs for something not yet shown

    async def show(self, update: Update, place: Place | None = None) -> int | None:
        """Show a change that was not made on the board itself, and return the board."""
        session = self._engine.shown_on(update.session)
        place = place or await self._engine.places.of(session, now())
        if update.needs_new_board and (board := await self.post(place, update)):
            return board
        if session.ends_at and update.is_new_step:
            self._new_steps.add(session.id)
        await self.refresh(place, session.id)
        return session.board

    async def post(self, place: Place, update: Update, *, token: str | None = None) -> int | None:
        """Post a board at the foot of the chat, and return its id. `token` is for when the bot cannot post."""
        session = self._engine.shown_on(update.session)
        place = await self._channels.access.checked(place)
        screen = board_screen(self._engine, place, session, update.news)

        async def adopt(message: int, token: str | None = None) -> None:
            if not session.private:
                await self.adopt(place, Shown(session, message), token=token, replaced=update.replaced)

        for way in [None] * place.can_post + [token] * bool(token):
            try:
                message = await self._channels.post(place, screen, token=way, if_late=adopt)
            except SEND_ERRORS as error:
                _log_failure(session.id, error)
                continue
            await adopt(message, way)
            return message
        return None

    async def adopt(self, place: Place, shown: Shown, *, token: str | None, replaced: Session | None = None) -> None:
        """Make a message a shared game's only board, and delete the one before. Of two, the newer stays."""
        session, message, _ = shown
        if replaced and replaced.board:  # it becomes the card from which that game can be resumed
            await self.refresh(place, replaced.id)
        is_board = True
        with suppress(StoreUnavailable):  # the next move will try again
            if message != session.board or (token and await self._needs_new_token(place, session)):
                is_board = await self._set_board(place, shown, token)
            if token and place.can_post and not (await self._channels.access.checked(place)).can_post:  # just refused
                with suppress(*SEND_ERRORS):
                    await self._channels.tell(place, refusal_warning(place), token)
        await self.refresh(place, session.id, shown if is_board else None)

    async def _needs_new_token(self, place: Place, session: Session) -> bool:
        """To keep one costs a commit. Where the bot can post, only a board that changes by itself is worth that."""
        if not place.can_post:
            return True
        if not (session.is_match or session.ends_at):
            return False
        kept = await self._tokens.get(_key(session))
        return kept is None or kept.expires_at < place.now + TOKEN_SECONDS - SPARE_TOKEN_SECONDS

    async def _set_board(self, place: Place, shown: Shown, token: str | None) -> bool:
        """False if the game has a newer board."""
        session, message, _ = shown
        kept = await self._tokens.get(_key(session))
        latest = BoardToken(token, message, place.now + TOKEN_SECONDS) if token else None
        if outdated := await self._engine.database.transact(partial(self._set_board_in, shown, latest)):
            way = token if outdated == message else _token_for(place, kept, outdated)
            await self._channels.delete(await self._channels.access.checked(place), outdated, token=way)
        if message != session.board:
            await self._ping_sender.relink(place, session)
        return outdated != message

    def _set_board_in(self, shown: Shown, token: BoardToken | None, execute: Execute) -> int | None:
        """Returns the message that is not the board any more."""
        outdated = self._engine.sessions.set_board_if_newer_in(execute, shown.session.id, shown.message)
        if token and outdated != shown.message:
            self._tokens.put_in(execute, _key(shown.session), token, expires_at=token.expires_at)
        return outdated

    def is_editing(self, id: int) -> bool:
        return id in self._refreshing

    @asynccontextmanager
    async def editing(self, place: Place, id: int) -> AsyncIterator[None]:
        """While a press edits a game's board, whatever else changes waits, and is then drawn in one edit."""
        self._refreshing[id] = False
        try:
            yield
        finally:
            if self._refreshing.pop(id):
                await self.refresh(place, id)

    async def refresh(self, place: Place, id: int, shown: Shown | None = None) -> bool:
        """Bring a game's message up to date where it is, unless what has been `shown` is the latest.

        Answers can land out of order, so whoever lands last has to do this. Many who ask at once share the work.
        """
        with suppress(StoreUnavailable):
            if shown and _is_current(shown, await self._engine.sessions.get(id)):
                return True
        if id in self._refreshing:
            self._refreshing[id] = True
            return True
        is_shown = await self._try_to_show(place, id, shown)
        if id in self._new_steps:
            self._new_steps.remove(id)
            if not is_shown:
                with suppress(Refusal, StoreUnavailable):
                    await self._engine.set_clock(id, place, running=False)
        return is_shown

    async def _try_to_show(self, place: Place, id: int, shown: Shown | None) -> bool:
        try:
            self._refreshing[id] = True
            try:
                lost = await self._redraw_until_current(place, id, shown)
            finally:
                del self._refreshing[id]
            return lost is None or await self.post(place, Update(lost)) is not None
        except SEND_ERRORS as error:
            _log_failure(id, error)
        except (Refusal, StoreUnavailable):  # this version cannot open the game, or the next move will show it
            pass
        return False

    async def _redraw_until_current(self, place: Place, id: int, shown: Shown | None) -> Session | None:
        """Returns the session if it has no board that can be edited."""
        was_there = True
        while session := await self._engine.sessions.get(id):
            if not self._refreshing[id] and shown and _is_current(shown, session):
                return None if was_there else session
            self._refreshing[id] = False
            if shown and shown.redraw and (session.private or session.board == shown.message):
                await shown.redraw(board_screen(self._engine, place, session))
                shown = shown._replace(session=session)
            elif session.private:
                break
            else:
                was_there = await self._edit(place, session)
                shown = Shown(session, session.board or 0)
        return None

    async def _edit(self, place: Place, session: Session) -> bool:
        """False if there is no board that can be edited."""
        place = await self._channels.access.checked(place)
        token = _token_for(place, await self._tokens.get(_key(session)), session.board)
        if not session.board or not (token or place.bot_sees_channel):
            return False

        async def check(message: int) -> None:
            await self.refresh(place, session.id, Shown(session, message))

        try:
            screen = board_screen(self._engine, place, session)
            await self._channels.edit(place, session.board, screen, token=token, if_late=check)
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):  # a new message wakes a thread
                raise
            return False
        return True


def _token_for(place: Place, kept: BoardToken | None, message: int | None) -> str | None:
    return kept.token if kept and kept.message == message and place.now < kept.expires_at else None


def _is_current(shown: Shown, latest: Session | None) -> bool:
    if latest is None or (latest.private and latest.status is Status.SHELVED):  # its message may show the next card
        return True
    return latest.revision == shown.session.revision and latest.board in (None, shown.message)


def _key(session: Session) -> Key:
    return Key(session.server, name=str(session.id))


def _log_failure(id: int, error: Exception) -> None:
    log.warning("Discord did not take the board of game %d: %s", id, safe_error_text(error))
