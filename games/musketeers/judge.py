"""Who wins with best play: the table answers for many guards and for few, and a short search joins the two."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from games.musketeers.position import CARDINAL, MUSKETEERS, Move, Position, Side, captures, line_of, shuffles
from games.musketeers.table import FEW, MANY, exceptions, frame, images


class Judge:
    """It remembers its search, so make one for each decision and then drop it."""

    def __init__(self) -> None:
        self._seen: dict[int, bool] = {}

    @property
    def effort(self) -> int:
        """How many positions it has had to search."""
        return len(self._seen)

    def winner(self, position: Position) -> Side:
        if line_of(position.trio):
            return CARDINAL
        trio, symmetry = frame(position.trio)
        low, high = images(symmetry)
        turn = self._musketeers_turn if position.to_move == MUSKETEERS else self._cardinal_turn
        return MUSKETEERS if turn(trio, low[position.guards & 8191] | high[position.guards >> 13]) else CARDINAL

    def winning(self, position: Position, moves: list[Move]) -> Iterator[Move]:
        """Those of the moves after which the mover still wins."""
        return (move for move in moves if self.winner(position.after(move)) == position.to_move)

    # These two take a least trio, and tell whether the Musketeers win.

    def _musketeers_turn(self, trio: int, guards: int) -> bool:
        if guards.bit_count() <= FEW:
            return not _listed(trio, guards)
        reach, safe = _framed_captures(trio)
        for target, after, low, high in safe:
            if guards & target:
                left = guards ^ target
                if self._cardinal_turn(after, low[left & 8191] | high[left >> 13]):
                    return True
        return not guards & reach

    def _cardinal_turn(self, trio: int, guards: int) -> bool:
        if guards.bit_count() >= MANY:
            return _listed(trio, guards)
        if (key := trio << 25 | guards) not in self._seen:
            self._seen[key] = all(self._musketeers_turn(trio, moved) for moved in shuffles(trio, guards))
        return self._seen[key]


def _listed(trio: int, guards: int) -> bool:
    entries = exceptions(trio)
    at = bisect_left(entries, guards)
    return at < len(entries) and entries[at] == guards


@cache
def _framed_captures(trio: int) -> tuple[int, list[tuple[int, int, list[int], list[int]]]]:
    """The cells in reach; and for each capture that makes no line, its target and the way into the next frame."""
    safe = [(target, *frame(after)) for target, after in captures(trio) if not line_of(after)]
    reach = sum({target for target, _ in captures(trio)})
    return reach, [(target, least, *images(symmetry)) for target, least, symmetry in safe]
