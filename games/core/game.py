"""A game: a few pure functions over a frozen state."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from random import Random
from typing import Any, Generic, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from games.core.screen import Button, Form, Screen
from games.core.table import Seat, Table
from games.core.text import Message

State = TypeVar("State")
Setup_contra = TypeVar("Setup_contra", contravariant=True)


class TurnEffect(Enum):
    """What a step does to the turn."""

    ENDS = auto()  # needs the turn, and ends it
    KEEPS = auto()  # needs the turn, and keeps it; the turn's clock runs on
    NONE = auto()  # needs no turn; if the state stays as it was, nothing is saved and nobody is seated


class Step(Struct, Generic[State], frozen=True):
    state: State
    effect: TurnEffect = TurnEffect.ENDS
    private_reply: Screen | Form | None = None  # for the mover alone: a map, a hint, a form to fill in
    background: "Callable[[], Step[State]] | None" = None  # run off the event loop; its result replaces this step


class Timer(Struct, frozen=True):
    """The clock of a game's present step. At Slow pace, a step that waits for players lasts a day."""

    step: str  # a short name; the clock starts again whenever it changes
    seconds: float
    go_on: Message | None = None  # makes the step a pause, which the starter can end with a button of this name


class Outcome(Struct, frozen=True):
    """How a game ended. Every seat gets a result made from it."""

    winners: tuple[Seat, ...]
    variant: str = ""  # the difficulty or level that a leaderboard groups by
    score: int | None = None
    ranked: tuple[Seat, ...] = ()  # whose results go on a leaderboard; the bot leaves out hosted games and dailies
    recap: str = ""  # the game in emoji, spoiling nothing, for a daily to be shared
    detail: Any = None  # plain data kept with the result, for the game's own reports
    void: bool = False  # it was called off before it began, so nobody gets a result
    named_by: Seat | None = None  # who gave the whole secret, if it was not simply filled in
    sat_out: tuple[Seat, ...] = ()  # guessers who get no points for it
    hinted: bool = False  # a daily that had a hint gets no medal
    unrated: tuple[Seat, ...] = ()  # whose rating it must not move, and who are worth nothing to beat
    points: Mapping[Seat, int] = {}  # they place the players, and are a party round's points in a match
    teams: tuple[tuple[Seat, ...], ...] = ()  # those in a team share a place, and are rated together


class Ranking(Struct, frozen=True):
    """A game's leaderboards, one for each variant: by the lowest winning score, the most wins or the most points."""

    variants: tuple[str, ...]
    by: Literal["score", "wins", "points"] = "score"
    retired: tuple[str, ...] = ()  # variants that can no longer be played, offered only where they have results


class Progress(Struct, frozen=True):
    """How far a game has got. Rivals see it, so it holds nothing that would help them."""

    done: float  # from 0 to 1
    misses: int = 0  # wrong guesses so far
    lives: int | None = None  # wrong guesses that it would take to lose, if the game can be lost that way
    reached: float | None = None  # what places a racer who did not solve it, if not `done`; rivals do not see it


class Try(NamedTuple):
    """One guess, for those who watch a race."""

    shown: Message
    word: str = ""  # if it was a wrong word
    wildness: float = 0  # how far off that was, from 0 to 1


class Played(Struct, frozen=True):
    """One player's result, as a badge sees it."""

    won: bool
    variant: str
    score: int | None
    mode: str  # see `bot.store.results.Mode`
    ranked: bool
    detail: Any  # `Outcome.detail`, as plain JSON values; None if the game kept none
    seat: Seat | None = None
    points: int = 0


class Badge(Struct, frozen=True):
    """Something to be proud of. Its messages are `badge-NAME` and `badge-NAME.how`."""

    name: str  # stored, so it never changes
    emoji: str
    is_earned: Callable[[Played], bool]


def seat_listed_as(name: str) -> Callable[[Played], bool]:
    """For a badge that some of a game's players earn: those whose seats are under this name in `Outcome.detail`."""
    return lambda played: bool(played.detail) and played.seat in played.detail.get(name, ())


