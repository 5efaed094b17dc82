"""Positions for the tests. `solved.jsonl` and `perft.json` were worked out by a separate program."""

import json
from pathlib import Path

from hypothesis import assume
from hypothesis import strategies as st

from games.musketeers.notation import read_position
from games.musketeers.position import CELLS, MUSKETEERS, SIDES, Position

SOLVED = [
    (read_position(f"{case['board']} {case['to_move']}"), case)
    for case in map(json.loads, Path(__file__).with_name("solved.jsonl").read_text().splitlines())
]


def laid_out(musketeers, guards, to_move=MUSKETEERS):
    return Position(*(sum(1 << CELLS.index(cell) for cell in names.split()) for names in (musketeers, guards)), to_move)


@st.composite
def positions(draw, most_guards=22):
    """Any position that is not finished, reachable or not."""
    order, guards = draw(st.permutations(CELLS)), draw(st.integers(1, most_guards))
    position = laid_out(" ".join(order[:3]), " ".join(order[3 : 3 + guards]), draw(st.sampled_from(SIDES)))
    assume(not position.winner)
    return position
