"""The board and its moves. Cell 0 is A1, cell 1 is A2 and cell 24 is E5; a set of cells has one bit for each."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, TypeAlias

from msgspec import Struct

Side: TypeAlias = Literal["musketeers", "cardinal"]
MUSKETEERS: Side = "musketeers"
CARDINAL: Side = "cardinal"
SIDES = (MUSKETEERS, CARDINAL)

CELLS = [row + column for row in "ABCDE" for column in "12345"]
DIRECTIONS = {"left": -1, "up": -5, "down": 5, "right": 1}
BOARD = (1 << 25) - 1
FIRST_ROW = 0b11111
FIRST_COLUMN = 0b00001_00001_00001_00001_00001
LAST_COLUMN = FIRST_COLUMN << 4
LAST_ROW = FIRST_ROW << 20
LINES = [FIRST_ROW << (5 * row) for row in range(5)] + [FIRST_COLUMN << column for column in range(5)]


def other(side: Side) -> Side:
    return CARDINAL if side == MUSKETEERS else MUSKETEERS


def cells(mask: int) -> list[int]:
    return [cell for cell in range(25) if mask & (1 << cell)]


def distance(one: int, another: int) -> int:
    return abs(one // 5 - another // 5) + abs(one % 5 - another % 5)


@cache
def line_of(trio: int) -> int:
    """The row or column that holds all three Musketeers, or 0."""
    return next((line for line in LINES if trio & line == trio), 0)


class Move(Struct, frozen=True, array_like=True):
    origin: int
    target: int

    @property
    def direction(self) -> str:
        return next(name for name, step in DIRECTIONS.items() if self.origin + step == self.target)

    def __str__(self) -> str:
        return f"{CELLS[self.origin]} {self.direction}"


STEPS = [
    [
        Move(cell, cell + step)
        for step in DIRECTIONS.values()
        if 0 <= cell + step < 25 and distance(cell, cell + step) == 1
    ]
    for cell in range(25)
]


class Position(Struct, frozen=True, array_like=True):
    trio: int  # the Musketeers' cells
    guards: int
    to_move: Side = MUSKETEERS

    @property
    def moves(self) -> list[Move]:
        """The legal moves, in reading order. A finished game has none."""
        if line_of(self.trio):
            return []
        if self.to_move == MUSKETEERS:
            pieces, targets = self.trio, self.guards
        else:
            pieces, targets = self.guards, BOARD ^ self.trio ^ self.guards
        return [move for cell in cells(pieces) for move in STEPS[cell] if targets & (1 << move.target)]

    @property
    def winner(self) -> Side | None:
        if line_of(self.trio):
            return CARDINAL
        return None if self.moves else MUSKETEERS

    def after(self, move: Move) -> "Position":
        both = (1 << move.origin) | (1 << move.target)
        if self.to_move == MUSKETEERS:
            return Position(self.trio ^ both, self.guards & ~both, CARDINAL)
        return Position(self.trio, self.guards ^ both, MUSKETEERS)


DIAGONAL = sum(1 << CELLS.index(cell) for cell in ("A5", "C3", "E1"))
START = Position(DIAGONAL, BOARD ^ DIAGONAL)


# The searches visit too many positions to build each one, and use these two on bare sets of cells.


@cache
def captures(trio: int) -> list[tuple[int, int]]:
    """Each cell next to a Musketeer, as a set, and the trio that would result from taking a guard there."""
    moves = (move for cell in cells(trio) for move in STEPS[cell] if not trio & (1 << move.target))
    return [(1 << move.target, trio ^ (1 << move.origin) ^ (1 << move.target)) for move in moves]


def guard_moves(trio: int, guards: int) -> Iterator[int]:
    """The guards' cells after each move that one of them can make."""
    empty = BOARD ^ trio ^ guards
    for step, edge in ((1, LAST_COLUMN), (5, LAST_ROW)):
        # Each bit marks the first of two neighbouring cells, one with a guard and one empty.
        pairs = ((guards & (empty >> step)) | (empty & (guards >> step))) & ~edge
        while pairs:
            first = pairs & -pairs  # the lowest bit
            pairs ^= first
            yield guards ^ first ^ (first << step)
