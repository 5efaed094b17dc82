"""The coach: which codes still fit the clues, and what to guess next. It is never told the code.

Importing this module imports numpy, and its work can take a tenth of a second: keep both off the event loop.
"""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.mastermind.codes import Clue, Shape

Codes: TypeAlias = NDArray[np.intp]
"""Codes, each as its place in numerical order."""

Score: TypeAlias = Callable[[NDArray[np.intp], NDArray[np.bool_]], NDArray[np.float64]]
"""Rates guesses, the best lowest, from the sizes of the groups that each splits the codes into, and whether it fits."""

LONGEST = 6
MARKS = (LONGEST + 1) ** 2
GUESSES_TRIED, CODES_TRIED = 1000, 2000
PAIRS_AT_ONCE = 100_000  # few enough to stay in the processor's cache


class Advice(NamedTuple):
    fitting: int  # how many codes fit the clues
    guess: str


def uncertainty(groups: NDArray[np.intp], fits: NDArray[np.bool_]) -> NDArray[np.float64]:
    """The bits that would remain to be found, summed over the codes, less a little for a chance to win at once."""
    bits: NDArray[np.float64] = (groups * np.log2(np.maximum(groups, 1))).sum(axis=1)
    return bits - 2 * fits


def advise(shape: Shape, clues: Sequence[Clue], rng: Random) -> Advice:
    """The count is exact. The guess is the best of a sample, since Very Hard has 10^12 pairs of guess and code."""
    codes = np.arange(shape.size)
    for clue in clues:
        codes = narrow(shape, codes, clue)
    if len(codes) <= 2:
        return Advice(len(codes), shape.code(int(codes[0])))
    guesses = np.concatenate([codes[_sample(len(codes), GUESSES_TRIED, rng)], _sample(shape.size, GUESSES_TRIED, rng)])
    return Advice(len(codes), best_guess(shape, guesses, codes[_sample(len(codes), CODES_TRIED, rng)], uncertainty))


def review(shape: Shape, clues: Sequence[Clue]) -> tuple[int, ...]:
    """How many codes still fitted after each clue."""
    codes = np.arange(shape.size)
    counts = []
    for clue in clues:
        codes = narrow(shape, codes, clue)
        counts.append(len(codes))
    return tuple(counts)


def narrow(shape: Shape, codes: Codes, clue: Clue) -> Codes:
    """Those of `codes` that fit the clue."""
    exact, near = clue.mark
    marks = _marks(shape, np.array([int(clue.guess, shape.base)]), codes)[0]
    fitting: Codes = codes[marks == (LONGEST + 1) * exact + exact + near]
    return fitting


def best_guess(shape: Shape, guesses: Codes, codes: Codes, score: Score) -> str:
    """The first of `guesses` with the lowest score against `codes`."""
    step = max(1, PAIRS_AT_ONCE // len(codes))
    groups = np.concatenate([_groups(shape, guesses[at : at + step], codes) for at in range(0, len(guesses), step)])
    return shape.code(int(guesses[score(groups, np.isin(guesses, codes)).argmin()]))


def _sample(count: int, most: int, rng: Random) -> Codes:
    return np.arange(count) if count <= most else np.array(rng.sample(range(count), most))


def _groups(shape: Shape, guesses: Codes, codes: Codes) -> NDArray[np.intp]:
    """For each guess, how many of the codes would give it each mark."""
    cells = _marks(shape, guesses, codes) + MARKS * np.arange(len(guesses))[:, None]
    return np.bincount(cells.ravel(), minlength=MARKS * len(guesses)).reshape(-1, MARKS)


def _marks(shape: Shape, guesses: Codes, codes: Codes) -> NDArray[np.uint8]:
    """Each guess's mark against each code, as one number: 7 x the digits in place + the digits in common."""
    exact, shared = (np.bitwise_count(masks[guesses, None] & masks[codes]) for masks in _masks(shape))
    marks: NDArray[np.uint8] = (LONGEST + 1) * exact + shared
    return marks


@cache
def _masks(shape: Shape) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """Two masks for every code, whose bits in common with another code's count the digits in place and in common.

    The first has a bit for each digit in each place. The second has six for each digit, set from the lowest up, one
    for each time that the digit occurs.
    """
    digits = np.arange(shape.base, dtype=np.int64)
    places = bags = np.zeros(1, dtype=np.int64)
    lowest = 1 << (LONGEST * digits)  # the first of each digit's six bits
    tally = lowest * ((1 << LONGEST) - 1)  # all six
    for place in range(shape.length):
        digit_in_place = 1 << (shape.base * place + digits)
        one_more = (bags[:, None] & tally) + lowest  # the lowest of a digit's bits that is not set yet
        places = (places[:, None] | digit_in_place).ravel()
        bags = (bags[:, None] | one_more).ravel()
    return places, bags
