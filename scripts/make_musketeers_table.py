"""Solve Three Musketeers, and write the table that games/musketeers/tablebase.py describes.

    python -m scripts.make_musketeers_table

Each trio has 2**22 verdicts, a bit each, set where the Musketeers win. Bit i of a verdict's index is a guard on the
i-th cell without a Musketeer. Index bits 0 to 5 choose a bit in a 64-bit word, and the others choose the word.
"""

from functools import cache
from itertools import combinations
from zipfile import ZIP_LZMA, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from games.musketeers.position import BOARD, STEPS, cells, line_of
from games.musketeers.tablebase import FEW, MANY, PATH, SYMMETRIES, canonical

Bits = NDArray[np.uint64]

PLACINGS = [sum(1 << cell for cell in three) for three in combinations(range(25), 3)]
TRIOS = sorted({canonical(trio)[0] for trio in PLACINGS if not line_of(trio)})
SWEEPS = 12  # each settles two more numbers of guards


@cache
def has(i: int) -> Bits:
    """Set wherever index bit i is."""
    return np.packbits(np.arange(1 << 22, dtype=np.uint32) >> i & 1, bitorder="little").view("<u8")


def toggled(bits: Bits, i: int) -> Bits:
    """result[x] = bits[x ^ 1 << i]"""
    if i >= 6:
        return bits.reshape(-1, 2, 1 << i - 6).take([1, 0], axis=1).ravel()
    upper = has(i)[0]
    return (bits & upper) >> (1 << i) | bits << (1 << i) & upper


def swapped(bits: Bits, i: int, j: int) -> Bits:
    """Exchange index bits i and j."""
    return bits ^ (bits ^ toggled(toggled(bits, i), j)) & (has(i) ^ has(j))


def relabelled(bits: Bits, old: list[int], new: list[int]) -> Bits:
    """Index bit i stands for cell old[i]; make it stand for new[i]."""
    old = old.copy()
    for i in range(6):
        if (j := old.index(new[i])) != i:
            bits, old[i], old[j] = swapped(bits, i, j), old[j], old[i]
    return bits.reshape((2,) * 16).transpose([21 - old.index(cell) for cell in new[:5:-1]]).ravel()


def before_capture(trio: int, cardinal: dict[int, Bits]) -> Bits:
    """The verdicts on the Musketeers' turn: they win if they have no capture, or one that wins."""
    free = cells(BOARD ^ trio)
    wins, stuck = np.zeros_like(has(0)), ~np.zeros_like(has(0))
    for move in (move for cell in cells(trio) for move in STEPS[cell] if move.target in free):
        slot, after = free.index(move.target), trio ^ 1 << move.origin ^ 1 << move.target
        stuck &= ~has(slot)
        if not line_of(after):
            least, symmetry = canonical(after)
            # The vacated cell takes over the victim's index bit: 1 before the capture, 0 after it.
            images = [SYMMETRIES[symmetry][move.origin if cell == move.target else cell] for cell in free]
            wins |= has(slot) & toggled(relabelled(cardinal[least], cells(BOARD ^ least), images), slot)
    return wins | stuck


def before_guard_move(trio: int, musketeers: Bits) -> Bits:
    """The verdicts on the Cardinal's turn: the Musketeers win if they do after every move."""
    slots = {cell: i for i, cell in enumerate(cells(BOARD ^ trio))}
    wins = ~np.zeros_like(musketeers)
    for move in (move for cell in slots for move in STEPS[cell] if move.target > cell and move.target in slots):
        i, j = slots[move.origin], slots[move.target]
        wins &= toggled(toggled(musketeers, i), j) | ~(has(i) ^ has(j))
    return wins


def solve() -> dict[int, Bits]:
    """The verdict on every position with the Cardinal to move."""
    cardinal = {trio: np.zeros_like(has(0)) for trio in TRIOS}
    # A capture flips the parity of the trio's cells, so the odd trios build on what the even ones have just learnt.
    by_parity = sorted(TRIOS, key=lambda trio: sum(cells(trio)) % 2)
    for _ in range(SWEEPS):
        for trio in by_parity:
            cardinal[trio] = before_guard_move(trio, before_capture(trio, cardinal))
    return cardinal


def packed(trio: int, cardinal: dict[int, Bits]) -> bytes:
    guards = np.zeros(1, np.uint32)
    for cell in cells(BOARD ^ trio):
        guards = np.concatenate([guards, guards | 1 << cell])
    counts = np.bitwise_count(guards)
    sides = ~before_capture(trio, cardinal), cardinal[trio]
    lost, won = (np.unpackbits(bits.view(np.uint8), bitorder="little").view(bool) for bits in sides)
    gaps = np.diff(guards[lost & (counts <= FEW) | won & (counts >= MANY)], prepend=np.uint32(0))
    return gaps.astype("<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def main() -> None:
    cardinal = solve()
    with ZipFile(PATH, "w") as archive:
        for trio in TRIOS:
            archive.writestr(ZipInfo(str(trio)), packed(trio, cardinal), ZIP_LZMA)


if __name__ == "__main__":
    main()
