"""The daily puzzles: positions with exactly one winning move. `scripts/make_musketeers_puzzles.py` finds them."""

from functools import cache
from pathlib import Path

from games.musketeers.notation import read_move, read_position
from games.musketeers.state import Terms

PATH = Path(__file__).with_name("puzzles.txt")


@cache
def all_puzzles() -> list[str]:
    """Each is a position, a colon and the winning move."""
    return PATH.read_text("utf-8").splitlines()


def read_puzzle(line: str) -> Terms:
    typed_position, typed_move = line.split(":")
    position = read_position(typed_position)
    return Terms(position.to_move, "perfect", position, read_move(typed_move, position))
