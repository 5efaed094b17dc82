"""The stored state of a match. Its players are the seats of its session's table."""

from enum import StrEnum

from msgspec import Raw, Struct

from games.core import Progress, Seat

VERSION = 1


class Phase(StrEnum):
    LOBBY = "lobby"
    WAITING = "waiting"  # for a host's secret
    PLAYING = "playing"
    BETWEEN = "between"  # until someone presses "Next round"
    FINALE = "finale"  # a party game's last reveal, before the podium
    OVER = "over"


class Puzzle(Struct, frozen=True):
    """A game's first state. Every racer gets a copy, or the players share it."""

    game: str
    version: int
    state: Raw
    host: Seat | None = None


class Run(Struct, frozen=True, omit_defaults=True):
    """How one racer is doing. In a hosted game, whoever made the last move has one."""

    opened_at: float
    progress: Progress
    seconds: float | None = None  # from opening the card to finishing
    solved: bool = False
    score: int | None = None

    @property
    def reached(self) -> float:
        return self.progress.done if self.progress.reached is None else self.progress.reached

    @property
    def finished(self) -> bool:
        return self.seconds is not None


class Round(Struct, frozen=True):
    """One game of the match. When players take turns hosting, several have the same number."""

    number: int
    puzzle: Puzzle
    runs: dict[Seat, Run] = {}


class Score(Struct, frozen=True):
    """The points that a finished round gave. Everyone who was there has an entry."""

    game: str
    points: dict[Seat, int]


class Match(Struct, frozen=True, omit_defaults=True):
    games: tuple[str, ...]  # they alternate
    rounds: int
    hosted: bool = False  # players take turns hosting; otherwise they race, or play a party game
    is_night: bool = False  # `games` is a playlist, and its last round counts double
    teams: int = 0
    is_scheduled: bool = False  # any player may begin it, and its lobby closes by itself
    lists: dict[str, str] = {}  # those that its lobby offers, with their labels
    phase: Phase = Phase.LOBBY
    latest: Round | None = None
    scores: tuple[Score, ...] = ()
    times_hosted: dict[Seat, int] = {}  # being passed over counts
    secrets: tuple[Puzzle, ...] = ()  # not played yet, in the order in which they came

    # What `placing` goes by, beside the points.
    moved: frozenset[Seat] = frozenset()
    finished: frozenset[Seat] = frozenset()  # left with nothing more to play, or removed by a rival
    joined_after: dict[Seat, int] = {}  # how many rounds a latecomer missed
    excused: frozenset[Seat] = frozenset()  # had been away for an hour when it went on, and are not back
    secrets_missed: dict[Seat, int] = {}

    removed: frozenset[Seat] = frozenset()  # by a moderator or the starter; they cannot come back
    paused_by: tuple[Seat, ...] = ()  # each player may stop the match once
    pause_wanted: bool = False  # as soon as the present step of a party game ends
