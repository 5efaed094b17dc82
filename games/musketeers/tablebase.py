"""The solved ends of the game, as `scripts/make_musketeers_table.py` writes them.

The Musketeers nearly always win with few guards and nearly never with many, so the table lists the exceptions: their
losses on their own turn with `FEW` guards or fewer, and their wins on the Cardinal's turn with `MANY` or more.

It is a ZIP archive with a member for each trio, up to symmetry. A member holds the listed sets of guards in ascending
order, as 32-bit differences, one plane of bytes after another, which compresses best.
"""

from functools import cache
from pathlib import Path
from threading import Lock
from zipfile import ZipFile

from games.musketeers.position import cells

PATH = Path(__file__).with_name("tablebase.zip")
FEW, MANY = 7, 10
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
    """Two look-ups that turn a whole set of cells: `low[mask & 8191] | high[mask >> 13]`."""
    low, high = [0], [0]
    for cell, image in enumerate(SYMMETRIES[symmetry]):
        half = low if cell < 13 else high
        half += [mask | 1 << image for mask in half]
    return low, high


@cache
def _archive() -> ZipFile:
    return ZipFile(PATH)


@cache
def listed_positions(trio: int) -> memoryview:
    """A canonical trio's list. Each is unpacked when a game first reaches it, so nobody waits for the whole table."""
    import numpy as np

    with READING:
        planes = np.frombuffer(_archive().read(str(trio)), np.uint8).reshape(4, -1)
    return planes.T.copy().view("<u4").cumsum(dtype=np.uint32).data
