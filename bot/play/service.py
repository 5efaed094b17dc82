"""Starting games and changing them: load, apply the rules, save. What is returned has already been saved."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from contextlib import suppress
from random import SystemRandom
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.play.caller import Caller
from bot.play.daily import today
from bot.play.loaded_game import IDLE_SECONDS, SHELF_DAYS, LoadedGame, relative_time
from bot.play.start import GameProvider, StartRequest
from bot.play.workers import WorkerPool
from bot.store import Result, Session, SessionStore, Status
from bot.store.sessions import Conflict, daily_slot, private_slot, shared_slot
from games.core import Button, Code, Form, Game, Refusal, Screen, Step, Style, Table, Text, TextList, TurnEffect


class Update(Struct, frozen=True):
    """What to show for a request."""

    session: Session
    board: bool = True  # false after a mere look
    changed: bool = True  # false if there was nothing to save
    news: Text | None = None  # what happened to the table, if it was no move
    private_reply: Screen | Form | None = None
    replaced: Session | None = None  # the game that was shelved to make way
    invited: tuple[int, ...] = ()  # the users whom `news` names, and is to ping


class GameService:
    def __init__(self, store: SessionStore, workers: WorkerPool, providers: Mapping[str, GameProvider]) -> None:
        self.store, self._workers, self.providers = store, workers, providers

    def open(self, session: Session, caller: Caller) -> LoadedGame:
        provider = self.providers.get(session.game)
        if provider is None or provider.game.version < session.version:
            raise Refusal(Text("game-unreadable"))
        return LoadedGame(provider.game, session, caller)

    async def by_id(self, caller: Caller, id: int) -> Session:
        """The game that a button names."""
        session = await self.store.get(id)
        if not session or (session.starter != caller.user if session.private else session.channel != caller.channel):
            raise Refusal(Text("game-gone"))
        return session

    async def current(self, caller: Caller, game: Game[Any, Any] | None = None) -> Session:
        """The game that a command means: the channel's, or the caller's own if `game` is a private one."""
        if game and game.private:
            slot = private_slot(caller.server, caller.user, game.name)
        else:
            slot = shared_slot(caller.channel)
        session = await self.store.in_slot(slot)
        if session and (game is None or session.game == game.name):
            return session
        if game is None:
            raise Refusal(Text("no-game"))
        daily = await self.store.in_slot(daily_slot(caller.user, game.name, today(caller).isoformat()))
        if daily and daily.status is Status.OPEN:
            raise Refusal(Text("daily-not-typed"), [Button(Text("daily-mine"), f"daily:{game.name}")])
        if session:
            raise Refusal(Text("other-game", game=Text(f"{session.game}-name")), _link(caller, session))
        raise Refusal(Text("no-game-of", command=Code(f"/{game.name} start")))

    async def check_channel_free(self, caller: Caller) -> Session | None:
        """Refuse if the channel's game is being played. If it is idle, return it shelved, to be saved with the next."""
        session = await self.store.in_slot(shared_slot(caller.channel))
        if session and caller.now < (free_at := session.moved_at + IDLE_SECONDS):
            raise Refusal(Text("channel-taken", free=relative_time(free_at)), _link(caller, session))
        return _shelved(session, caller)

    async def start(self, name: str, request: StartRequest) -> Update:
        """Start a game. A daily that has been started before is shown instead."""
        caller, game = request.caller, self.providers[name].game
        caller.check_allowed(name)
        loaded = None
        while True:
            replaced: Session | None = None
            cut_short: Sequence[Result] = ()
            if request.daily:
                if begun := await self.store.in_slot(daily_slot(caller.user, name, request.daily)):
                    return Update(begun, changed=False)
            elif game.private:
                if old := await self.store.in_slot(private_slot(caller.server, caller.user, name)):
                    replaced, cut_short = _shelved(old, caller), self._after_leaving(old, caller)[1]
            else:
                replaced = await self.check_channel_free(caller)
            loaded = loaded or await self._new_game(game, request)
            with suppress(Conflict):
                session, results = loaded.to_session()
                session = await self.store.save(session, [*cut_short, *results], replaced)
                invited = tuple(guest.id for guest in request.guests)
                return Update(session, news=_invitation(invited), replaced=replaced, invited=invited)

    async def _new_game(self, game: Game[Any, Any], request: StartRequest) -> LoadedGame:
        caller, hosted = request.caller, request.secret is not None
        setup = await self.providers[game.name].prepare(request)
        step = await self._run_background_step(caller, game.start(setup, request.rng))
        session = Session(
            game=game.name,
            version=game.version,
            state=msgspec.Raw(msgspec.json.encode(step.state)),
            options=dict(request.options),
            server=caller.server,
            channel=caller.channel,
            starter=caller.user,
            guests=len(request.guests),
            table=Table(host=caller.person.name if hosted else None),
            moved_at=caller.now,
            private=game.private or bool(request.daily),
            daily=request.daily,
        )
        loaded = LoadedGame(game, session, caller)
        for person in request.guests if hosted else (caller.person, *request.guests):
            loaded.seat_player(person)
        loaded.rotate()
        return loaded

    async def move(self, caller: Caller, session: Session, action: str, revision: int | None = None) -> Update:
        """Make an action. With a `revision`, it is made only on the board that the player saw."""

        async def attempt(loaded: LoadedGame) -> Update:
            if revision not in (None, loaded.session.revision):
                return _outdated(loaded.session, "board-moved-on")
            seat = loaded.seat_player(caller.person)
            step = loaded.game.apply(loaded.state, seat, action, loaded.table_for(seat), SystemRandom())
            if step.background or step.effect is not TurnEffect.NONE or step.state != loaded.state:
                loaded.check_move(seat, step.effect)
            step = await self._run_background_step(caller, step)
            if step.effect is TurnEffect.NONE and step.state == loaded.state:
                return Update(loaded.session, board=False, changed=False, private_reply=step.private_reply)
            loaded.record_move(seat, step.state, step.effect)
            return Update(await self.store.save(*loaded.to_session()), private_reply=step.private_reply)

        return await self._change(caller, session, attempt)

    async def manage(self, caller: Caller, session: Session, change: Callable[[LoadedGame], Text]) -> Update:
        """Change the table, as with `LoadedGame.join`."""

        async def attempt(loaded: LoadedGame) -> Update:
            news = change(loaded)
            return Update(await self.store.save(*loaded.to_session()), news=news)

        return await self._change(caller, session, attempt)

    async def resume(self, caller: Caller, id: int | None = None) -> Update:
        """Bring back the game that a button names, or else the last one shelved in the channel."""
        while True:
            session = await (self.store.last_shelved(caller.channel) if id is None else self.by_id(caller, id))
            if session and session.status is not Status.SHELVED:
                raise Refusal(Text("already-resumed"))
            if session is None or caller.now > session.moved_at + SHELF_DAYS * 86400:
                raise Refusal(Text("nothing-shelved", days=SHELF_DAYS))
            caller.check_allowed(session.game)
            replaced, loaded = await self.check_channel_free(caller), self.open(session, caller)
            news = loaded.resume()
            with suppress(Conflict):
                return Update(await self.store.save(*loaded.to_session(), replaced), news=news, replaced=replaced)

    async def forget(self, caller: Caller, session: Session | None) -> None:
        """Take the caller's id and name out of a game, which the others can play on."""
        while session:
            session, results = self._after_leaving(session, caller)
            with suppress(Conflict):
                await self.store.save(session.without(caller.user), results)
                return
            session = await self.store.get(session.id)

    def _after_leaving(self, session: Session, caller: Caller) -> tuple[Session, Sequence[Result]]:
        """A game as it would be if the caller left, and its results if that would end it."""
        if session.status is not Status.OVER:
            with suppress(Refusal):  # they are not seated, or this version cannot open the game
                loaded = self.open(session, caller)
                loaded.leave()
                return loaded.to_session()
        return session, ()

    async def suggestions(self, caller: Caller, game: Game[Any, Any]) -> Sequence[Button]:
        """What the caller could do now, for autocomplete."""
        try:
            loaded = self.open(await self.current(caller, game), caller)
            seat = loaded.seat_player(caller.person)
        except Refusal:
            return ()
        return game.actions(loaded.state, seat, loaded.table_for(seat))

    async def _change(
        self, caller: Caller, session: Session, attempt: Callable[[LoadedGame], Awaitable[Update]]
    ) -> Update:
        while True:
            if session.status is Status.OVER:
                return _outdated(session, "game-over")
            if session.status is Status.SHELVED:
                raise Refusal(Text("card-replaced" if session.private else "game-shelved"))
            with suppress(Conflict):
                return await attempt(self.open(session, caller))
            session = await self.by_id(caller, session.id)

    async def _run_background_step(self, caller: Caller, step: Step[Any]) -> Step[Any]:
        return await self._workers.run(caller.user, step.background) if step.background else step


def _shelved(session: Session | None, caller: Caller) -> Session | None:
    return session and replace(session, status=Status.SHELVED, moved_at=caller.now)


def _outdated(session: Session, why: str) -> Update:
    """No move is made, and the board is brought up to date. On one's own card that explains itself."""
    return Update(session, changed=False, private_reply=None if session.private else Screen([Text(why)]))


def _invitation(users: tuple[int, ...]) -> Text | None:
    return Text("invited", guests=TextList(tuple(Text("mention", id=str(user)) for user in users))) if users else None


def _link(caller: Caller, session: Session) -> list[Button]:
    return [Button(Text("go-to-game"), caller.link(session.board), style=Style.LINK)]
