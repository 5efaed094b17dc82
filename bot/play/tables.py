"""Loading a session with its rules, and saving it again. Each change here is one transaction."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.play.loaded_game import LoadedGame
from bot.play.loaded_table import LoadedTable
from bot.play.place import Place
from bot.play.saving import Saver
from bot.play.start import GameProvider
from bot.play.times import idle_at, relative_time
from bot.store import Execute, Session, SessionStore, Status
from bot.store.unreadable import DECODE_ERRORS
from games.core import Button, Refusal, Style, Text


class ChannelBusy(Refusal):
    """The channel has a game that is being played."""


class Tables:
    """The methods that end in `_in` are for use inside `Database.transact`."""

    def __init__(self, store: SessionStore, saver: Saver, providers: Mapping[str, GameProvider]) -> None:
        self._store = store
        self._saver = saver
        self._providers = providers

    def load(self, session: Session, place: Place) -> LoadedTable:
        return self.load_game(session, place)

    def load_game(self, session: Session, place: Place) -> LoadedGame:
        provider = self._providers.get(session.game)
        if provider is None or provider.game.version < session.version:
            raise Refusal(Text("game-unreadable"))
        try:
            return LoadedGame(provider.game, session, place)
        except DECODE_ERRORS:
            self._store.set_aside(session)
            raise Refusal(Text("game-damaged")) from None

    def load_in(self, execute: Execute, id: int, place: Place) -> LoadedTable:
        session = self._store.get_in(execute, id)
        if session is None:
            raise Refusal(Text("game-gone"))
        return self.load(session, place)

    def save_in(self, execute: Execute, loaded: LoadedTable) -> Session:
        saved = self._saver.save_in(execute, loaded)
        if isinstance(loaded, LoadedGame) and not saved.parent:
            self._providers[saved.game].save_move_in(execute, saved, loaded.state_before, loaded.state)
        return saved

    def make_way_in(self, execute: Execute, loaded: LoadedTable) -> Session | None:
        """Shelve the game that has the slot that `loaded` needs, and return it. A shared one must be idle."""
        slot = loaded.session.slot
        old = self._store.in_slot_in(execute, slot) if slot else None
        if old is None:
            return None
        if not old.private:
            check_idle(old, loaded.place)
        return self._shelve_in(execute, old, loaded.place)

    def _shelve_in(self, execute: Execute, session: Session, place: Place) -> Session:
        try:
            loaded = self.load(session, place)
        except Refusal:  # this version cannot open it, which must not block the channel
            return self._store.put_in(execute, replace(session, status=Status.SHELVED, moved_at=place.now), session)
        if isinstance(loaded, LoadedGame) and loaded.game.private and loaded.table.seats:
            loaded.unseat(0)  # which may give it a result
        loaded.shelve()
        return self.save_in(execute, loaded)


def check_idle(session: Session, place: Place) -> None:
    """Refuse to replace a game that is being played."""
    all_have_left = session.table.chairs and not session.table.seats
    free_at = idle_at(session, place.settings)
    if place.now < free_at and not all_have_left:
        raise ChannelBusy(Text("channel-taken", free=relative_time(free_at)), [link_to(session, place)])


def link_to(session: Session, place: Place) -> Button:
    return Button(Text("go-to-game"), place.link(session.board, channel=session.channel), style=Style.LINK)
