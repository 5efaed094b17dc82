"""What a game and a match have in common: who is in it, who is in charge, its clock, and stopping and resuming."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from bot.play.match.state import Puzzle
from bot.play.pings import PingKind
from bot.play.place import Caller, Person, Place
from bot.play.times import DAY, turn_seconds
from bot.store import Execute, Result, Session, Status
from bot.store.blobs import Blobs
from games.core import Button, Message, Refusal, Seat, Table, Text
from games.core.table import Chair

TABLE_ACTIONS = ("join", "leave", "close", "open", "skip", "stop", "claim", "give_up")  # methods of `LoadedSession`


class LoadedSession(ABC):
    """A working copy of a session. Nothing holds until it is saved, so a `Refusal` at any point changes nothing.

    Each method that is named after a `/game` command makes that change, and returns the news of it.
    """

    def __init__(self, session: Session, place: Place, blobs: Blobs) -> None:
        self.before = session  # as it was loaded
        self.session = session
        self.place = place
        self.blobs = blobs
        if session.private:  # it is played wherever its card was last used
            self.change(channel=place.channel)
        if place.channel == self.session.channel:
            self.change(can_post=place.can_post, language=place.shared_language)

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def turn_seconds(self) -> int:
        return turn_seconds(self.session, self.place.settings)

    @property
    def later_pings(self) -> Sequence[PingKind]:
        """Those that a Slow turn gets if nobody moves."""
        goes_on_by_itself = self.session.ends_at is not None
        return [PingKind.REMINDER] if goes_on_by_itself else [PingKind.REMINDER, PingKind.LAPSED]

    @property
    def has_changed(self) -> bool:
        return not self.before.id or self.session != self.before

    @property
    def rounds_game(self) -> "LoadedSession | None":
        """A game that is saved together with this session."""
        return None

    @property
    def needs_new_board(self) -> bool:
        """Whether what its clock did belongs at the foot of the chat."""
        return False

    @property
    @abstractmethod
    def games(self) -> Sequence[str]:
        """The names of the games that are played at this table."""

    @abstractmethod
    def to_session(self) -> Session:
        """The session as it now stands."""

    @abstractmethod
    def results(self) -> Sequence[Result]:
        """Empty, unless the changes have ended the game."""

    @abstractmethod
    def awaited_seats(self) -> Sequence[Seat]:
        """Who has something to do."""

    @abstractmethod
    def secret_wanted_from(self, user: int) -> str | None:
        """The game for which this player could send a secret now."""

    @abstractmethod
    def time_up(self) -> Message | None:
        """`Session.ends_at` has come. Returns any news."""

    @abstractmethod
    def go_on(self, caller: Caller, step: str) -> bool:
        """End a pause early. False means that it had ended already."""

    @abstractmethod
    def join(self, caller: Caller) -> Message: ...

    @abstractmethod
    def skip(self, caller: Caller) -> Message: ...

    @abstractmethod
    def unseat(self, seat: Seat) -> None: ...

    @abstractmethod
    def give_up(self, caller: Caller) -> Message:
        """Be rid of a game that is stopped. Any other players can still resume it."""

    @abstractmethod
    def written_by(self, user: int) -> Sequence[str]: ...

    @abstractmethod
    def forget(self, user: int) -> None:
        """Take a user out of the game, with all that they wrote."""

    def game_to_host(self, caller: Caller) -> str:
        """The game that the caller's next secret is for, or a `Refusal`."""
        game = self.secret_wanted_from(caller.user)
        if game is None:
            raise Refusal(Text("match-no-secret-wanted"))
        return game

    def give_secret(self, caller: Caller, puzzle: Puzzle) -> None:
        raise Refusal(Text("match-no-secret-wanted"))

    @abstractmethod
    def moderation(self, caller: Caller) -> Sequence[Button]:
        """What the caller can do to other players, or to what they wrote."""

    @abstractmethod
    def moderate(self, caller: Caller, action: str) -> Message: ...

    def set_clock(self, *, running: bool) -> None:  # noqa: B027
        """Only a game's own timer can be held."""

    def after_save_in(self, execute: Execute, saved: Session) -> None:  # noqa: B027
        """Write any rows of the game's own."""

    def claim(self, caller: Caller) -> Message:
        raise Refusal(Text("nothing-to-claim"))

    def leave(self, caller: Caller) -> Message:
        seat = self.session.seat_of(caller.user)
        if seat is None:
            raise Refusal(Text("not-seated"))
        self.unseat(seat)
        return Text("left", who=caller.who)

    def close(self, caller: Caller) -> Message:
        self.check_in_charge(caller)
        if self.table.closed:
            raise Refusal(Text("already-closed"))
        if not self.table.chairs:
            raise Refusal(Text("nobody-to-close-on"))
        self.change(table=replace(self.table, closed=True))
        return Text("closed", who=caller.who)

    def open(self, caller: Caller) -> Message:
        self.check_in_charge(caller)
        if not self.table.closed:
            raise Refusal(Text("already-open"))
        self.change(table=replace(self.table, closed=False))
        return Text("opened", who=caller.who)

    def stop(self, caller: Caller) -> Message:
        self.check_in_charge(caller)
        self.shelve()
        self.change(stopped_by_moderator=caller.user != self.session.leader)
        return Text("stopped", who=caller.who)

    def make_way(self, user: int) -> None:
        """A game of this user's takes its place."""
        self.shelve()

    def shelve(self) -> None:
        self.change(status=Status.SHELVED, moved_at=self.place.now)

    def resume(self, caller: Caller) -> Message:
        if self.session.stopped_by_moderator and not caller.moderator:
            raise Refusal(Text("stopped-by-moderator"))
        ends_at = self.session.ends_at and self.session.ends_at + self.place.now - self.session.moved_at
        began_at = ends_at - DAY if ends_at and self.session.slow else self.place.now  # pings count a day from it
        self.change(status=Status.OPEN, moved_at=began_at, ends_at=ends_at, stopped_by_moderator=False)
        return Text("resumed", who=caller.who)

    def move_to(self, place: Place) -> None:
        """Go on in another channel of the same server."""
        self.place = place
        self.change(channel=place.channel, in_thread=place.parent is not None, can_post=place.can_post)

    def change(self, **fields: Any) -> None:
        self.session = replace(self.session, **fields)

    @property
    def is_late(self) -> bool:
        """Whether the time is up, although its deadline has not been served yet."""
        return self.session.ends_at is not None and self.place.now >= self.session.ends_at

    def hurry(self, seconds: int | None) -> None:
        """At Live pace, leave no more than this on the clock."""
        if seconds and self.session.ends_at and not self.session.slow:
            self.change(ends_at=min(self.session.ends_at, self.place.now + seconds))

    def note_active(self, user: int) -> None:
        self.change(active_at=self.session.active_at | {user: self.place.now})

    def give_chair(self, person: Person) -> Seat:
        """A new seat for a person, or the one that they had."""
        if person.id not in self.session.users:
            self.change(users=(*self.session.users, person.id))
        seat = self.session.users.index(person.id)
        old = self.table.chairs[seat] if seat < len(self.table.chairs) else Chair("")
        self.change(table=self.table.with_chair(seat, replace(old, name=person.name, present=True, away=False)))
        return seat

    def empty_chair(self, seat: Seat) -> None:
        self.change(table=self.table.with_chair(seat, replace(self.table.chairs[seat], present=False)))

    def check_admitted(self, seat: Seat) -> None:
        is_new = seat >= len(self.before.users)
        if self.table.closed and is_new:
            raise Refusal(Text("join-match-first" if self.session.parent else "table-closed"))

    def is_in_charge(self, caller: Caller) -> bool:
        return caller.user == self.session.leader or caller.moderator

    def check_in_charge(self, caller: Caller) -> None:
        if not self.is_in_charge(caller):
            raise Refusal(Text("not-in-charge"))


def table_action(name: str) -> Callable[[LoadedSession, Caller], Message]:
    """One of `TABLE_ACTIONS`, for a game or a match."""
    if name not in TABLE_ACTIONS:
        raise Refusal(Text("button-unknown"))

    def act(loaded: LoadedSession, caller: Caller) -> Message:
        session = loaded.session
        if session.parent or session.challenge or (name == "give_up" and session.status is not Status.SHELVED):
            raise Refusal(Text("button-unknown"))
        if session.private and name not in ("leave", "stop", "give_up"):
            raise Refusal(Text("game-is-private"))
        news: Message = getattr(loaded, "stop" if session.private and name == "leave" else name)(caller)
        return news

    return act
