"""Keeping one up-to-date message for each shared game, without an interaction to answer."""

import logging
from contextlib import suppress

import discord
from msgspec import Struct
from msgspec.structs import replace

from bot.chat.channels import Channels
from bot.chat.errors import SEND_ERRORS, THREAD_ARCHIVED, UNKNOWN_MESSAGE, safe_error_text
from bot.play.place import Place
from bot.play.update import Update
from bot.screens.boards import BoardScreens
from bot.store import Database, Key, Records, Session, SessionStore, StoreUnavailable
from games.core import Refusal

log = logging.getLogger(__name__)

TOKEN_SECONDS = 14 * 60  # Discord gives 15 minutes


class BoardToken(Struct, frozen=True):
    """The latest interaction that reaches a board, where the bot itself cannot."""

    token: str
    message: int
    expires_at: float


class Publisher:
    """None of these methods raises if Discord refuses, and none tries twice."""

    def __init__(self, database: Database, store: SessionStore, screens: BoardScreens, channels: Channels) -> None:
        self._store = store
        self._screens = screens
        self._channels = channels
        self._tokens = Records(database, "secret-board-token", BoardToken)

    async def post(self, place: Place, update: Update, *, token: str | None = None) -> int | None:
        """Post a board at the foot of the chat, and return its id. `token` is for when the bot cannot post."""
        session = await self._screens.shown_on(update.session)
        screen = await self._screens.board(place, session, update.news)
        for way in [None] * place.can_post + [token] * bool(token):
            try:
                message = await self._channels.post(place, screen, token=way)
            except SEND_ERRORS as error:
                _log_failure(session, error)
                continue
            if not session.private:
                is_board = await self.adopt(place, session, message, token=way, replaced=update.replaced)
                if is_board and await self._has_moved_on(replace(session, board=message)):
                    await self.refresh(place, session.id)
            return message
        return None

    async def refresh(self, place: Place, id: int) -> bool:
        """Bring a shared game's board up to date where it is. One that is gone is posted again."""
        with suppress(Refusal):  # this version cannot open the game
            while (session := await self._store.get(id)) and not session.private:
                try:
                    was_there = await self._edit(place, session)
                except SEND_ERRORS as error:
                    _log_failure(session, error)
                    return False
                if not await self._has_moved_on(session):
                    return was_there or await self.post(place, Update(session)) is not None
        return False

    async def _edit(self, place: Place, session: Session) -> bool:
        """False if there is no board that can be edited."""
        token = await self._token_for(place, session, session.board)
        if not session.board or not (token or place.bot_sees_channel):
            return False
        try:
            await self._channels.edit(place, session.board, await self._screens.board(place, session), token=token)
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_MESSAGE, THREAD_ARCHIVED):  # a new message wakes a thread
                raise
            return False
        return True

    async def _has_moved_on(self, shown: Session) -> bool:
        """Whether the game changed, or got a newer board, while `shown` was on its way to Discord."""
        latest = await self._store.get(shown.id)
        return latest is not None and (latest.revision, latest.board) != (shown.revision, shown.board)

    async def adopt(
        self, place: Place, session: Session, message: int, *, token: str | None, replaced: Session | None = None
    ) -> bool:
        """Make `message` a shared game's only board, and delete the one before.

        Two boards can be posted at once. The newer always stays, so this is False if `message` is the older.
        """
        if replaced and replaced.board:  # it becomes the card from which that game can be resumed
            await self.refresh(place, replaced.id)
        outdated = None
        with suppress(StoreUnavailable):  # the next move will try again
            if message != session.board:
                outdated = await self._store.set_board_if_newer(session.id, message)
                await self._channels.delete(place, outdated, token=await self._token_for(place, session, outdated))
            if token and not place.can_post and outdated != message:
                latest = BoardToken(token, message, place.now + TOKEN_SECONDS)
                await self._tokens.put(_key(session), latest, expires_at=latest.expires_at)
        if outdated == message:
            await self.refresh(place, session.id)
        return outdated != message

    async def _token_for(self, place: Place, session: Session, message: int | None) -> str | None:
        kept = None if place.can_post else await self._tokens.get(_key(session))
        return kept.token if kept and kept.message == message and place.now < kept.expires_at else None


def _key(session: Session) -> Key:
    return Key(session.server, name=str(session.id))


def _log_failure(session: Session, error: Exception) -> None:
    log.warning("Discord did not take the board of game %d: %s", session.id, safe_error_text(error))
