"""A saved game, loaded for one change: its seats, its turns and its timer."""

from collections.abc import Sequence
from random import SystemRandom
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.play.loaded_session import LoadedSession
from bot.play.match.state import Puzzle
from bot.play.place import Caller, Person, Place
from bot.play.scores.outcomes import results_of
from bot.play.start import GameProvider
from bot.play.times import DAY, IDLE_SECONDS, idle_at, relative_time
from bot.store import Execute, Result, Session, Status
from bot.store.blobs import Blobs
from bot.store.session import CutShort
from games.core import Button, Form, Game, Message, Outcome, Refusal, Seat, Step, Table, Text, Timer, TurnEffect


def read_state(game: Game[Any, Any], stored: msgspec.Raw, version: int, blobs: Blobs) -> Any:
    whole = blobs.put_back(stored)
    if version < game.version:
        whole = msgspec.json.encode(game.upgrade(msgspec.json.decode(whole), version))
    return msgspec.json.decode(whole, type=game.state_type)


def write_state(game: Game[Any, Any], state: object, blobs: Blobs) -> msgspec.Raw:
    return blobs.take_out(msgspec.json.encode(state), game.large_parts)


class LoadedGame(LoadedSession):
    def __init__(self, provider: GameProvider, session: Session, place: Place, blobs: Blobs) -> None:
        super().__init__(session, place, blobs)
        self.game = provider.game
        self.state = self.state_before = read_state(self.game, session.state, session.version, blobs)
        self.mover: Seat | None = None  # if the change is a move
        self._provider = provider
        self._forfeits: Sequence[Result] = ()
        self._running_timer = self.timer

    @property
    def has_changed(self) -> bool:
        return super().has_changed or self.state is not self.state_before

    def note_saved(self, saved: Session) -> None:
        self.before = self.session = saved
        self.state_before = self.state

    @property
    def timer(self) -> Timer | None:
        return None if self.game.outcome(self.state) else self.game.timer(self.state)

    @property
    def replay(self) -> Any:
        """The first state, if the channel can be challenged with this game."""
        session = self.session
        is_solo = session.private and not (session.daily or session.parent or self.place.in_dm)
        return self.game.replay(self.state) if is_solo and session.status is Status.OVER else None

    @property
    def takes_turns(self) -> bool:
        """If not, players move at once."""
        return self.game.awaited(self.state, self.table) is None

    @property
    def games(self) -> Sequence[str]:
        return [self.game.name]

    @property
    def opens_at(self) -> float:
        """When the others can stop waiting for the turn's holder."""
        if self.game.open_turns:
            return self.session.moved_at + self.turn_seconds
        return idle_at(self.session, self.place.settings)

    @property
    def is_duel(self) -> bool:
        return not self.game.open_turns and len(self.table.seats) >= 2

    @property
    def claimable(self) -> bool:
        """Whether an opponent would have anything to claim if the turn's holder fell silent."""
        if not self.is_duel or self.table.turn is None:
            return False
        forfeit = self.game.outcome(self.game.seat(self.state, self.table.turn, present=False))
        return not (forfeit and forfeit.void)

    def seat_player(self, person: Person) -> Seat:
        """Seat a person, or bring them back to the seat that they had."""
        if self.table.host is not None and person.id == self.session.starter:
            raise Refusal(Text("host-cannot-play"))
        was_seated = self.session.seat_of(person.id) is not None
        seat = self.give_chair(person)
        if not was_seated:
            self.state = self.game.seat(self.state, seat, present=True)
        return seat

    def _seat_onlooker(self, person: Person) -> Seat:
        seat = self.give_chair(person)
        self.empty_chair(seat)
        return seat

    def unseat(self, seat: Seat) -> None:
        self.state = self.game.seat(self.state, seat, present=False)
        self.empty_chair(seat)
        self.settle()
        self._hurry_step()

    def settle(self, *, passing: bool = False) -> None:
        """After any change: give the turn to someone who can use it, and start the clock of a new turn or step."""
        takes_turns = self.takes_turns
        table = self.table.rotated(lambda seat: takes_turns and self.game.can_move(self.state, seat), passing=passing)
        if passing or table.turn != self.table.turn:
            self.change(moved_at=self.place.now)
        self.change(table=table)
        timer, running = self.timer, self._running_timer
        if timer is None:
            self.change(ends_at=None)
        elif running is None or running.step != timer.step or self.session.ends_at is None:
            seconds = DAY if self.session.slow and not timer.go_on else timer.seconds
            self.change(moved_at=self.place.now, ends_at=self.place.now + seconds)
        self._running_timer = timer
        self.change(clock_held=False)

    def awaited_seats(self) -> Sequence[Seat]:
        """Nobody waits for a player who is away, unless one side would then play on alone."""
        table = self.table
        due = self.game.awaited(self.state, table)
        if due is None:
            return [] if table.turn is None else [table.turn]
        players = table.attentive if table.has_rivals(table.attentive) else table.seats
        return [seat for seat in players if seat in due]

    def secret_wanted_from(self, user: int) -> str | None:
        """A host can correct their secret for a while, until somebody moves."""
        session = self.session
        if self.table.host is not None and user == session.starter:
            is_untouched = session.active_at.keys() <= {user} and self.place.now < session.started_at + IDLE_SECONDS
            return self.game.name if is_untouched else None
        return self.game.name if self.dm_form(user) else None

    def dm_form(self, user: int) -> Form | None:
        seat = self.session.seat_of(user)
        return None if seat is None or self.session.clock_held else self.game.dm_form(self.state, seat)

    def give_secret(self, caller: Caller, puzzle: Puzzle) -> None:
        self.game_to_host(caller)
        self.state = read_state(self.game, puzzle.state, puzzle.version, self.blobs)
        for seat in self.table.seats:
            self.state = self.game.seat(self.state, seat, present=True)
        self.change(moved_at=self.place.now, state=puzzle.state)

    def time_up(self) -> None:
        self.change(table=self.table.with_away(self.game.awaited(self.state, self.table) or ()), ends_at=None)
        self.state = self.game.time_up(self.state, self.table, SystemRandom())
        self.settle()

    def go_on(self, caller: Caller, step: str) -> bool:
        timer = self.timer
        if not (timer and timer.go_on and timer.step == step):
            return False
        if not self.is_in_charge(caller):
            raise Refusal(Text("goes-on-by-itself", who=self.session.name_of(self.session.leader) or ""))
        self.time_up()
        return True

    def set_clock(self, *, running: bool) -> None:
        if running:
            self.settle()
        else:
            self.change(ends_at=None, clock_held=self.timer is not None)

    def moderation(self, caller: Caller) -> Sequence[Button]:
        return self.game.moderation(self.state) if caller.moderator else ()

    def moderate(self, caller: Caller, action: str) -> Message:
        self.state = self.game.moderate(self.state, action)
        self.settle()
        return Text("moderated", who=caller.who)

    def _hurry_step(self) -> None:
        """End it once all have acted, and shorten it once most have."""
        timer = self.timer
        if timer is None or timer.go_on or self.takes_turns:
            return
        awaited, attentive = self.awaited_seats(), self.table.attentive
        if not awaited:
            self.time_up()
        elif 2 * sum(seat not in awaited for seat in attentive) > len(attentive):
            self.hurry(self.game.hurry_seconds)

    def try_move(self, person: Person, action: str, fields: Sequence[str]) -> tuple[Seat, Step[Any]]:
        """Seat the mover, and ask the rules. `record_move` makes the step count."""
        if self.is_late:
            raise Refusal(Text("time-is-up"))
        is_playing = self.session.seat_of(person.id) is not None or self.game.seats_newcomers(self.state)
        seat = self.seat_player(person) if is_playing else self._seat_onlooker(person)
        table, rng = self.table_for(seat), SystemRandom()
        if fields:
            step = self.game.submit(self.state, seat, action, fields, table, rng)
        else:
            step = self.game.apply(self.state, seat, action, table, rng)
        if step.background or not self.is_look(step):
            self._check_move(seat, step.effect)
        return seat, step

    def is_look(self, step: Step[Any]) -> bool:
        """A look needs no turn and changes nothing, so nothing is saved and nobody is seated."""
        return step.effect is TurnEffect.NONE and step.state == self.state

    def table_for(self, seat: Seat) -> Table:
        """The table as a mover finds it: the turn is theirs if it has lapsed, or is nobody's."""
        holder = self.table.turn
        if not self.game.open_turns or holder == seat or not self.takes_turns:
            return self.table
        has_lapsed = holder is None or self.place.now >= self.opens_at
        return self.table.lapsed_to(seat) if has_lapsed else self.table

    def _check_move(self, seat: Seat, effect: TurnEffect) -> None:
        self.check_admitted(seat)
        holder = self.table_for(seat).turn
        if effect is TurnEffect.NONE or holder is None or holder == seat:
            return
        # A first move is made at once. So is the first after being passed over, or there would be no way back in.
        chairs = self.before.table.chairs
        is_arriving = seat >= len(chairs) or chairs[seat].away
        if self.game.open_turns and is_arriving:
            return
        key = "not-your-turn" if self.game.open_turns else "not-your-turn-ever"
        raise Refusal(Text(key, who=self.table.who(holder), opens=relative_time(self.opens_at)))

    def record_move(self, seat: Seat, step: Step[Any]) -> None:
        self.mover = seat
        self.note_active(self.session.users[seat])
        if self.session.waiting == (self.session.users[seat],) and not self.timer:  # the last to act ends the step
            self.change(moved_at=self.place.now)
        if step.effect is not TurnEffect.NONE:
            table = self.table_for(seat)
            if step.effect is TurnEffect.ENDS or table.turn != self.table.turn:
                self.change(moved_at=self.place.now)
            self.change(table=table)
        self.state = step.state
        self.settle(passing=step.effect is TurnEffect.ENDS and self.table.turn == seat)
        self._hurry_step()

    def join(self, caller: Caller) -> Message:
        seat = self.session.seat_of(caller.user)
        if seat is not None and not self.table.chairs[seat].away:
            raise Refusal(Text("already-seated"))
        self.check_admitted(self.seat_player(caller.person))
        self.note_active(caller.user)
        self.settle()
        return Text("joined", who=caller.who)

    def skip(self, caller: Caller) -> Message:
        if not self.takes_turns:
            raise Refusal(Text("no-turns-to-skip"))
        holder = self.table.turn
        is_own_turn = holder is not None and holder == self.session.seat_of(caller.user)
        if not is_own_turn:
            self.check_in_charge(caller)
        if not self.game.open_turns:
            raise Refusal(Text("no-skipping"))
        self.settle(passing=True)
        if holder is None or self.table.turn == holder:
            raise Refusal(Text("nobody-to-skip-to"))
        if is_own_turn:
            return Text("skipped-own", who=caller.who)
        return Text("skipped", who=caller.who, whom=self.table.who(holder))

    def stop(self, caller: Caller) -> Message:
        seat = self.session.seat_of(caller.user)
        if self.is_duel and seat is not None:  # or whoever is losing could make the game vanish
            self.unseat(seat)
            return Text("stopped-duel", who=caller.who)
        news = super().stop(caller)
        self.make_way(caller.user)
        return news

    def leave(self, caller: Caller) -> Message:
        news = super().leave(caller)
        self._forfeit(caller.user)
        return news

    def give_up(self, caller: Caller) -> Message:
        if self.session.seat_of(caller.user) is not None:
            self._forfeit(caller.user, is_final=True)
            if len(self.table.seats) > 1:
                return self.leave(caller)
        elif self.table.seats or caller.user != self.session.leader:
            raise Refusal(Text("others-may-resume"))
        solution = None if self.session.daily or self.table.host else self.game.solution(self.state)
        self.session = self.session.erased(CutShort.GIVEN_UP)
        return Text("gave-up.told", who=caller.who, secret=solution) if solution else Text("gave-up", who=caller.who)

    def _forfeit(self, user: int, *, is_final: bool = False) -> None:
        """A ranked game counts as lost once its own player quits it. So does a daily that is given up for good."""
        is_lost_daily = is_final and bool(self.session.daily)
        if self.session.forfeited or self.game.outcome(self.state):
            return
        if outcome := self.game.forfeit(self.state) or (Outcome(()) if is_lost_daily else None):
            results = results_of(self.game, self.session, outcome, self.place)
            self._forfeits = [result for result in results if result.user == user and (result.ranked or is_lost_daily)]
            self.change(forfeited=bool(self._forfeits))

    def written_by(self, user: int) -> Sequence[str]:
        if self.table.host is not None and user == self.session.starter:
            return self.game.written_by(self.state, None)
        return self.game.written_by(self.state, self.session.users.index(user)) if user in self.session.users else ()

    def forget(self, user: int) -> None:
        """A match takes its players out of its own games."""
        seat = self.session.seat_of(user)
        if seat is not None and self.session.status is not Status.OVER and not self.session.parent:
            self.unseat(seat)
        if user in self.session.users:
            self.state = self.game.forget(self.state, self.session.users.index(user))
        if self.timer != self._running_timer:  # without their words, the game may go back a step
            self.settle()

    def claim(self, caller: Caller) -> Message:
        """Where nobody may move for another, whoever stays silent is made to leave instead."""
        holder = self.table.turn
        if not self.claimable or holder is None or self.session.seat_of(caller.user) in (None, holder):
            raise Refusal(Text("nothing-to-claim"))
        if caller.now < self.opens_at:
            raise Refusal(Text("claim-too-soon", who=self.table.who(holder), opens=relative_time(self.opens_at)))
        self.unseat(holder)
        return Text("claimed", who=caller.who, whom=self.table.who(holder))

    def make_way(self, user: int) -> None:
        self._forfeit(user)
        if self.game.private and self.table.seats:
            self.unseat(0)  # which may give it a result
        self.shelve()

    def to_session(self) -> Session:
        if self.session.cut_short:
            return self.session
        session = replace(self.session, version=self.game.version, state=write_state(self.game, self.state, self.blobs))
        if self.game.outcome(self.state):
            table = replace(self.table, turn=None)
            return replace(session, status=Status.OVER, table=table, waiting=(), takes_dms=False, barred=())
        waiting = () if self.takes_turns else tuple(session.users[seat] for seat in self.awaited_seats())
        takes_dms = not session.parent and any(map(self.secret_wanted_from, (session.starter, *session.users)))
        return replace(session, waiting=waiting, takes_dms=takes_dms)

    def after_save_in(self, execute: Execute, saved: Session) -> None:
        if not saved.parent:
            self._provider.save_move_in(execute, saved, self.state_before, self.state)

    def results(self) -> Sequence[Result]:
        outcome = self.game.outcome(self.state)
        if outcome is None:
            return self._forfeits
        if outcome.void or self.before.status is Status.OVER:
            return ()
        progress = self.game.progress(self.state)
        return results_of(self.game, self.session, outcome, self.place, progress.misses if progress else 0)
