"""The message that shows a session, whatever it holds."""

from bot.play.loaded_game import LoadedGame
from bot.play.match.loaded import LoadedMatch
from bot.play.place import Place
from bot.play.service import GameService
from bot.screens.game_board import game_board, shelved_board
from bot.screens.match.board import match_board
from bot.screens.match.card import race_card
from bot.screens.match.names import ACCENT
from bot.store import Session, Status
from games.core import Message, Refusal, Screen, Text


class BoardScreens:
    def __init__(self, service: GameService) -> None:
        self._service = service

    async def shown_on(self, session: Session) -> Session:
        """The session whose message shows this one. A game that a match's players share has none of its own."""
        if session.parent and not session.private:
            return await self._service.store.get(session.parent) or session
        return session

    async def board(self, place: Place, session: Session, news: Message | None = None) -> Screen:
        loaded = await self._service.load(session, place)
        if session.status is Status.SHELVED:
            accent = loaded.game.accent if isinstance(loaded, LoadedGame) else ACCENT
            return shelved_board(session, Text(f"{session.game}-name"), accent, news)
        if isinstance(loaded, LoadedMatch):
            return match_board(loaded, news)
        assert isinstance(loaded, LoadedGame)
        if not session.parent:
            return game_board(loaded, news)
        parent = await self._service.store.get(session.parent)
        race = parent and await self._service.load(parent, place)
        if not isinstance(race, LoadedMatch):
            raise Refusal(Text("game-gone"))
        return race_card(loaded, race)
