from collections import defaultdict
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.mastermind import coach
from games.mastermind.codes import SHAPES, Clue, Shape, mark, ruled_out_by

CLASSIC = Shape(4, 6)


def knuth(groups, fits):
    """The smallest largest group; then a guess that could be the code; then the lowest."""
    return 2 * groups.max(axis=1) - fits


def games_by_knuths_rule(codes, made=1):
    """How many guesses each of the codes takes."""
    guess, groups = coach.best_guess(CLASSIC, np.arange(CLASSIC.size), codes, knuth), defaultdict(list)
    for code in codes:
        groups[mark(CLASSIC.code(code), guess)].append(code)
    for given_mark, group in groups.items():
        yield from [made] if given_mark.exact == 4 else games_by_knuths_rule(np.array(group), made + 1)


def test_the_search_reproduces_knuths_result():
    everything = np.arange(CLASSIC.size)
    lengths = list(games_by_knuths_rule(everything))
    assert coach.best_guess(CLASSIC, everything, everything, knuth) == "0011"
    assert (len(lengths), sum(lengths), max(lengths)) == (1296, 5801, 5)


@given(st.sampled_from(list(SHAPES.values())), st.data())
def test_the_coach_marks_as_the_rules_do(shape, data):
    codes = st.text(shape.digits, min_size=shape.length, max_size=shape.length)
    code, other, guess = (data.draw(codes) for _ in range(3))
    kept = coach.narrow(shape, np.array([int(other, shape.base)]), Clue(guess, mark(code, guess)))
    assert len(kept) == (mark(other, guess) == mark(code, guess))


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_are_exact(seed):
    shape, rng = SHAPES["easy"], Random(seed)
    everything = list(map(shape.code, range(shape.size)))
    code, *guesses = rng.sample(everything, 4)
    clues = [Clue(guess, mark(code, guess)) for guess in guesses]
    counts = tuple(sum(not ruled_out_by(other, clues[:made]) for other in everything) for made in (1, 2, 3))
    assert coach.review(shape, clues) == counts
    assert coach.advise(shape, clues, rng).fitting == counts[-1]


@pytest.mark.parametrize("difficulty", SHAPES)
def test_following_the_coach_wins_in_time_and_never_repeats_a_guess(difficulty):
    shape, rng = SHAPES[difficulty], Random(1)
    for code in map(shape.code, (0, shape.size - 1, rng.randrange(shape.size))):
        guesses = []
        while code not in guesses and len(guesses) < 10:
            guesses.append(coach.advise(shape, [Clue(guess, mark(code, guess)) for guess in guesses], rng).guess)
        assert guesses[-1] == code
        assert len(set(guesses)) == len(guesses)
