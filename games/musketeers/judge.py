"""Who wins with best play: the table answers for many guards and for few, and a short search joins the two."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cache

from games.musketeers.position import CARDINAL, MUSKETEERS, Move, Position, Side, captures, guard_moves, line_of
from games.musketeers.tablebase import FEW, MANY, canonical, listed_positions, symmetry_masks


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
        trio, symmetry = canonical(position.trio)
        low, high = symmetry_masks(symmetry)
        guards = low[position.guards & 8191] | high[position.guards >> 13]
        musketeers_win = self._musketeers_turn if position.to_move == MUSKETEERS else self._cardinal_turn
        return MUSKETEERS if musketeers_win(trio, guards) else CARDINAL

    def winning(self, position: Position, moves: list[Move]) -> Iterator[Move]:
        """Those of the moves after which the mover still wins."""
        return (move for move in moves if self.winner(position.after(move)) == position.to_move)

    # These two take a canonical trio, and tell whether the Musketeers win.

    def _musketeers_turn(self, trio: int, guards: int) -> bool:
        if guards.bit_count() <= FEW:
            return not _listed(trio, guards)
        reach, safe = _canonical_captures(trio)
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
            self._seen[key] = all(self._musketeers_turn(trio, moved) for moved in guard_moves(trio, guards))
        return self._seen[key]


def _listed(trio: int, guards: int) -> bool:
    entries = listed_positions(trio)
    at = bisect_left(entries, guards)
    return at < len(entries) and entries[at] == guards


@cache
def _canonical_captures(trio: int) -> tuple[int, list[tuple[int, int, list[int], list[int]]]]:
    """The cells in reach; and for each capture that makes no line, its target, canonical trio and masks."""
    safe = [(target, *canonical(after)) for target, after in captures(trio) if not line_of(after)]
    reach = sum({target for target, _ in captures(trio)})
    return reach, [(target, after, *symmetry_masks(symmetry)) for target, after, symmetry in safe]
