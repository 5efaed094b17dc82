"""A saved game or match."""

from enum import StrEnum

import msgspec
from msgspec.structs import replace

from games.core import Seat, Table
from games.core.text import NAMELESS

NOBODY = 0  # stands for a user who asked to be forgotten
ERASED = msgspec.Raw(b"null")  # in place of a state
MATCH = "match"  # the `game` of a session that holds a match


class Status(StrEnum):
    OPEN = "open"
    SHELVED = "shelved"  # stopped or replaced; it can be resumed
    OVER = "over"


class CutShort(StrEnum):
    """Why a game is over with no outcome. Its state has been erased."""

    GIVEN_UP = "given-up"
    CALLED_OFF = "called-off"  # its host asked to be forgotten


class PlaceKind(StrEnum):
    SERVER = "server"
    OWN_DM = "own-dm"  # a person's DM with the bot
    GROUP_DM = "group-dm"  # any DM between people


class Award(msgspec.Struct, frozen=True, omit_defaults=True):
    """What a player gained by finishing, for the last board to announce."""

    seat: Seat | None  # None for the host
    badges: dict[str, str] = {}  # the emoji of each new badge, by name
    ratings: dict[str, tuple[int, int]] = {}  # the new rating and its change, by game
    unsettled: tuple[str, ...] = ()  # the games whose rating rests on few results


class Session(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One game or match, whole. Its secret and content are in `state`, which only its rules can read."""

    game: str
    version: int
    state: msgspec.Raw
    options: dict[str, str]
    status: Status = Status.OPEN
    cut_short: CutShort | None = None
    forfeited: bool = False  # it has counted as a loss, which finishing it replaces
    started_at: float = 0
    moved_at: float  # when the present turn, or pause, began
    ends_at: float | None = None  # of a step that has a timer
    clock_held: bool = False  # the step has a timer, which starts when its board is shown
    slow: bool = False  # a day for each turn
    daily: str = ""  # the date of a daily puzzle
    awards: tuple[Award, ...] = ()

    # Where it is, as of the last press. See `bot.play.place.Place`.
    server: int
    channel: int
    kind: PlaceKind = PlaceKind.SERVER
    in_thread: bool = False
    can_post: bool = True
    language: str = ""
    private: bool = False  # shown to its starter alone

    # Who is in it.
    starter: int
    profile: str = ""  # which of the people who share the starter's account
    users: tuple[int, ...] = ()  # by seat
    guests: int = 0  # how many of them, after the starter, were invited
    table: Table
    active_at: dict[int, float] = {}  # when each user last opened it or moved
    waiting: tuple[int, ...] = ()  # the users who have still to act, where there is no turn
    takes_dms: bool = False  # a DM from a player may be a secret for it
    stopped_by_moderator: bool = False
    barred: tuple[str, ...] = ()  # keyed hashes of forgotten players, who may not come back as someone new

    # A match, and each game that is played for it, counts its rounds.
    parent: int = 0  # the match that this game belongs to
    round: int = 0
    challenge: int = 0  # in a challenge and its cards: the private game that it came from

    # These are columns, and not part of the snapshot.
    id: int = 0
    revision: int = 0
    board: int | None = None  # the message that shows a shared game
    ping: int | None = None  # the message that tells a player of their turn

    @property
    def is_match(self) -> bool:
        return self.game == MATCH

    @property
    def guild(self) -> int:
        return self.server if self.kind is PlaceKind.SERVER else 0

    @property
    def due_at(self) -> float | None:
        """When its time is up. The clock of a stopped game does not run."""
        return self.ends_at if self.status is Status.OPEN else None

    @property
    def awaited(self) -> tuple[int, ...]:
        """The users who have something to do."""
        if self.status is not Status.OPEN:
            return ()
        return self.waiting if self.table.turn is None else (self.users[self.table.turn],)

    @property
    def leader(self) -> int:
        """Who is in charge: the starter or, once they have left, the first player who has not."""
        if self.table.host is not None or self.seat_of(self.starter) is not None or not self.table.seats:
            return self.starter
        return self.users[self.table.seats[0]]

    def seat_of(self, user: int) -> Seat | None:
        """None if the user never sat here, or has left."""
        if user not in self.users:
            return None
        seat = self.users.index(user)
        return seat if self.table.chairs[seat].present else None

    def belongs_to(self, user: int) -> bool:
        """Whether a user plays in it, hosts it, or started it and has nobody to leave it to."""
        return self.seat_of(user) is not None or self.leader == user

    def name_of(self, user: int) -> str | None:
        """The name under which a player, or the host, is shown."""
        return self.table.chairs[self.users.index(user)].name if user in self.users else self.table.host

    def without(self, user: int) -> "Session":
        """The same game, with no trace of a user's id or name."""
        table = self.table
        is_starter = user == self.starter
        if user in self.users:
            seat = self.users.index(user)
            table = table.with_chair(seat, replace(table.chairs[seat], name=NAMELESS, present=False))
            table = replace(table, turn=None) if table.turn == seat else table
        if is_starter and table.host:
            table = replace(table, host=NAMELESS)
        return replace(
            self,
            starter=NOBODY if is_starter else self.starter,
            users=tuple(NOBODY if other == user else other for other in self.users),
            active_at={other: at for other, at in self.active_at.items() if other != user},
            waiting=tuple(other for other in self.waiting if other != user),
            table=table,
        )

    def erased(self, why: CutShort) -> "Session":
        table = replace(self.table, turn=None)
        ended = replace(self, status=Status.OVER, cut_short=why, state=ERASED, table=table)
        return replace(ended, waiting=(), ends_at=None, clock_held=False, takes_dms=False, barred=())

    @property
    def slot(self) -> str | None:
        """A unique key: one open game for a channel, or for a player. A daily, round or challenge keeps it."""
        if self.daily:
            return daily_slot(self.starter, self.game, self.daily)
        if self.parent:
            return round_slot(self.parent, self.round, self.starter if self.private else NOBODY)
        if self.challenge:
            return challenge_slot(self.challenge)
        if self.status is not Status.OPEN:
            return None
        if self.private:
            return private_slot(self.server, self.starter, self.game, self.profile)
        return shared_slot(self.channel)


def shared_slot(channel: int) -> str:
    return f"channel {channel}"


def private_slot(server: int, user: int, game: str, profile: str = "") -> str:
    return f"private {server} {user} {game} {profile}".rstrip()


def challenge_slot(game: int) -> str:
    return f"challenge {game}"


def daily_slot(user: int, game: str, date: str) -> str:
    return f"daily {user} {game} {date}"


def round_slot(match: int, round: int, racer: int = NOBODY) -> str:
    """A racer's own game, or the one that all of a match's players share."""
    return f"round {match} {round} {racer}"
