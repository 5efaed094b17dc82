"""Finding the game that a button or a typed command means. When in doubt, nothing is played."""

from collections.abc import Callable, Sequence
from typing import Any

from bot.play.custom_ids import resume_button
from bot.play.place import Caller
from bot.play.repository import link_to
from bot.store import Session, SessionStore, Status
from bot.store.dailies import ONE_DAY
from bot.store.retention import CLOSED_DAYS
from bot.store.session import round_slot, shared_slot
from games.core import Code, Game, Refusal, Text


class Ambiguous(Refusal):
    """More than one game could be meant, so the player has to be asked."""

    def __init__(self, sessions: Sequence[Session]) -> None:
        super().__init__(Text("which-game"))
        self.sessions = sessions


class Finder:
    def __init__(self, sessions: SessionStore) -> None:
        self._sessions = sessions

    async def by_id(self, caller: Caller, id: int) -> Session:
        """The game that a button names. A private one is for its starter alone, and a shared one for its channel."""
        session = await self._sessions.get(id)
        if session is None:
            raise Refusal(Text("game-gone"))
        allowed = session.starter == caller.user if session.private else session.channel == caller.channel
        if not allowed:
            raise Refusal(Text("game-gone"))
        return session

    async def own(self, caller: Caller, id: int) -> Session:
        """One of the caller's games in this server, in whichever channel."""
        session = await self._sessions.get(id)
        if session is None or session.server != caller.server or session.parent or not session.belongs_to(caller.user):
            raise Refusal(Text("game-gone"))
        return session

    async def for_command(self, caller: Caller, fits: Callable[[Session], bool]) -> Session:
        """The one open game here, shared or the caller's own, that a `/game` command `fits`.

        If it fits none, the likeliest is returned all the same, to say why not.
        """
        own = await self._sessions.of_player(caller.server, caller.user)
        shared = await self._sessions.in_slot(shared_slot(caller.channel))
        found = [*filter(None, [shared]), *(each for each in own if each.private and each.channel == caller.channel)]
        if not found:
            stopped = await self._sessions.last_shelved(caller.channel)
            raise _is_stopped(stopped) if stopped else Refusal(Text("no-game"))
        return _only([session for session in found if fits(session)] or found[:1])

    async def for_resuming(self, caller: Caller) -> Session:
        """The caller's own stopped game here or, if they have none, the channel's last."""
        own = await self._sessions.of_player(caller.server, caller.user, Status.SHELVED)
        last = await self._sessions.last_shelved(caller.channel)
        found = [session for session in own if session.channel == caller.channel] or list(filter(None, [last]))
        if not found and await self._sessions.in_slot(shared_slot(caller.channel)):
            raise Refusal(Text("still-running"))
        if not found:
            raise Refusal(Text("nothing-shelved", days=CLOSED_DAYS))
        return _only(found)

    async def for_typed_move(self, caller: Caller, game: Game[Any, Any]) -> Session:
        """The unfinished game of this kind here that the caller last touched; or else the shared one.

        If another has begun since then, it is `Ambiguous`.
        """
        user = caller.user
        table = await self._sessions.in_slot(shared_slot(caller.channel))
        shared = await self._round_of(table, user) if table and table.is_match else table
        playable = shared if shared and shared.game == game.name and shared.status is Status.OPEN else None
        since = (caller.today - ONE_DAY).isoformat()
        own = [daily for daily in await self._sessions.dailies(user, since) if daily.game == game.name]
        own += await self._sessions.private_games(caller.server, user, game.name)
        own += [card for card in await self._sessions.challenge_cards(caller.server, user) if card.game == game.name]
        touched = [(last_active(each, user), each) for each in own if each.channel == caller.channel]
        if table and table.is_match and table.seat_of(user) is not None:
            # A guess that is typed too early or too late for a round must not cost a life in another game.
            in_round = max(shared.started_at, last_active(shared, user)) if shared else table.moved_at
            touched.append((max(in_round, last_active(table, user)), playable or table))
        elif playable and (user in playable.active_at or not touched) and not (touched and _hosts(playable, user)):
            touched.append((last_active(playable, user), playable))
        elif playable and _began_since(playable, _latest(touched), user) and not _hosts(playable, user):
            raise Ambiguous([_latest(touched), playable])
        touched = touched or [(last_active(each, user), each) for each in own if each.daily or game.private]
        if not touched or _latest(touched).is_match:
            stopped = None if table else await self._sessions.last_shelved(caller.channel)
            is_meant = stopped and stopped.belongs_to(user) and (stopped.is_match or stopped.game == game.name)
            raise _is_stopped(stopped) if stopped and is_meant else _why_none(table, caller, game)
        return _latest(touched)

    async def _round_of(self, match: Session, user: int) -> Session | None:
        """A player's game in a match's present round: their own in a race, or else the one that all share."""
        own = await self._sessions.in_slot(round_slot(match.id, match.round, user))
        return own or await self._sessions.in_slot(round_slot(match.id, match.round))


def last_active(session: Session, user: int) -> float:
    return session.active_at.get(user, 0)


def _latest(touched: Sequence[tuple[float, Session]]) -> Session:
    return max(touched, key=lambda pair: (pair[0], pair[1].id))[1]


def _began_since(new: Session, old: Session, user: int) -> bool:
    return (new.started_at, new.id) > (last_active(old, user), old.id)


def _hosts(session: Session, user: int) -> bool:
    return session.table.host is not None and session.starter == user


def _only(sessions: Sequence[Session]) -> Session:
    if len(sessions) > 1:
        raise Ambiguous(sessions)
    return sessions[0]


def _is_stopped(session: Session) -> Refusal:
    return Refusal(Text("no-game-but-stopped"), [resume_button(session)])


def _why_none(table: Session | None, caller: Caller, game: Game[Any, Any]) -> Refusal:
    if table is None or (game.private and not table.is_match):
        return Refusal(Text("no-game-of", command=Code(f"/{game.name} start")))
    if table.is_match:
        return Refusal(Text("no-round-to-move-in"), [link_to(table, caller)])
    return Refusal(Text("other-game", game=Text(f"{table.game}-name")), [link_to(table, caller)])
