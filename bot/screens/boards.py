"""The message that shows a session, whatever it holds."""

from bot.play.place import Place
from bot.play.service import GameService
from bot.screens.game_board import game_board, shelved_board
from bot.store import Session, Status
from games.core import Message, Screen, Text


class BoardScreens:
    def __init__(self, service: GameService) -> None:
        self._service = service

    async def shown_on(self, session: Session) -> Session:
        """The session whose message shows this one. A game that a match's players share has none of its own."""
        if session.parent and not session.private:
            return await self._service.store.get(session.parent) or session
        return session

    async def board(self, place: Place, session: Session, news: Message | None = None) -> Screen:
        loaded = self._service.open(session, place)
        if session.status is Status.SHELVED:
            return shelved_board(session, Text(f"{session.game}-name"), loaded.game.accent, news)
        return game_board(loaded, news)
