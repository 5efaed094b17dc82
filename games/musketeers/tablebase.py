"""The solved ends of the game, as `scripts/make_musketeers_table.py` writes them.

The Musketeers nearly always win with few guards and nearly never with many, so the table lists the exceptions: their
losses on their own turn with `FEW` guards or fewer, and their wins on the Cardinal's turn with `MANY` or more.

It is a ZIP archive with a member for each trio, up to symmetry. A member holds the listed sets of guards in ascending
order, as 32-bit differences, one plane of bytes after another, which compresses best.
"""

from bisect import bisect_left
from functools import cache
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

from games.musketeers.position import BOARD, cells

PATH = Path(__file__).with_name("tablebase.zip")
FEW, MANY = 7, 10
BLOCK = 1 << 16
LOW_CELLS = 13  # see `symmetry_masks`
LOW_MASK = (1 << LOW_CELLS) - 1
READING = Lock()  # the computer thinks in several threads, which share the open archive

SYMMETRIES = [
    [5 * row + column if upright else 5 * column + row for row in rows for column in columns]
    for upright in (True, False)
    for rows in (range(5), range(4, -1, -1))
    for columns in (range(5), range(4, -1, -1))
]
"""For each of the eight ways to turn or mirror the board, where each cell goes."""


@cache
def canonical(trio: int) -> tuple[int, int]:
    """The form of a trio that the table holds (the lowest of its eight), and the symmetry that gives it."""
    return min((sum(1 << image[cell] for cell in cells(trio)), number) for number, image in enumerate(SYMMETRIES))


@cache
def symmetry_masks(symmetry: int) -> tuple[list[int], list[int]]:
    """Two look-ups that turn a whole set of cells: `low[mask & LOW_MASK] | high[mask >> LOW_CELLS]`."""
    low, high = [0], [0]
    for cell, image in enumerate(SYMMETRIES[symmetry]):
        half = low if cell < LOW_CELLS else high
        half += [mask | (1 << image) for mask in half]
    return low, high


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)


def is_listed(trio: int, guards: int) -> bool:
    """Whether a canonical trio's list has this set of guards."""
    starts, remainders = unpack(trio)
    block, remainder = divmod(guards, BLOCK)
    end = starts[block + 1]
    at = bisect_left(remainders, remainder, starts[block], end)
    return at < end and remainders[at] == remainder


@cache
def unpack(trio: int) -> tuple[memoryview, memoryview]:
    """A trio's list, in half the memory: where each `BLOCK` of numbers starts, and each entry's place in its block.

    Each is unpacked when a game first reaches it, so nobody waits for the whole table.
    """
    import numpy as np

    with READING:
        planes = np.frombuffer(_archive().read(str(trio)), np.uint8).reshape(4, -1)
    entries = planes.T.copy().view("<u4").cumsum(dtype=np.uint32)
    starts = entries.searchsorted(np.arange(0, BOARD + BLOCK, BLOCK, dtype=np.uint32))
    return starts.data, (entries % BLOCK).astype(np.uint16).data