class Game(Protocol[Setup_contra, State]):
    """Subclass this to inherit the defaults.

    A game's messages are in its `locales` folder. They include `NAME-name`, `NAME-about` and `NAME-rules`; a
    `NAME-variant-VARIANT` for each variant of its ranking; and `NAME-score`, if it ranks by score or has a daily.
    """

    name: str  # stored with every game and result, so it never changes
    state_type: type[State]
    emoji: str
    accent: str
    version: int = 1  # of the stored state
    private: bool = False  # played alone, on a card that nobody else sees; starting another leaves it
    open_turns: bool = True  # if not, nobody moves for another; a silent player can be claimed against instead
    ranking: Ranking | None = None
    has_lobby: bool = False  # if so, a finished board has the button `NAME-lobby`, for the cog's route of that name
    high_score_wins: bool = False  # in a race; otherwise the lowest score does
    race_seconds: int = 180  # how long a round of a Live race lasts
    hurry_seconds: int | None = None  # the most that is left of a Live race or step, once most have finished
    party_size: range | None = None  # makes it a party game: it is played as a match, with every round on one board
    rounds: int = 3  # of a match, unless its starter says otherwise
    large_parts: Sequence[str] = ()  # paths in the state, such as "world" or "photos.*", to store once and refer to
    badges: Sequence[Badge] = ()

    @property
    def can_race(self) -> bool:
        return type(self).progress is not Game.progress

    def start(self, setup: Setup_contra, rng: Random) -> Step[State]:
        """Lay out a game with nobody seated yet."""
        ...

    def seat(self, state: State, seat: Seat, *, present: bool) -> State:
        """Someone arrives, returns or leaves. A `Refusal` turns an arrival away."""
        return state

    def seats_newcomers(self, state: State) -> bool:
        """If not, a newcomer moves as an onlooker: from a seat that is not among `Table.seats`."""
        return True

    def can_move(self, state: State, seat: Seat) -> bool:
        """Whether the turn may come to this seat."""
        return True

    def awaited(self, state: State, table: Table) -> Sequence[Seat] | None:
        """Who has still to act, while players move at once. None means that they take turns.

        The bot lets anyone move then, so `apply` refuses whoever may not. A step with a timer ends when nobody is left
        to wait for.
        """
        return None

    def timer(self, state: State) -> Timer | None:
        return None

    def time_up(self, state: State, table: Table, rng: Random) -> State:
        """End the step that `timer` names."""
        return state

    def actions(self, state: State, seat: Seat, table: Table) -> Sequence[Button]:
        """Actions that would work for a seat on its turn, for autocomplete and tests. It need not list them all."""
        ...

    def apply(self, state: State, seat: Seat, action: str, table: Table, rng: Random) -> Step[State]:
        """Make a typed or pressed action, or raise a `Refusal`.

        The turn is checked afterwards, against the step's effect, so a refusal must not give a secret away.
        """
        ...

    def submit(
        self, state: State, seat: Seat, action: str, fields: Sequence[str], table: Table, rng: Random
    ) -> Step[State]:
        """Like `apply`, for the answer to a form. Override it to get the fields apart."""
        return self.apply(state, seat, " ".join([action, *fields]), table, rng)

    def moderation(self, state: State) -> Sequence[Button]:
        """What a moderator can do to the game now, under "Table". `moderate` gets the action."""
        return ()

    def moderate(self, state: State, action: str) -> State:
        return state

    def dm_form(self, state: State, seat: Seat) -> Form | None:
        """The form that this seat may answer by DM now. The DM is submitted as its first field."""
        return None

    def view(self, state: State, table: Table) -> Screen:
        """The board, which holds no secret. The bot adds whose turn it is, and "Play again"."""
        ...

    def view_for(self, state: State, seat: Seat, table: Table) -> Screen | None:
        """What only this seat may see. The bot shows it after each of their moves, and behind "My hand"."""
        return None

    def outcome(self, state: State) -> Outcome | None:
        """None until the game is over."""
        ...

    def forfeit(self, state: State) -> Outcome | None:
        """The loss that an unfinished game counts as if its player quits it. None if they had done nothing wrong."""
        return None

    def written_by(self, state: State, seat: Seat | None) -> Sequence[str]:
        """What a player typed into the game, for their export. The host has no seat, and wrote a secret and a clue."""
        return ()

    def forget(self, state: State, seat: Seat) -> State:
        """The game without the words that this player typed. Nobody's score may change."""
        return state

    def progress(self, state: State) -> Progress | None:
        """A game that defines this can be raced, unless it sets `can_race = False`."""
        return None

    def tries(self, state: State) -> Sequence[Try]:
        """A racer's guesses, for those who have solved it already."""
        return ()

    def replay(self, state: State) -> State | None:
        """A finished game from its start, if it is a fair one for others to be challenged with."""
        return None

    def solution(self, state: State) -> Message | None:
        """The secret, in a few words. The bot tells it once a race's round, or a daily's day, is over."""
        return None

    def again_label(self, state: State) -> Message | None:
        """Other words for "Play again", where the next game carries on from this one."""
        return None

    def upgrade(self, state: Any, version: int) -> Any:
        """Turn a state of an older `version`, as plain JSON values, into today's shape."""
        return state
