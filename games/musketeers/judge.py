"""Who wins with best play: the table answers for many guards and for few, and a short search joins the two."""

from collections.abc import Iterator
from functools import cache

from games.musketeers.position import CARDINAL, MUSKETEERS, Move, Position, Side, captures, guard_moves, line_of
from games.musketeers.tablebase import FEW, LOW_CELLS, LOW_MASK, MANY, canonical, is_listed, symmetry_masks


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
        guards = low[position.guards & LOW_MASK] | high[position.guards >> LOW_CELLS]
        musketeers_win = self._musketeers_turn if position.to_move == MUSKETEERS else self._cardinal_turn
        return MUSKETEERS if musketeers_win(trio, guards) else CARDINAL

    def winning(self, position: Position, moves: list[Move]) -> Iterator[Move]:
        """Those of the moves after which the mover still wins."""
        return (move for move in moves if self.winner(position.after(move)) == position.to_move)

    # These two take a canonical trio, and tell whether the Musketeers win.

    def _musketeers_turn(self, trio: int, guards: int) -> bool:
        if guards.bit_count() <= FEW:
            return not is_listed(trio, guards)
        reach, safe = _canonical_captures(trio)
        for target, after, low, high in safe:
            if guards & target:
                left = guards ^ target
                if self._cardinal_turn(after, low[left & LOW_MASK] | high[left >> LOW_CELLS]):
                    return True
        return not guards & reach

    def _cardinal_turn(self, trio: int, guards: int) -> bool:
        if guards.bit_count() >= MANY:
            return is_listed(trio, guards)
        key = (trio << 25) | guards
        if key not in self._seen:
            self._seen[key] = all(self._musketeers_turn(trio, moved) for moved in guard_moves(trio, guards))
        return self._seen[key]


@cache
def _canonical_captures(trio: int) -> tuple[int, list[tuple[int, int, list[int], list[int]]]]:
    """The cells in reach; and for each capture that makes no line, its target, canonical trio and masks."""
    safe = [(target, *canonical(after)) for target, after in captures(trio) if not line_of(after)]
    reach = sum({target for target, _ in captures(trio)})
    return reach, [(target, after, *symmetry_masks(symmetry)) for target, after, symmetry in safe]
