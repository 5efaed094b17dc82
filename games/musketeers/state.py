"""A game of Three Musketeers, and what can be read from it."""

from itertools import accumulate

from msgspec import Struct, field

from games.core import Seat
from games.musketeers.position import MUSKETEERS, START, Move, Position, Side, other

STARTER, FRIEND = 0, 1


class Terms(Struct, frozen=True, omit_defaults=True):
    side: Side = MUSKETEERS  # the starter's
    level: str | None = None  # the computer's; with none, a friend plays
    position: Position | None = None  # if one was given
    solution: Move | None = None  # of a daily puzzle: the position's only winning move


class Review(Struct, frozen=True):
    """What best play says of a finished game."""

    ahead: Side  # who had the win at the last position
    slip: int | None = None  # the index of the move that gave it to them, unless they had it all along
    better: Move | None = None


class Duel(Struct, frozen=True, omit_defaults=True):
    terms: Terms
    easy_direction: str = field(name="herd")  # the way that Easy's guards march
    invited: bool = False  # and the friend has not accepted
    moves: tuple[Move, ...] = ()
    hinted: frozenset[Seat] = frozenset()
    quitter: Seat | None = None  # declined, withdrew, resigned or left
    left: bool = False  # the quitter left the table, or was claimed against
    review: Review | None = None

    @property
    def history(self) -> list[Position]:
        """The position before each move, and the present one."""
        return list(accumulate(self.moves, Position.after, initial=self.terms.position or START))

    @property
    def position(self) -> Position:
        return self.history[-1]

    @property
    def is_puzzle(self) -> bool:
        return self.terms.solution is not None

    @property
    def called_off(self) -> bool:
        return self.invited and self.quitter is not None

    @property
    def winner(self) -> Side | None:
        if self.invited:
            return None
        return self.position.winner if self.quitter is None else other(self.side_of(self.quitter))

    @property
    def ranked(self) -> bool:
        """Whether the game, as it stands, counts for the leaderboard."""
        return bool(self.terms.level) and not self.terms.position and not self.hinted

    def side_of(self, seat: Seat) -> Side:
        return self.terms.side if seat == STARTER else other(self.terms.side)

    def seat_of(self, side: Side) -> Seat | None:
        """None for the computer's side."""
        if side == self.terms.side:
            return STARTER
        return None if self.terms.level else FRIEND
