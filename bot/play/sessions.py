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
from bot.play.offer import Offer, Request
from bot.play.sitting import IDLE_SECONDS, SHELF_DAYS, Sitting, moment
from bot.play.workshop import Workshop
from bot.store import Result, Session, SessionStore, Status
from bot.store.sessions import Conflict, daily_slot, private_slot, shared_slot
from games.core import Button, Code, Cost, Form, Game, Refusal, Screen, Series, Step, Style, Table, Text


class Answer(Struct, frozen=True):
    """What to show for a request."""

    session: Session
    board: bool = True  # false after a mere look
    changed: bool = True  # false if there was nothing to save
    news: Text | None = None  # what happened to the table, if it was no move
    aside: Screen | Form | None = None
    replaced: Session | None = None  # the game that was shelved to make way
    invited: tuple[int, ...] = ()  # the users whom `news` names, and is to ping


class Sessions:
    def __init__(self, store: SessionStore, workshop: Workshop, offers: Mapping[str, Offer]) -> None:
        self.store, self._workshop, self.offers = store, workshop, offers

    def open(self, session: Session, caller: Caller) -> Sitting:
        offer = self.offers.get(session.game)
        if offer is None or offer.game.version < session.version:
            raise Refusal(Text("game-unreadable"))
        return Sitting(offer.game, session, caller)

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

    async def vacancy(self, caller: Caller) -> Session | None:
        """Refuse if the channel's game is being played. If it is idle, return it shelved, to be saved with the next."""
        session = await self.store.in_slot(shared_slot(caller.channel))
        if session and caller.now < (free_at := session.moved_at + IDLE_SECONDS):
            raise Refusal(Text("channel-taken", free=moment(free_at)), _link(caller, session))
        return _shelved(session, caller)

    async def start(self, name: str, request: Request) -> Answer:
        """Start a game. A daily that has been started before is shown instead."""
        caller, game = request.caller, self.offers[name].game
        caller.check_allowed(name)
        sitting = None
        while True:
            replaced: Session | None = None
            cut_short: Sequence[Result] = ()
            if request.daily:
                if begun := await self.store.in_slot(daily_slot(caller.user, name, request.daily)):
                    return Answer(begun, changed=False)
            elif game.private:
                if old := await self.store.in_slot(private_slot(caller.server, caller.user, name)):
                    replaced, cut_short = _shelved(old, caller), self._left(old, caller)[1]
            else:
                replaced = await self.vacancy(caller)
            sitting = sitting or await self._lay_out(game, request)
            with suppress(Conflict):
                session, results = sitting.saved()
                session = await self.store.save(session, [*cut_short, *results], replaced)
                invited = tuple(guest.id for guest in request.guests)
                return Answer(session, news=_invitation(invited), replaced=replaced, invited=invited)

    async def _lay_out(self, game: Game[Any, Any], request: Request) -> Sitting:
        caller, hosted = request.caller, request.secret is not None
        setup = await self.offers[game.name].prepare(request)
        step = await self._finish(caller, game.start(setup, request.rng))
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
        sitting = Sitting(game, session, caller)
        for person in request.guests if hosted else (caller.person, *request.guests):
            sitting.sit(person)
        sitting.rotate()
        return sitting

    async def move(self, caller: Caller, session: Session, action: str, revision: int | None = None) -> Answer:
        """Make an action. With a `revision`, it is made only on the board that the player saw."""

        async def attempt(sitting: Sitting) -> Answer:
            if revision not in (None, sitting.session.revision):
                return _outdated(sitting.session, "board-moved-on")
            seat = sitting.sit(caller.person)
            step = sitting.game.apply(sitting.state, seat, action, sitting.table_for(seat), SystemRandom())
            if step.slow or step.cost is not Cost.ANYTIME or step.state != sitting.state:
                sitting.check_move(seat, step.cost)
            step = await self._finish(caller, step)
            if step.cost is Cost.ANYTIME and step.state == sitting.state:
                return Answer(sitting.session, board=False, changed=False, aside=step.aside)
            sitting.moved(seat, step.state, step.cost)
            return Answer(await self.store.save(*sitting.saved()), aside=step.aside)

        return await self._change(caller, session, attempt)

    async def manage(self, caller: Caller, session: Session, change: Callable[[Sitting], Text]) -> Answer:
        """Change the table, as with `Sitting.join`."""

        async def attempt(sitting: Sitting) -> Answer:
            news = change(sitting)
            return Answer(await self.store.save(*sitting.saved()), news=news)

        return await self._change(caller, session, attempt)

    async def resume(self, caller: Caller, id: int | None = None) -> Answer:
        """Bring back the game that a button names, or else the last one shelved in the channel."""
        while True:
            session = await (self.store.last_shelved(caller.channel) if id is None else self.by_id(caller, id))
            if session and session.status is not Status.SHELVED:
                raise Refusal(Text("already-resumed"))
            if session is None or caller.now > session.moved_at + SHELF_DAYS * 86400:
                raise Refusal(Text("nothing-shelved", days=SHELF_DAYS))
            caller.check_allowed(session.game)
            replaced, sitting = await self.vacancy(caller), self.open(session, caller)
            news = sitting.resume()
            with suppress(Conflict):
                return Answer(await self.store.save(*sitting.saved(), replaced), news=news, replaced=replaced)

    async def forget(self, caller: Caller, session: Session | None) -> None:
        """Take the caller's id and name out of a game, which the others can play on."""
        while session:
            session, results = self._left(session, caller)
            with suppress(Conflict):
                await self.store.save(session.without(caller.user), results)
                return
            session = await self.store.get(session.id)

    def _left(self, session: Session, caller: Caller) -> tuple[Session, Sequence[Result]]:
        """A game as it would be if the caller left, and its results if that would end it."""
        if session.status is not Status.OVER:
            with suppress(Refusal):  # they are not seated, or this version cannot open the game
                sitting = self.open(session, caller)
                sitting.leave()
                return sitting.saved()
        return session, ()

    async def suggestions(self, caller: Caller, game: Game[Any, Any]) -> Sequence[Button]:
        """What the caller could do now, for autocomplete."""
        try:
            sitting = self.open(await self.current(caller, game), caller)
            seat = sitting.sit(caller.person)
        except Refusal:
            return ()
        return game.actions(sitting.state, seat, sitting.table_for(seat))

    async def _change(
        self, caller: Caller, session: Session, attempt: Callable[[Sitting], Awaitable[Answer]]
    ) -> Answer:
        while True:
            if session.status is Status.OVER:
                return _outdated(session, "game-over")
            if session.status is Status.SHELVED:
                raise Refusal(Text("card-replaced" if session.private else "game-shelved"))
            with suppress(Conflict):
                return await attempt(self.open(session, caller))
            session = await self.by_id(caller, session.id)

    async def _finish(self, caller: Caller, step: Step[Any]) -> Step[Any]:
        return await self._workshop.run(caller.user, step.slow) if step.slow else step


def _shelved(session: Session | None, caller: Caller) -> Session | None:
    return session and replace(session, status=Status.SHELVED, moved_at=caller.now)


def _outdated(session: Session, why: str) -> Answer:
    """No move is made, and the board is brought up to date. On one's own card that explains itself."""
    return Answer(session, changed=False, aside=None if session.private else Screen([Text(why)]))


def _invitation(users: tuple[int, ...]) -> Text | None:
    return Text("invited", guests=Series(tuple(Text("mention", id=str(user)) for user in users))) if users else None


def _link(caller: Caller, session: Session) -> list[Button]:
    return [Button(Text("go-to-game"), caller.link(session.board), style=Style.LINK)]
