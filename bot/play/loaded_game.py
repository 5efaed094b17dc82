"""A saved game, opened for one change: seats, turns, and what each `/game` command does to them."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.play.caller import Caller, Person
from bot.store import Result, Session, Status
from bot.store.sessions import NOBODY
from games.core import Game, Refusal, Seat, Table, Text, TurnEffect
from games.core.table import Chair

IDLE_SECONDS = 10 * 60  # after which a game can be replaced, or claimed
SHELF_DAYS = 30


def relative_time(timestamp: float) -> Text:
    """A time that Discord shows as "in 2 minutes", and keeps counting."""
    return Text("moment", at=str(round(timestamp)))


def read_state(game: Game[Any, Any], stored: msgspec.Raw | bytes, version: int) -> Any:
    if version < game.version:
        stored = msgspec.json.encode(game.upgrade(msgspec.json.decode(stored), version))
    return msgspec.json.decode(stored, type=game.state_type)


class LoadedGame:
    """A working copy. Nothing holds until `saved()` has been stored, so a `Refusal` at any point changes nothing."""

    def __init__(self, game: Game[Any, Any], session: Session, caller: Caller) -> None:
        self.game, self.session, self.caller = game, session, caller
        self.state = read_state(game, session.state, session.version)
        self.table, self.users, self.moved_at = session.table, session.users, session.moved_at
        self.status = session.status

    @property
    def seat(self) -> Seat | None:
        """The caller's, if they are at the table."""
        user = self.caller.user
        return seat if user in self.users and self.table.chairs[seat := self.users.index(user)].present else None

    @property
    def opens_at(self) -> float:
        """When the others can stop waiting for the turn's holder."""
        return self.moved_at + (self.caller.settings.turn_seconds if self.game.open_turns else IDLE_SECONDS)

    @property
    def claimable(self) -> bool:
        """Whether an opponent would have anything to claim if the turn's holder fell silent."""
        if self.game.open_turns or self.table.turn is None or len(self.table.seats) < 2:
            return False
        forfeit = self.game.outcome(self.game.seat(self.state, self.table.turn, present=False))
        return not (forfeit and forfeit.void)

    def seat_player(self, person: Person) -> Seat:
        """Seat a person, or bring them back to the seat that they had."""
        if self.table.host is not None and person.id == self.session.starter:
            raise Refusal(Text("host-cannot-play"))
        if person.id not in self.users:
            self.users += (person.id,)
        seat = self.users.index(person.id)
        if seat not in self.table.seats:
            self.state = self.game.seat(self.state, seat, present=True)
        self.table = self.table.with_chair(seat, Chair(person.name))
        return seat

    def unseat(self, seat: Seat) -> None:
        self.state = self.game.seat(self.state, seat, present=False)
        self.table = self.table.with_chair(seat, replace(self.table.chairs[seat], present=False))
        self.rotate()

    def rotate(self, *, passing: bool = False) -> None:
        holder = self.table.turn
        self.table = self.table.rotated(lambda seat: self.game.can_move(self.state, seat), passing=passing)
        if passing or self.table.turn != holder:
            self.moved_at = self.caller.now

    def table_for(self, seat: Seat) -> Table:
        """The table as a mover finds it: the turn is theirs if it has lapsed, or is nobody's."""
        holder = self.table.turn
        is_open = self.game.open_turns and holder != seat and (holder is None or self.caller.now >= self.opens_at)
        return self.table.lapsed_to(seat) if is_open else self.table

    def check_move(self, seat: Seat, effect: TurnEffect) -> None:
        self._check_admitted(seat)
        before, holder = self.session.table, self.table_for(seat).turn
        # A first move is made at once. So is the first after being passed over, or there would be no way back in.
        arriving = self.game.open_turns and (seat >= len(before.chairs) or before.chairs[seat].away)
        if effect is TurnEffect.NONE or holder is None or holder == seat or arriving:
            return
        key = "not-your-turn" if self.game.open_turns else "not-your-turn-ever"
        raise Refusal(Text(key, who=self.table.who(holder), opens=relative_time(self.opens_at)))

    def record_move(self, seat: Seat, state: Any, effect: TurnEffect) -> None:
        self.state = state
        if effect is not TurnEffect.NONE:
            self.table, self.moved_at = self.table_for(seat), self.caller.now
        self.rotate(passing=effect is TurnEffect.ENDS and self.table.turn == seat)

    def join(self) -> Text:
        if self.seat is not None and not self.table.chairs[self.seat].away:
            raise Refusal(Text("already-seated"))
        self._check_admitted(self.seat_player(self.caller.person))
        self.rotate()
        return Text("joined", who=self.caller.who)

    def leave(self) -> Text:
        if self.seat is None:
            raise Refusal(Text("not-seated"))
        self.unseat(self.seat)
        return Text("left", who=self.caller.who)

    def close(self) -> Text:
        self._check_in_charge()
        if self.table.closed:
            raise Refusal(Text("already-closed"))
        if not self.table.chairs:
            raise Refusal(Text("nobody-to-close-on"))
        self.table = replace(self.table, closed=True)
        return Text("closed", who=self.caller.who)

    def skip(self) -> Text:
        self._check_in_charge()
        if not self.game.open_turns:
            raise Refusal(Text("no-skipping"))
        holder = self.table.turn
        self.rotate(passing=True)
        if holder is None or self.table.turn == holder:
            raise Refusal(Text("nobody-to-skip-to"))
        if holder == self.seat:
            return Text("skipped-own", who=self.caller.who)
        return Text("skipped", who=self.caller.who, whom=self.table.who(holder))

    def claim(self) -> Text:
        """Where nobody may move for another, whoever stays silent is made to leave instead."""
        holder = self.table.turn
        if not self.claimable or holder is None or self.seat in (None, holder):
            raise Refusal(Text("nothing-to-claim"))
        if self.caller.now < self.opens_at:
            raise Refusal(Text("claim-too-soon", who=self.table.who(holder), opens=relative_time(self.opens_at)))
        self.unseat(holder)
        return Text("claimed", who=self.caller.who, whom=self.table.who(holder))

    def stop(self) -> Text:
        self._check_in_charge()
        self.status, self.moved_at = Status.SHELVED, self.caller.now
        return Text("stopped", who=self.caller.who)

    def resume(self) -> Text:
        self.status, self.moved_at = Status.OPEN, self.caller.now
        return Text("resumed", who=self.caller.who)

    def _check_admitted(self, seat: Seat) -> None:
        if self.table.closed and seat >= len(self.session.users):
            raise Refusal(Text("table-closed"))

    def _check_in_charge(self) -> None:
        if self.caller.user != self.session.starter and not self.caller.moderator:
            raise Refusal(Text("not-in-charge"))

    def to_session(self) -> tuple[Session, Sequence[Result]]:
        """The game as it now stands and, if this ended it, a result for each seat."""
        outcome = self.game.outcome(self.state)
        session = replace(
            self.session,
            version=self.game.version,
            state=msgspec.Raw(msgspec.json.encode(self.state)),
            table=replace(self.table, turn=None) if outcome else self.table,
            users=self.users,
            moved_at=self.moved_at,
            status=Status.OVER if outcome else self.status,
        )
        if outcome is None or outcome.void or self.session.status is Status.OVER:
            return session, ()
        counts = self.table.host is None and not session.daily
        return session, [
            Result(
                server=session.server,
                user=user,
                name=self.table.chairs[seat].name,
                game=session.game,
                variant=outcome.variant,
                won=seat in outcome.winners,
                score=outcome.score,
                ranked=counts and seat in outcome.ranked,
                daily=session.daily,
                finished_at=self.caller.now,
                detail=outcome.detail,
            )
            for seat, user in enumerate(self.users)
            if user != NOBODY
        ]
